"""What a turn may give a reader to think over: the lookout's doings, or a trick that is failing."""

from collections.abc import Sequence

from faro.game.truth import Moment
from faro.modes.reading.notes import POSES, pose_of

_DISTRACTIONS = ("cigar", "quarrel", "tray")
_A_BAD_RUN = 2  # turns lost, with none won between


def news_of(moments: Sequence[Moment], player: str, standing: bool) -> str | None:
    """A message under `read.news`. Most are only for one whose bets are being laid for him."""
    if len(moments) < 2 or not moments[-1].turn:
        return None
    before, now = moments[-2:]
    if now.away == 1:
        return _DISTRACTIONS[sum(moment.away == 1 for moment in moments) % len(_DISTRACTIONS)]
    if before.away and not now.away:
        return "seen" if now.gain_of(player) > 0 else "back"
    if not standing:
        return None
    if now.away:
        return "still_away"
    if POSES.index(pose_of(now)) > POSES.index(pose_of(before)):
        return pose_of(now)
    gains = [gain for moment in moments if (gain := moment.gain_of(player))]
    is_failing = len(gains) >= _A_BAD_RUN and max(gains[-_A_BAD_RUN:]) < 0
    return "failing" if is_failing and now.gain_of(player) else None
