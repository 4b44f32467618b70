"""The notebook: a leaf for each trick, with its engraving, its signs and the way to turn it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from faro.game.record import TRICKS, BoxName, SignName
from faro.game.signs import TRICK_OF
from faro.gui import styles
from faro.gui.layout import Column, Grid, Group, Node, Row
from faro.gui.page import Choice, Page
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Line, Paragraph, rule
from faro.modes.reading.figures import TELLING, VIEWS, close_up, engraving

_TEXT = styles.READING.sized(28)


class Notebook(Page):
    size = (1840, 1044)

    def __init__(
        self,
        stage: Stage,
        tricks: Sequence[BoxName] = TRICKS,
        leaves: Mapping[str, Callable[[], Node]] = {},
        *choices: Choice,
    ) -> None:
        """`leaves` are any more than the tricks', by their messages under `read.leaf`."""
        super().__init__(stage, *choices)
        self._tricks, self._leaves = tricks, leaves
        self.open_at = next(iter((*tricks[-1:], *leaves)))

    def head(self) -> Node:
        words = self.words
        names = {t: words(f"read.game.{t}.name") for t in self._tricks} | {
            leaf: words(f"read.leaf.{leaf}") for leaf in self._leaves
        }
        tabs = [
            Button(
                f"leaf {n}",
                label,
                partial(self._turn_to, n),
                "dark",
                60,
                role="option",
                chosen=n == self.open_at,
            )
            for n, label in names.items()
        ]
        title = words("read.notebook")
        return Column(
            Line(title, styles.BANNER.sized(50)),
            Group("leaves", title, Grid(tabs, 205, 300, gap=10)),
            gap=4,
        )

    def body(self) -> Node:
        trick = next((trick for trick in self._tricks if trick == self.open_at), None)
        return self._leaf(trick) if trick else self._leaves[self.open_at]()

    def _turn_to(self, leaf: str) -> None:
        self.open_at = leaf
        self.stage.sound("paper")

    def _leaf(self, trick: BoxName) -> Node:
        words = self.words
        told = [
            Paragraph(
                (words(f"read.heading.{part}").upper(), styles.RUBRIC.sized(23)),
                (words(f"read.game.{trick}.{part}"), _TEXT),
                align="left",
            )
            for part in ("cards", "table", "turning")
        ]
        signs = Row(*(side for name in first_signs(trick) for side in compared(self, name)), gap=10)
        right = Column(*told[:2], signs, told[2], gap=12)
        return Row(
            engraving(words, trick), rule("accent"), right.sharing(1.15), gap=30, stacks=True
        )


def first_signs(trick: BoxName) -> list[SignName]:
    """One for each close-up that shows the trick."""
    views = ([name for name in view if TRICK_OF[name] == trick] for view in VIEWS)
    return [names[0] for names in views if names]


def compared(page: Page, name: SignName) -> list[Node]:
    """The sign's close-up in a square game, and in a crooked one."""
    trick, words, when = TRICK_OF[name], page.words, TELLING.get(name, 1)

    def side(label: str, plainly: float) -> Node:
        seen = close_up(words, name, lambda other: plainly * (TRICK_OF[other] == trick), when)
        return Column(seen, Line(words(label), styles.ASIDE.sized(24)), gap=2)

    return [side("brace.square", 0), side("brace.crooked", 1)]
