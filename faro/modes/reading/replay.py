"""Watching a sitting again with its signs, and once it is over, with each trick marked."""

from functools import partial

from faro.content.cloth import Rect
from faro.game.record import TRICKS, Record
from faro.game.truth import Truth
from faro.gui.controls import Control
from faro.gui.picture import Item, Sprite, art
from faro.modes.nights import Nights
from faro.modes.reading.look_again import LookAgain
from faro.modes.reading.notes import lookout
from faro.modes.reading.signs import Signs
from faro.modes.replay import Watching
from faro.rules.cards import RANK_OF
from faro.rules.events import DealersAct, Gathered
from faro.table.paint.slip import paint_slip
from faro.table.state.messages import Slip
from faro.table.state.phrases import rank_words
from faro.table.state.setup import Setup

_LINGERS_SECONDS = 3.0


class WatchingTricks(Watching):
    def __init__(self, nights: Nights, record: Record) -> None:
        super().__init__(nights, record)
        self.truth, self._is_told = Truth.of(record), bool(record.ending)
        self._signs = Signs(self.table, self.truth, ringed=self._is_told)
        acts = (event for event in record.events if isinstance(event, DealersAct))
        stops = (stop for stop, act in enumerate(acts) if not isinstance(act, Gathered))
        moments = zip(stops, self.truth.moments.values(), strict=True)
        self.marked = [stop for stop, moment in moments if moment.worked and self._is_told]

    def update(self, seconds: float) -> bool:
        changed = self._signs.update(seconds)
        lingers = self._slip and self.table.rested < _LINGERS_SECONDS
        return changed if lingers else super().update(seconds) or changed

    def setup(self) -> Setup:
        return super().setup()._replace(beads=self._signs.beads())

    def controls(self, usual: list[Control]) -> list[Control]:
        """The way to the next trick takes the place of the change of speed."""
        controls, words, moment = super().controls(usual), self.words, self._signs.moment
        if self._is_told and moment:
            tricks = self.truth.sitting.signs or TRICKS
            look = partial(self.stage.open, LookAgain(self.stage, moment, tricks, None))
            room = self.table.layout.cloth.fixtures["purse"].bounds
            rect = Rect.around(self.table.layout.board.at(0.085, 0.1), room.w - 30, 62)
            if self.truth.tricks and (moment.signs or moment.worked):
                controls.append(
                    Control("look_again", rect, words("read.look_again"), look, size=25)
                )
        if not self.marked:
            return controls
        following = next((stop for stop in self.marked if stop > self.replay.stop), self.marked[0])
        label, action = words("brace.next_sleight"), partial(self._show, following)
        return [
            c._replace(name="sleight", label=label, action=action) if c.name == "pace" else c
            for c in controls
        ]

    def paint(self) -> list[Item]:
        wire, last, moment = self._wire, max(self.replay.last_stop, 1), self._signs.moment
        marks = (Rect.around(wire.at(stop / last, 0.5), 22, 22) for stop in self.marked)
        watched = moment and self.truth.sitting.notices
        return [
            *super().paint(),
            *(Sprite(art("copper"), mark, 1) for mark in marks),
            *(lookout(self.table.view, self.truth.sitting, moment) if moment and watched else ()),
            *self._signs.paint(),
        ]

    def paint_over(self) -> list[Item]:
        return [*self._signs.paint_over(), *paint_slip(self.table.layout, self._slip)]

    @property
    def _slip(self) -> Slip | None:
        words, moment = self.words, self._signs.moment
        if not (self._is_told and moment and self.table.dealing.is_at_rest):
            return None
        seen = " ".join(words(f"read.sign.{s.name}.seen") for s in moment.signs[:2] if not s.fidget)
        if not (moment.turn and moment.worked):
            return Slip(seen) if seen else None
        loser, _ = self.game.table.loser_and_winner(moment.turn.first, moment.turn.second)
        return Slip(
            words(f"read.game.{moment.game}.mark", card=rank_words(words, "the", RANK_OF[loser])),
            seen,
        )

    def _show(self, stop: int) -> None:
        """Deals that turn again, and stops there."""
        self.playing = False
        self.table.dealing.skip()
        self.seek(stop - 1)
        self.table.dealing.deal()
