"""Drawing the cards from the box by hand: a tap slides one out, and a drag leads it."""

from math import asin, sin

from faro.content.cloth import Point, Rect
from faro.gui.inputs import Touch
from faro.gui.picture import Item
from faro.table.paint.cards import box_and_piles
from faro.table.state.table_state import TableState

_PILES = {"clear": "soda-pile", "draw": "loser-pile"}  # where each of a turn's two cards goes
_NEARLY_THERE = 0.97
_HAIR = 1e-9  # carries a beat over its end


class DrawingByHand:
    """While it holds a turn, the table's clock is stopped and this moves the playback instead."""

    def __init__(self, table: TableState) -> None:
        self._table = table
        self._by_hand = False
        self._slides = False
        self._grip: Touch | None = None

    @property
    def box(self) -> Rect:
        return self._table.layout.cloth.fixtures["box"].bounds

    @property
    def holds(self) -> str | None:
        """The motion of the card that is under the dealer's hand, if one is."""
        beat = self._table.dealing.playback.beat
        return beat.motion if self._by_hand and beat and beat.motion in _PILES else None

    def take_hold(self, grip: Touch | None = None) -> None:
        """Of the next card. With no grip it slides alone. Between deals, moves the pack on."""
        dealing = self._table.dealing
        if self.holds and (self._slides or self._grip):
            self._move_to(1)
        if not self.holds:
            self.let_be()
            if dealing.is_busy:
                dealing.skip()
                return
            dealing.deal()
            # Nobody need wave, and a pack that lies face down has no card to clear.
            idle = ("wait", "wave") if dealing.shown.table.seen else ("wait", "wave", "clear")
            while (beat := dealing.playback.beat) and beat.motion in idle:
                self._move_to(1)
        self._by_hand, self._grip, self._slides = True, grip, not grip

    def let_be(self) -> None:
        self._by_hand, self._grip, self._slides = False, None, False

    def follows(self, touch: Touch) -> bool:
        """Whether the touch is of the finger that has hold of a card."""
        if not self._grip or touch.pointer != self._grip.pointer or touch.act == "press":
            return False
        if touch.act != "move":
            self._grip, self._slides = None, True
        elif motion := self.holds:
            self._move_to(
                min(self._progress_at(self._grip.point, touch.point, motion), _NEARLY_THERE)
            )
        return True

    def update(self, seconds: float) -> None:
        playback = self._table.dealing.playback
        if not self.holds:
            self._by_hand = False
        if self._slides and self.holds and (beat := playback.beat):
            self._move_to(playback.progress + seconds / beat.seconds if playback.moves else 1)
            self._slides = playback.beat is beat

    def paint(self) -> list[Item]:
        """With reduced motion the table shows no card on its way, but the hand must see its own."""
        table, playback = self._table, self._table.dealing.playback
        if playback.moves or not self.holds:
            return []
        return box_and_piles(table.view, playback.beat, playback.progress)

    def _move_to(self, progress: float) -> None:
        playback = self._table.dealing.playback
        if playback.beat and progress > playback.progress:
            playback.update((min(progress, 1) - playback.progress) * playback.beat.seconds + _HAIR)

    def _progress_at(self, start: Point, now: Point, motion: str) -> float:
        pile = self._table.layout.cloth.fixtures[_PILES[motion]].bounds
        way = complex(*pile.centre) - complex(*self.box.centre)
        share = min(1, max(0, ((complex(*now) - complex(*start)) / (way or 1)).real))
        return 0.5 - sin(asin(1 - 2 * share) / 3)  # undoes the easing, so the card keeps up
