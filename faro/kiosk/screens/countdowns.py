"""The pages that count down by themselves: the idle warning and the cleaning lock."""

from functools import partial

from faro.gui import styles
from faro.gui.grounds import SALOON
from faro.gui.layout import Column, Draw, Node, Row
from faro.gui.page import Page
from faro.gui.picture import Style
from faro.gui.spoken import Said
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Figure, Paragraph
from faro.kiosk.screens.figures import dusting_hand, waiting_dealer

_COUNT = Style("display", 110, "accent", 48)


class Countdown(Page):
    size = (1300, 700)

    def __init__(self, stage: Stage, seconds_left: int) -> None:
        super().__init__(stage)
        self._seconds_left = seconds_left

    def count(self, seconds_left: int) -> bool:
        """Says whether the figure has changed."""
        was, self._seconds_left = self._seconds_left, seconds_left
        return was != seconds_left

    def counting(self, drawing: Draw, message: str) -> Node:
        told = Paragraph((self.words(message), styles.READING.sized(42))).growing()
        count = (str(self._seconds_left), _COUNT), (self.words("idle.seconds"), styles.ASIDE)
        return Row(Figure(drawing, 560, 380), Column(told, Paragraph(*count)), gap=40, stacks=True)

    def back(self) -> None:
        """Only time, or the attendant, takes it down."""


class IdleWarning(Countdown):
    def heading(self) -> str:
        return self.words("idle.title")

    def spoken(self) -> list[Said]:
        """Without the count, which would drown it."""
        return [Said(self.heading()), Said(self.words("speech.idle"))]

    def body(self) -> Node:
        return self.counting(partial(waiting_dealer, self.words("dealer.name")), "idle.text")

    def footer(self) -> Node:
        """A touch anywhere will do, but people look for a button."""
        return Row(Button("stay", self.words("idle.stay"), self.back, "red", 92, size=42).wide(560))


class Cleaning(Countdown):
    size = (1300, 620)
    wall = SALOON

    def heading(self) -> str:
        return self.words("staff.cleaning")

    def body(self) -> Node:
        return self.counting(dusting_hand, "staff.cleaning_text")

    def footer(self) -> Node:
        return Node()
