"""Those who wait at the door, of whom the banker seats one."""

from collections.abc import Callable, Sequence
from functools import partial

from faro.game.bank.books import Books
from faro.game.bank.guests import PURSE
from faro.game.bank.prospects import with_guest
from faro.game.record import Guest
from faro.gui import styles
from faro.gui.grounds import plate
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.stage import Stage
from faro.gui.theme import Colour
from faro.gui.widgets import Button, Line, Paragraph
from faro.modes.bank.figures import chance_of
from faro.rules.money import dollars
from faro.screens.parts import face


class Door(Page):
    size = (1640, 1020)

    def __init__(
        self, stage: Stage, books: Books, guests: Sequence[Guest], seat: Callable[[Guest], None]
    ) -> None:
        super().__init__(stage, ("see_table", self.back))
        self._books, self._guests, self._seat = books, guests, seat

    def heading(self) -> str:
        return self.words("banker.door.title")

    def body(self) -> Node:
        table, seats = self._books.table, self._books.opening.seats
        free = self.words(
            "banker.door.free",
            seat=len(table.purses) + 1,
            seats=seats,
            fortune=dollars(self._books.fortune),
        )
        cards = Row(*map(self._card, self._guests), gap=20, stacks=True)
        below = Grid([*map(self._button, self._guests)], 500) if self.is_tall else None
        return Column(Paragraph((free, styles.ASIDE.sized(32))), cards.growing(), below)

    def footer(self) -> Node:
        return self.buttons(*self.choices, chief="")

    def _card(self, guest: Guest) -> Node:
        words, profile = self.words, self.stage.assets.punters[guest.key]
        name, stake = words.pick(profile.name), dollars(guest.stake)
        ink: Colour = "loss" if guest.repute == "suspect" else "ink"
        money = words("banker.door.money", purse=dollars(PURSE * guest.stake), stake=stake)
        told = Paragraph(
            (money, styles.STRONG),
            (words(f"banker.way.{guest.way}"), styles.READING.sized(28)),
            (words(f"banker.repute.{guest.repute}"), styles.ASIDE.inked(ink)),
            down=0,
        )
        risk = Line(*chance_of(words, with_guest(self._books, guest).ruin))
        title = Line(name, styles.HEADING)
        if self.is_tall:
            card = Column(Row(face(profile.portrait, 230).wide(200), Column(title, told, risk)))
        else:
            button = self._button(guest)
            card = Column(face(profile.portrait, 210), title, told.growing(), risk, button, gap=8)
        return Panel(card, plate, 30, 26).growing()

    def _button(self, guest: Guest) -> Node:
        name = self.words.pick(self.stage.assets.punters[guest.key].name)
        label, choose = self.words("banker.door.seat", name=name), partial(self._choose, guest)
        return Button(f"seat {guest.key}", label, choose, "red", size=30)

    def _choose(self, guest: Guest) -> None:
        self.back()
        self._seat(guest)
