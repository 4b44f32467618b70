"""The slip beside the layout, which says what a bet would be, or why it cannot be."""

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.geometry import clearest
from faro.gui.picture import Run, Text, art
from faro.table.paint.cards import label_rooms
from faro.table.state.layout import Layout
from faro.table.state.messages import Slip

_TWO_LINES = 66


def paint_slip(layout: Layout, slip: Slip | None) -> list[Text]:
    if not slip or not slip.says:
        return []
    style = styles.SLIP._replace(colour="alert") if slip.refused else styles.SLIP
    runs = Run(slip.says, style), *([Run(slip.aside, styles.SLIP_ASIDE)] if slip.aside else [])
    return [Text(_room(layout), runs, plate=art("slip"))]


def _room(layout: Layout) -> Rect:
    """The map's own, unless the slip would hide less at the foot of the board."""
    board = layout.board
    foot = Rect(board.x, board.bottom - 26, board.w, _TWO_LINES)
    cards = [place.zone.bounds for place in layout.cards.values()]
    return clearest(
        (layout.fixture("slip") or foot, foot), [*label_rooms(layout), layout.clock, *cards]
    )
