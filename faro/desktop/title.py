"""The title screen, which is a playbill on the saloon's wall."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from faro.gui import styles
from faro.gui.controls import Action, Look
from faro.gui.grounds import SALOON, paper, plate
from faro.gui.layout import Column, Grid, Node, Panel, Row, Sheet
from faro.gui.page import Page
from faro.gui.picture import Item, Style
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Line, Paragraph, divider
from faro.listing import ENTRIES, Entry
from faro.screens.parts import pointed_at

_NAME = Style("display", 190, "accent", 60, 0.05)


class Title(Page):
    size, at = (740, 1008), (0.94, 0.5)
    wall, light = SALOON, 1

    def __init__(
        self,
        stage: Stage,
        choose: Callable[[Entry], object],
        new_night: Action,
        go_on: Action | None,
        first_lesson: Action,
    ) -> None:
        super().__init__(stage)
        self._choose, self._new_night, self._go_on = choose, new_night, go_on
        self._first_lesson = first_lesson

    def picture(self) -> list[Item]:
        """A page that is opened from here takes its place on the wall."""
        return super().picture() if self.stage.top is self else []

    def sheets(self) -> Sequence[Node]:
        """A newcomer is offered the first lesson, on a card that stops nobody."""
        if self.stage.settings.lesson_offered:
            return super().sheets()
        title, told, take = (self.words(f"lesson.offer.{n}") for n in ("title", "text", "take"))
        offer = Column(
            Paragraph((title, styles.SUBHEAD.sized(42)), (told, styles.ASIDE.sized(30))),
            pointed_at(Button("first_lesson", take, self._first_lesson, "brass"), 120),
        )
        return [*super().sheets(), Sheet(Panel(offer, plate, 44, 22), (700, 218), (0.05, 0.96))]

    def sheet(self) -> Node:
        words = self.words
        heading = Column(
            Panel(Line(words("title.above").upper(), styles.RUBRIC.inked("ink")), x=46),
            Line(words("title.name").upper(), _NAME),
            Line(words("title.below"), styles.ASIDE.sized(32)),
            divider(480),
            gap=0,
        )
        foot = Panel(Line(words("title.play_money"), styles.FOOTNOTE), x=46)
        large, small = self._entries(False, "ivory", 280), self._entries(True, "dark", 180)
        parts = heading, self._chief(), large.growing(), divider(300), small, foot
        return Panel(Column(*parts, gap=16), paper, 64, 44)

    def _chief(self) -> Node:
        def button(name: str, action: Action, look: Look = "red", **more: Any) -> Node:
            return Button(name, self.words(f"title.{name}"), action, look, 104, **more)

        if not self._go_on:
            return button("play", self._new_night, size=44)
        afresh = button(
            "new_night", self._new_night, "ivory", size=34, note=self.words("title.kept")
        )
        return Row(button("go_on", self._go_on, size=44), afresh, gap=16)

    def _entries(self, small_print: bool, look: Look, narrowest: float) -> Node:
        buttons = [
            Button(e.name, self.words(f"title.{e.name}"), partial(self._choose, e), look, 66)
            for e in ENTRIES
            if e.small_print == small_print
        ]
        return Grid(buttons, narrowest, gap=12, fills=True)
