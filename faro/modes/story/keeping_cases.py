"""A night's work as case-keeper, who slides the beads and is in on the dealer's trick."""

from functools import partial

from faro.game.crooked import box_of
from faro.game.port import LiveGame
from faro.game.signs import IN_THE_SHUFFLE
from faro.game.sitting import WatchedNight
from faro.game.story.progress import Shift
from faro.game.story.work import work_opening
from faro.gui.controls import Control
from faro.gui.picture import Item, Shape
from faro.modes.reading.look_again import LookAgain
from faro.modes.reading.signs import Signs
from faro.modes.story.journey import Journey
from faro.modes.story.shift import OnShift
from faro.rules.cards import RANK_OF, RANKS, Rank
from faro.table.paint.keeper import wires
from faro.table.state.messages import Slip
from faro.table.state.phrases import rank_words
from faro.table.state.setup import Setup

_BETWEEN_TURNS = 0.5


class KeepingCases(OnShift):
    def __init__(self, journey: Journey, shift: Shift) -> None:
        opening = work_opening(journey.tale, journey.progress)
        game = LiveGame(
            opening, box_of(opening), journey.stage.assets.punters, kind=WatchedNight
        ).begin(0)
        for _ in shift.marks:
            game.advance()
        super().__init__(journey, shift, game)
        assert isinstance(game.night, WatchedNight)
        self._truth = game.night.truth
        self._signs = Signs(self.table, self._truth, ringed=True)
        self._counted = [4 - unseen for unseen in game.table.unseen]
        self._owed: list[Rank] = []  # the beads still to slide, in the order of their cards
        self._slipped = False
        self._shuffle_is_due = any(sign.name in IN_THE_SHUFFLE for sign in self._truth.now.signs)

    def setup(self) -> Setup:
        return super().setup()._replace(beads=tuple(self._counted))

    def controls(self, usual: list[Control]) -> list[Control]:
        rects = wires(self.table.view)
        return usual + [
            Control(
                name,
                rects[name],
                rank_words(self.words, "name", rank),
                partial(self._slide, rank),
                "bare",
            )
            for rank in RANKS
            if (name := f"wire {rank}") in rects
        ]

    def paint(self) -> list[Item]:
        keeper, items = self.table.layout.fixture("case-keeper"), super().paint()
        is_waited_for = self._owed and self.table.dealing.is_at_rest
        if keeper and is_waited_for:
            items.append(Shape("glow", keeper, "highlight", radius=6))
        asked = ("first", "second")[len(self._owed) == 1] if is_waited_for else "wait"
        return [
            *items,
            self.instruction(self.words(f"work.keeper.{asked}"), self.room),
            *self._signs.paint(),
        ]

    def paint_over(self) -> list[Item]:
        return self._signs.paint_over()

    def update(self, seconds: float) -> bool:
        table, now = self.table, self._truth.now
        if self._shuffle_is_due:
            self._shuffle_is_due = False
            self.stage.open(LookAgain(self.stage, now, self._truth.sitting.signs, None))
        elif self._owed and table.dealing.is_at_rest and not table.messages.slip:
            seen = [
                self.words(f"read.sign.{s.name}.seen")
                for s in now.signs
                if s.name in ("edge", "pin")
            ]
            table.messages.say(
                Slip(seen[0], self.words("work.keeper.in_on_it")) if seen else None, 60
            )
        elif not self._owed and table.rested > _BETWEEN_TURNS:
            self._next_turn()
            return True
        return self._signs.update(seconds) or table.rested < _BETWEEN_TURNS

    def _next_turn(self) -> None:
        if self.is_done or not self.table.layout.fixture("case-keeper"):
            while not self.is_done:  # a map with no case-keeper leaves nothing to get wrong
                self.mark(True)
            self.journey.go_on()
            return
        self.table.dealing.deal()
        self._owed, self._slipped = [RANK_OF[card] for card in self.game.table.turns[-1]], False

    def _slide(self, rank: Rank) -> None:
        if not self._owed:
            return
        if rank != self._owed[0]:
            self._slipped = True
            self.stage.sound("refuse")
            card = rank_words(self.words, "the", self._owed[0])
            self.table.messages.say(Slip(self.words("work.keeper.wrong", card=card), refused=True))
            return
        self._counted[self._owed.pop(0)] += 1
        self.stage.sound("bead")
        self.table.rested = 0
        if not self._owed:
            self.mark(not self._slipped)
