"""The page that warns of a crooked game, and shows each trick's plainest sign."""

from faro.game.record import TRICKS, BoxName
from faro.game.signs import IN_THE_SHUFFLE
from faro.gui import styles
from faro.gui.grounds import SALOON
from faro.gui.layout import Column, Grid, Node, Row
from faro.gui.page import Page
from faro.gui.widgets import Paragraph
from faro.modes.reading.notebook import compared, first_signs


class Briefing(Page):
    size = (1820, 1044)
    wall, must_choose = SALOON, True

    def heading(self) -> str:
        return self.words("brace.title")

    def body(self) -> Node:
        tricks = Grid(
            [self._trick(trick) for trick in sorted(TRICKS, key=_is_in_shuffle)],
            700,
            gap=40,
            line_gap=10,
        )
        return Column(Paragraph((self.words("brace.story"), styles.READING)), tricks, gap=16)

    def _trick(self, trick: BoxName) -> Node:
        words, name = self.words, first_signs(trick)[0]
        told = Paragraph(
            (words(f"read.game.{trick}.name"), styles.SUBHEAD),
            (words(f"read.sign.{name}.seen"), styles.READING.sized(28)),
            align="left",
        )
        sides = Row(*compared(self, name), gap=8)
        return (
            Column(told, sides, gap=4) if _is_in_shuffle(trick) else Row(sides.sharing(1.2), told)
        )


def _is_in_shuffle(trick: BoxName) -> bool:
    return first_signs(trick)[0] in IN_THE_SHUFFLE
