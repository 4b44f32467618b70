"""Small cards: a menu, a message, a question and a mode's pause."""

from faro.gui import styles
from faro.gui.layout import Column, Node, Panel, Row
from faro.gui.page import Choice, Page
from faro.gui.picture import art
from faro.gui.stage import Stage
from faro.gui.widgets import Paragraph, picture
from faro.screens.parts import tiger


class Menu(Page):
    size = (640, 300)

    def heading(self) -> str:
        return self.words("control.menu")

    def footer(self) -> Node:
        return Panel(Column(*self.each_button(("resume", self.back), *self.choices)), x=-18)


class Message(Page):
    size = (1100, 560)

    def __init__(self, stage: Stage, title: str, message: str, *choices: Choice) -> None:
        super().__init__(stage, *choices)
        self._title, self._message = title, message

    def heading(self) -> str:
        return self._title

    def body(self) -> Node:
        return Paragraph((self._message, styles.READING.sized(32)))


class Question(Message):
    """Before a step that cannot be taken back. `no` names the button that only closes it."""

    def __init__(self, stage: Stage, title: str, message: str, *choices: Choice, no: str) -> None:
        super().__init__(stage, title, message, *choices, (no, self.back))

    def body(self) -> Node:
        asked = Paragraph((self._message, styles.READING.sized(34)), align="left")
        return Row(picture(art("icon"), 220, 220, shadow=3).wide(240), asked, gap=30)


class Pause(Message):
    """Its buttons lie along the foot, where a seated visitor can reach them."""

    size = (1400, 620)

    def __init__(self, stage: Stage, title: str, message: str, *choices: Choice) -> None:
        super().__init__(stage, title, message, ("resume", self.back), *choices)

    def body(self) -> Node:
        note = Paragraph((self._message, styles.READING.sized(34)), align="left")
        return Row(tiger(480).wide(510), note, stacks=True)
