"""What the mentor whispers at the table, once each, when it first matters."""

from collections import Counter
from collections.abc import Iterator, Sequence

from faro.game.lookout import WARY
from faro.game.signs import IN_THE_SHUFFLE, TRICK_OF
from faro.game.truth import Moment

_NOTHING_DOING = 12  # turns
_A_CASE = 2  # signs


def whispers(moments: Sequence[Moment], player: str) -> Iterator[str]:
    """Messages under `story.whisper`, most pressing first. `moments` are those seen so far."""
    now = moments[-1]
    caught = Counter(TRICK_OF[sign.name] for moment in moments for sign in moment.caught)
    yield "watch"
    if now.suspicion >= WARY:
        yield "wary"
    elif now.gain_of(player) > 0:
        yield "lookout"
    # She points only at what she has just taught, which is when a sign is at its plainest.
    missed = (s for s in now.signs if s.strength == 100 and s not in now.caught)
    yield from (f"see.{TRICK_OF[sign.name]}" for sign in missed if sign.name not in IN_THE_SHUFFLE)
    yield from (f"turn.{trick}" for trick in caught)
    if caught["brace"] and not now.caught:
        yield "more"
    if caught.total() >= _A_CASE:
        yield "call"
    is_ahead = sum(moment.gain_of(player) for moment in moments) > 0
    if len(moments) > _NOTHING_DOING and not (caught or now.signs or is_ahead):
        yield "square"
