"""How to play, at a glance."""

from collections.abc import Sequence
from functools import partial

from faro.gui import styles
from faro.gui.layout import Column, Grid, Node, Row
from faro.gui.page import Page
from faro.gui.paging import Pages
from faro.gui.stage import Stage
from faro.gui.widgets import Paragraph, rule
from faro.rules.house import HouseRules
from faro.screens.figures import example
from faro.screens.parts import on_cloth
from faro.screens.terms import departures

_STEPS = ("bet", "deal", "copper", "split")
_MORE = ("between", "tokens", "last_turn")
_TITLE = styles.SUBHEAD.sized(32)
_TEXT = styles.READING.sized(29)
_TERMS = {"deal": "first_card", "split": "split", "last_turn": "last_turn"}


def open_page(stage: Stage) -> None:
    stage.open(HowToPlay(stage, stage.assets.rules(stage.settings).rules))


class HowToPlay(Page):
    """Larger text takes a second page, or each paragraph would shrink to a size of its own."""

    size = (1820, 1050)

    def __init__(self, stage: Stage, rules: HouseRules) -> None:
        super().__init__(stage)
        self._rules = rules
        self._pages = Pages(1)

    def heading(self) -> str:
        return self.words("help.title")

    def body(self) -> Node:
        if self.stage.settings.larger_text:
            return self._illustrated(*self._pages.of((_STEPS, _MORE)))
        more = Row(*map(self._paragraph, _MORE), gap=28, stacks=True)
        return Column(self._illustrated(_STEPS), rule(), more, gap=20)

    def footer(self) -> Node:
        return self.buttons(
            *self.choices, *self._pages.turners(1 + self.stage.settings.larger_text)
        )

    def _illustrated(self, names: Sequence[str]) -> Node:
        pictures = (on_cloth(partial(example, name, self.words, self._rules)) for name in names)
        return Grid(list(zip(pictures, map(self._paragraph, names), strict=True)), 320, gap=28)

    def _paragraph(self, name: str) -> Node:
        """Where the house departs from the saloon game, its own term replaces the paragraph."""
        words, no_call = self.words, name == "last_turn" and not self._rules.soda
        instead = departures(words, self._rules).get(_TERMS.get(name, ""))
        title = words("help.bankers_turn" if no_call else f"help.{name}.title")
        return Paragraph((title, _TITLE), (instead or words(f"help.{name}.text"), _TEXT), down=0)
