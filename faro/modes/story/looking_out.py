"""A night's work as lookout, who watches the bets and the paying of them."""

from functools import partial

from faro.game.staged import Staged
from faro.game.story.progress import Shift
from faro.game.story.work import DEALER, WatchedTurn, lookouts_turns, work_opening
from faro.gui.controls import Control
from faro.gui.picture import Item
from faro.modes.second_look import SLOWLY, RailButton, button_row, deal_again
from faro.modes.story.journey import Journey
from faro.modes.story.shift import OnShift
from faro.rules.events import Settled
from faro.rules.money import signed_dollars
from faro.table.aloud import others_bets
from faro.table.paint.chips import tag
from faro.table.state.messages import Slip
from faro.table.state.phrases import wager_words
from faro.table.state.setup import Setup

_UNTIL_NEXT = 600  # seconds


class LookingOut(OnShift):
    def __init__(self, journey: Journey, shift: Shift) -> None:
        opening = work_opening(journey.tale, journey.progress)
        start, self._turns = lookouts_turns(opening)
        parts = [start, *(part for turn in self._turns for part in (turn.bets, turn.turn))]
        self._staged = Staged(opening, parts, 2 + 2 * len(shift.marks))
        super().__init__(journey, shift, self._staged)
        self._pace = 1.0

    @property
    def turn(self) -> WatchedTurn:
        return self._turns[self._staged.shown // 2 - 1]

    def setup(self) -> Setup:
        return super().setup()._replace(pace=self._pace)

    def controls(self, usual: list[Control]) -> list[Control]:
        words, view, room = self.words, self.table.view, self.room
        buttons: list[RailButton] = [
            ("deal", words("control.deal"), self.table.dealing.deal, "red")
        ]
        again: RailButton = "look_again", words("read.look_again"), self._look_again, "dark"
        if self._is_judged:
            buttons = [("next", words("button.next"), self._next, "red"), again]
        elif self._is_dealt:
            names = {key: view.name_of(key) for key in view.table.purses} | {
                DEALER: words("work.lookout.dealer")
            }
            buttons = [
                ("all_square", words("work.lookout.square"), partial(self._blame, None), "brass"),
                *(
                    (f"blame {key}".strip(), name, partial(self._blame, key), "ivory")
                    for key, name in names.items()
                ),
                again,
            ]
        if len(buttons) < 3:
            room = room._replace(x=room.right - 250 * len(buttons), w=250 * len(buttons))
        return [*button_row(room, buttons), *usual]

    def paint(self) -> list[Item]:
        view, items = self.table.view, super().paint()
        if not self._is_dealt:
            items.append(
                self.instruction(
                    self.words("work.lookout.note_them"), self.room._replace(w=self.room.w - 280)
                )
            )
        for event in view.shown.act if self._is_dealt else ():
            if isinstance(event, Settled) and event.gain > 0:
                x, y = view.layout.cards[event.spot.ranks[0]].zone.bounds.at(0.5, 0.5)
                items.append(tag((x, y), signed_dollars(event.gain), "cheer"))
        return items

    def noticed(self) -> list[str]:
        """Every bet that lies on the cloth, and what each that was decided came to."""
        view = self.table.view
        if not self.table.dealing.is_at_rest:
            return []
        settled = (e for e in view.shown.act if isinstance(e, Settled) and self._is_dealt)
        return others_bets(view) + [
            f"{view.name_of(e.punter)}: {wager_words(self.words, e.spot)}, {signed_dollars(e.gain)}"
            for e in settled
        ]

    def update(self, seconds: float) -> bool:
        if not (self._is_dealt and self.table.dealing.is_at_rest) or self.table.messages.slip:
            return False
        words, turn, self._pace = self.words, self.turn, 1
        slip = Slip(words("work.lookout.ask"), words("work.lookout.faults"))
        if self._is_judged:
            said = words(
                f"work.lookout.fault.{turn.fault}", name=self.table.view.name_of(turn.punter)
            )
            right = self.shift.marks[-1]
            slip = Slip(
                words("work.lookout.right" if right else "work.lookout.wrong"), said, not right
            )
        self.table.messages.say(slip, _UNTIL_NEXT)
        return True

    @property
    def _is_dealt(self) -> bool:
        return self._staged.shown % 2 == 1

    @property
    def _is_judged(self) -> bool:
        return self._is_dealt and len(self.shift.marks) == self._staged.shown // 2

    def _blame(self, culprit: str | None) -> None:
        self.mark(culprit == self.turn.culprit)
        self.table.messages.say(None)
        self.stage.sound("bell" if self.shift.marks[-1] else "refuse")

    def _look_again(self) -> None:
        deal_again(self.table, self._staged)
        self._pace = SLOWLY

    def _next(self) -> None:
        if self.is_done:
            self.journey.go_on()
        else:
            self.table.shows_result = False  # the last turn's tags would mislead
            self.table.dealing.deal()
