"""The slip above the layout, which says what a bet would be, or why it cannot be."""

from typing import NamedTuple

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.picture import Run, Text, art
from faro.stage.table.layout import Layout

_ONE_LINE, _SPARE = 42, 20


class Slip(NamedTuple):
    says: str
    aside: str = ""
    refused: bool = False


def paint_slip(layout: Layout, slip: Slip | None) -> list[Text]:
    if not slip or not slip.says:
        return []
    rect = layout.fixture("slip") or Rect(layout.board.x, layout.board.y - 16, layout.board.w, 72)
    style = inks.SLIP._replace(colour=inks.EMBER) if slip.refused else inks.SLIP
    runs = Run(slip.says, style), *([Run(slip.aside, inks.SLIP_ASIDE)] if slip.aside else [])
    if not slip.aside and rect.h > _ONE_LINE + _SPARE:  # it then leaves the piles' labels in sight
        rect = Rect(rect.x, rect.bottom - _ONE_LINE, rect.w, _ONE_LINE)
    return [Text(rect, runs, plate=art("slip"))]
