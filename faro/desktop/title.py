"""The title screen, which is a playbill on the saloon's wall."""

from collections.abc import Callable, Sequence
from functools import partial

from faro.gui import styles
from faro.gui.controls import Action, Look
from faro.gui.grounds import SALOON, paper
from faro.gui.layout import Column, Grid, Node, Panel, Sheet
from faro.gui.page import Page
from faro.gui.picture import Item, Style
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Line, divider
from faro.listing import ENTRIES, Entry, Section

_NAME = Style("display", 190, "accent", 60, 0.05)


class Title(Page):
    size, at = (740, 1008), (0.94, 0.5)
    wall, light = SALOON, 1

    def __init__(
        self, stage: Stage, choose: Callable[[Entry], object], go_on: Action | None
    ) -> None:
        super().__init__(stage)
        self._choose, self._go_on = choose, go_on
        self.section: Section = ""

    def picture(self) -> list[Item]:
        """A page that is opened from here takes its place on the wall."""
        return super().picture() if self.stage.top is self else []

    def sheets(self) -> Sequence[Node]:
        """High contrast has no picture for it to stand beside."""
        is_plain = self.stage.settings.high_contrast
        return [Sheet(self.sheet(), self.size, (0.5, 0.5) if is_plain else self.at)]

    def back(self) -> None:
        self.section = ""

    def sheet(self) -> Node:
        words = self.words
        heading = Column(
            Panel(Line(words("title.above").upper(), styles.RUBRIC.inked("ink")), x=46),
            Line(words("title.name").upper(), _NAME),
            Line(words(f"title.{self.section or 'below'}"), styles.ASIDE.sized(32)),
            divider(480),
            gap=0,
        )
        foot = Panel(Line(words("title.play_money"), styles.FOOTNOTE), x=46)
        parts = heading, self._large().growing(), divider(300), self._small(), foot
        return Panel(Column(*parts, gap=16), paper, 64, 44)

    def _large(self) -> Node:
        go_on = [("go_on", self._go_on)] if self._go_on and not self.section else []
        entries = [*go_on, *self._entries(small_print=False)]
        height = min(118, 392 / len(entries))

        def button(name: str, action: Action, look: Look) -> Node:
            about = f"title.about.{name}"
            note = self.words(about) if self.words.has(about) else ""
            return Button(
                name,
                self.words(f"title.{name}"),
                action,
                look,
                height,
                size=height * 0.36,
                note=note,
            )

        return Column(
            *(button(*entry, "ivory" if at else "red") for at, entry in enumerate(entries))
        )

    def _small(self) -> Node:
        entries = [*self._entries(small_print=True), *[("back", self.back)] * bool(self.section)]
        buttons = [Button(n, self.words(f"title.{n}"), action, "dark", 66) for n, action in entries]
        return Grid(buttons, 180, gap=12, fills=True)

    def _entries(self, small_print: bool) -> list[tuple[str, Action]]:
        here = (e for e in ENTRIES if (e.section, e.small_print) == (self.section, small_print))
        return [(entry.name, partial(self._open, entry)) for entry in here]

    def _open(self, entry: Entry) -> None:
        if below := next((e.section for e in ENTRIES if e.section == entry.name), None):
            self.section = below
        else:
            self._choose(entry)
