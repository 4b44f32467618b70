"""The stage line's page: the houses along the road, each with its sign."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from faro.game.story.houses import House
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.grounds import SALOON
from faro.gui.layout import Column, Grid, Node
from faro.gui.page import Choice, Page
from faro.gui.paging import Pages
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Figure, Line, Paragraph
from faro.modes.houses.figures import view_of

_ON_A_PAGE = 6


class Stop(NamedTuple):
    house: House
    sign: str
    go: Action | None
    is_here: bool = False


class Road(Page):
    size = (1860, 1050)
    wall, must_choose = SALOON, True

    def __init__(self, stage: Stage, stops: Sequence[Stop], note: str, *choices: Choice) -> None:
        super().__init__(stage, *choices)
        self._stops, self._note = stops, note
        self._pages = Pages(_ON_A_PAGE, next((at for at, s in enumerate(stops) if s.is_here), 0))

    def head(self) -> Node:
        title = Line(self.words("circuit.title"), styles.BANNER.sized(54))
        return Column(title, Paragraph((self._note, styles.ASIDE)), gap=0)

    def body(self) -> Node:
        return Grid(
            [self._stop(stop) for stop in self._pages.of(self._stops)], 420, 540, gap=40, line_gap=6
        )

    def footer(self) -> Node:
        return self.buttons(*self.choices, *self._pages.turners(len(self._stops)), chief="")

    def _stop(self, stop: Stop) -> tuple[Node, ...]:
        house, name = stop.house, self.words.pick(stop.house.name)
        sign: Node = Button(
            f"house {house.key}",
            name,
            stop.go,
            height=76,
            size=28,
            note=stop.sign,
            chosen=stop.is_here,
        )
        if not (stop.go or stop.is_here):  # a dimmed button could hardly be read
            sign = Paragraph((name, styles.HEADING.sized(28)), (stop.sign, styles.STRONG.sized(26)))
        story = Paragraph((self.words.pick(house.story), styles.FOOTNOTE.inked("ink")), down=0)
        return Figure(partial(view_of, house, stop.is_here), 540, 226), sign, story
