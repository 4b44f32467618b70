"""Watching a round again, with each sleight marked once the call has been made."""

from functools import partial

from faro.content.cloth import Rect
from faro.game.brace import Sleight, sleights
from faro.game.record import VERDICTS, Record
from faro.gui.controls import Control
from faro.gui.picture import Item, Shape, Sprite, art
from faro.modes.brace.close_up import shuffle_close_up
from faro.modes.brace.tells import Tells
from faro.modes.nights import Nights
from faro.modes.replay import Watching
from faro.rules.cards import RANK_OF
from faro.rules.money import dollars
from faro.table.paint.chips import tag
from faro.table.paint.slip import paint_slip
from faro.table.state.messages import Slip
from faro.table.state.phrases import rank_words
from faro.table.state.setup import Setup

_LINGERS_SECONDS = 3.5


class WatchingBrace(Watching):
    def __init__(self, nights: Nights, record: Record) -> None:
        super().__init__(nights, record)
        self._box = record.opening.box if record.ending in VERDICTS else None
        self._sleights = {s.turn: s for s in sleights(record)} if self._box else {}
        self._tells = Tells(self.table, record.pack)

    def update(self, seconds: float) -> bool:
        changed = self._tells.update(seconds)
        lingers = (self._marked or self._at_shuffle) and self.table.rested < _LINGERS_SECONDS
        return changed if lingers else super().update(seconds) or changed

    def setup(self) -> Setup:
        return super().setup()._replace(beads=self._tells.beads())

    def controls(self, usual: list[Control]) -> list[Control]:
        """The way to the next sleight takes the place of the change of speed."""
        if not self._sleights:
            return super().controls(usual)
        turns = list(self._sleights)
        following = next((turn for turn in turns if turn > self.replay.stop), turns[0])
        label, action = self.words("brace.next_sleight"), partial(self._show, following)
        return [
            b._replace(name="sleight", label=label, action=action) if b.name == "pace" else b
            for b in super().controls(usual)
        ]

    def paint(self) -> list[Item]:
        wire, last = self._wire, max(self.replay.last_stop, 1)
        marks = [Rect.around(wire.at(turn / last, 0.5), 30, 30) for turn in self._sleights]
        items = super().paint()
        return [*items, *(Sprite(art("copper"), mark, 1) for mark in marks)]

    def paint_over(self) -> list[Item]:
        layout, words = self.table.layout, self.words
        items = self._tells.doubled_edge()
        if self._at_shuffle:
            stacked = self._box == "stacked"
            slip = Slip(words("brace.mark.even" if stacked else "brace.mark.ragged"))
            items += shuffle_close_up(words, layout.board, evenly=stacked)
            items += paint_slip(layout, slip)
        elif sleight := self._marked:
            pile = layout.cloth.fixtures["loser-pile"].bounds
            items += [
                Shape("glow", pile.grown(14), "alert", radius=6),
                tag(pile.at(0.5, 0.9), words(f"brace.mark.tag.{self._box}"), "alert"),
                *paint_slip(layout, self._slip(sleight)),
            ]
        return items

    @property
    def _at_shuffle(self) -> bool:
        return bool(self._box) and self.replay.stop == 0

    @property
    def _marked(self) -> Sleight | None:
        table = self.table.shown.table
        return (
            self._sleights.get(self.replay.stop) if len(table.turns) == self.replay.stop else None
        )

    def _slip(self, sleight: Sleight) -> Slip:
        words = self.words
        _, should_have_won = self.game.table.loser_and_winner(sleight.second, sleight.first)
        says = words(
            f"brace.mark.{self._box}",
            number=list(self._sleights).index(sleight.turn) + 1,
            count=len(self._sleights),
            card=rank_words(words, "the", RANK_OF[should_have_won]),
        )
        cost = "you" if sleight.cost_player > 0 else "others" if sleight.cost_table else "nothing"
        amounts = {"you": dollars(sleight.cost_player), "table": dollars(sleight.cost_table)}
        return Slip(says, words(f"brace.cost.{cost}", **amounts))

    def _show(self, turn: int) -> None:
        """Deals that turn again, and stops there."""
        self.playing = False
        self.table.dealing.skip()
        self.seek(turn - 1)
        self.table.dealing.deal()
