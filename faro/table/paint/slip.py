"""The slip above the layout, which says what a bet would be, or why it cannot be."""

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.picture import Run, Text, art
from faro.table.state.layout import Layout
from faro.table.state.messages import Slip

_ONE_LINE, _SPARE = 42, 20


def paint_slip(layout: Layout, slip: Slip | None) -> list[Text]:
    if not slip or not slip.says:
        return []
    rect = layout.fixture("slip") or Rect(layout.board.x, layout.board.y - 16, layout.board.w, 72)
    style = styles.SLIP._replace(colour="alert") if slip.refused else styles.SLIP
    runs = Run(slip.says, style), *([Run(slip.aside, styles.SLIP_ASIDE)] if slip.aside else [])
    if not slip.aside and rect.h > _ONE_LINE + _SPARE:  # it then leaves the piles' labels in sight
        rect = Rect(rect.x, rect.bottom - _ONE_LINE, rect.w, _ONE_LINE)
    return [Text(rect, runs, plate=art("slip"))]
