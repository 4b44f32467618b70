"""The brace box's tells, which a sharp eye can catch: a doubled edge and a late bead."""

from faro.game.crooked import is_reversed
from faro.gui.motion import part
from faro.gui.picture import Item, Sprite
from faro.rules.cards import RANK_OF, Card
from faro.rules.events import Turned
from faro.table.paint.cards import box_and_piles, card
from faro.table.state.table_state import TableState

LATE_SECONDS, _SLIDE_SECONDS = 1.7, 0.22
SECOND_EDGE = (13, 10)  # more than an untidy pile ever shows


class Tells:
    """They follow from the pack, so a box that is not worked has none."""

    def __init__(self, table: TableState, pack: tuple[Card, ...] = ()) -> None:
        self._table, self.pack = table, pack
        self._turn: Turned | None = None
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        turn = self._table.shown.turn
        was = self._age if turn is self._turn else 0
        self._turn, self._age = turn, was + seconds
        if not self._was_worked(turn):
            return False
        if was < LATE_SECONDS <= self._age:
            self._table.stage.sound("bead")
        return self._age >= LATE_SECONDS and was < LATE_SECONDS + _SLIDE_SECONDS

    def beads(self) -> tuple[float, ...]:
        shown, true = self._table.shown, self._table.dealing.playback.beads
        if not (shown.turn and self._was_worked(shown.turn)):
            return true
        age = self._age if shown.turn is self._turn else 0
        slid = part(age, LATE_SECONDS, LATE_SECONDS + _SLIDE_SECONDS)
        if self._table.stage.settings.reduced_motion:
            slid = slid > 0
        rank = RANK_OF[shown.turn.first]
        late = min(true[rank], 3 - shown.table.unseen[rank] + slid)
        return (*true[:rank], late, *true[rank + 1 :])

    def doubled_edge(self) -> list[Item]:
        """On the card as it leaves the box, and where it lies until the next turn is begun."""
        playback, turn = self._table.dealing.playback, self._table.shown.turn
        beat = playback.beat if playback.moves else None
        if beat and beat.motion in ("wait", "wave", "clear", "draw"):
            turn = beat.about if beat.motion == "draw" and isinstance(beat.about, Turned) else None
        if not (turn and self._was_worked(turn)):
            return []
        face = card(turn.first, self._table.layout.board).art
        for item in box_and_piles(self._table.view, beat, playback.progress, evenly=False):
            if isinstance(item, Sprite) and item.art == face:
                under = item._replace(rect=item.rect.moved(*SECOND_EDGE), light=0.94)
                return [under, item._replace(shadow=1)]
        return []

    def _was_worked(self, turn: Turned | None) -> bool:
        return bool(turn and self.pack and is_reversed(self.pack, turn.first, turn.second))
