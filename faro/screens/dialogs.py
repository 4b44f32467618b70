"""Small cards: a menu, a message, a question and a mode's pause."""

from collections.abc import Sequence
from functools import partial

from faro.gui import styles
from faro.gui.controls import Action, Control
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Choice, Page
from faro.gui.picture import art
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Paragraph, picture
from faro.screens.parts import tiger


def _brought_down(page: Page, controls: Sequence[Control]) -> Node | None:
    """Buttons that stand for those of the table that are out of reach."""

    def press(action: Action | None) -> None:
        page.back()
        if action:
            action()

    buttons = [Button(c.name, c.label, partial(press, c.action), "brass", 60) for c in controls]
    return Grid(buttons, 190, 328, 10) if buttons else None


class Menu(Page):
    size = (640, 300)

    def __init__(self, stage: Stage, *choices: Choice, high: Sequence[Control] = ()) -> None:
        super().__init__(stage, *choices)
        self._high = high

    def heading(self) -> str:
        return self.words("control.menu")

    def footer(self) -> Node:
        buttons = self.each_button(("resume", self.back), *self.choices)
        return Panel(Column(_brought_down(self, self._high), *buttons), x=-18)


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

    def __init__(
        self, stage: Stage, title: str, message: str, *choices: Choice, high: Sequence[Control] = ()
    ) -> None:
        super().__init__(stage, title, message, ("resume", self.back), *choices)
        self._high = high

    def footer(self) -> Node:
        return Column(_brought_down(self, self._high), super().footer())

    def body(self) -> Node:
        note = Paragraph((self._message, styles.READING.sized(34)), align="left")
        return Row(tiger(480).wide(510), note, stacks=True)
