"""The banker sees the latest turn again slowly, and may charge a punter with cheating."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Rect
from faro.game.record import Record
from faro.game.staged import Staged
from faro.gui import styles
from faro.gui.announcement import announce
from faro.gui.controls import Control
from faro.gui.picture import Item, text
from faro.modes.bank.rail import you_as_dealer
from faro.modes.nights import Nights
from faro.modes.second_look import SLOWLY, RailButton, button_row, deal_again
from faro.rules.events import Turned
from faro.table.host import Host
from faro.table.state.setup import NOTHING, Setup
from faro.table.state.speech import Speech


class LookingAgain(Host):
    def __init__(self, nights: Nights, record: Record, charge: Callable[[str], None]) -> None:
        events = record.events
        turn = max(at for at, event in enumerate(events) if isinstance(event, Turned))
        self._staged = Staged(record.opening, (events[:turn], events[turn:]), 2)
        super().__init__(nights.stage, self._staged)
        self._nights, self._charge, self._seated = nights, charge, record.table.purses
        self._seats = [key for key in self.table.shown.seats if key in self._seated and key]
        deal_again(self.table, self._staged)

    def setup(self) -> Setup:
        return Setup(NOTHING, dealer=you_as_dealer(self.words), pace=SLOWLY)

    def speech(self, dealers: Speech) -> Speech:
        return Speech(dealers.headline, announce("banker.look.watch"))

    def controls(self, usual: list[Control]) -> list[Control]:
        words, name_of = self.words, self.table.view.name_of
        again = partial(deal_again, self.table, self._staged)
        buttons: list[RailButton] = [
            ("all_square", words("work.lookout.square"), self.back, "brass"),
            ("look_again", words("read.look_again"), again, "dark"),
        ]
        for key in self._seats:
            label = words("banker.look.accuse", name=name_of(key))
            buttons.append((f"blame {key}", label, partial(self._blame, key), "ivory"))
        cells = button_row(self._rooms[1], buttons)
        return [control._replace(at_once=True) for control in cells]

    def paint(self) -> list[Item]:
        return [text(self._rooms[0], self.words("banker.look.stakes"), styles.SLIP)]

    def back(self) -> None:
        self._nights.close_table()

    @property
    def _rooms(self) -> tuple[Rect, Rect]:
        """Of the note, which takes two lines on a short rail, and of the buttons."""
        room = self.table.layout.rail.grown(-24, -14)
        note = room._replace(h=38 if room.w > 1200 else 64 if room.w > 600 else 96)
        return note, room._replace(y=note.bottom + 4, h=room.h - note.h - 4)

    def _blame(self, punter: str) -> None:
        self.back()
        self._charge(punter)
