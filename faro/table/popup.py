"""A card about a stack, which lies off the layout while the stack is lit."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.gui.controls import control_at
from faro.gui.geometry import column, overlap, row
from faro.gui.inputs import Touch
from faro.gui.picture import Item, Shape, Sprite, art
from faro.gui.stage import Scene
from faro.table.state.layout import Layout
from faro.table.state.pieces import Piece
from faro.table.state.table_state import TableState

_PAD, _GAP, _EDGE = 14, 6, 4
_LOWEST, _TALLEST = 66, 84  # of a cell; 66 is 44 pixels at 1280 x 720
_ONE_LINE, _TWO_LINES, _WIDE = 32, 68, 500  # a heading takes two lines on a card that is not wide


class Sheet(NamedTuple):
    rect: Rect
    heading: Rect
    cells: list[Rect]


class Popup(Scene):
    """A press anywhere else puts it away. A button still acts."""

    rect: Rect

    def __init__(self, table: TableState, piece: Piece, over: Callable[[], list[Item]]) -> None:
        """What the host paints `over` the table lies over this too, so that it can point here."""
        super().__init__(table.stage)
        self._layout, self._piece, self._over = table.layout, piece, over

    def lay_out(self, count: int, width: float, *, headed: bool) -> Sheet:
        """In the first room that holds so many cells, of about that width, and spares the stack."""

        def faults(sheet: Sheet) -> tuple[bool, bool, bool]:
            _, _, w, h = sheet.cells[0]
            return h < _LOWEST - 1, w < width * 0.66, overlap(sheet.rect, self._piece.bounds) > 0

        x = self._piece.centre[0]
        sheets = (_sheet(room, x, count, width, headed) for room in _rooms(self._layout))
        sheet = min(sheets, key=faults)
        self.rect = sheet.rect
        return sheet

    def paint(self) -> list[Item]:
        ring = self._piece.bounds.grown(12).moved(0, 4)
        return [
            Shape("oval", ring.grown(2), "shadow", 8),
            Shape("oval", ring, "highlight", 4),
            Sprite(art("notice"), self.rect, 8, plate=True),
        ]

    def picture(self) -> list[Item]:
        return [*super().picture(), *self.on_buttons(), *self._over()]

    def on_buttons(self) -> list[Item]:
        return []

    def touch(self, touch: Touch) -> None:
        if touch.act == "press" and not self.rect.holds(touch.point):
            self.back()
            beneath = self.stage.top
            if (button := control_at(beneath.controls(), touch.point)) and button.look != "bare":
                beneath.touch(touch)
        else:
            super().touch(touch)


def _rooms(layout: Layout) -> Iterator[Rect]:
    """Under the board as far as Deal; to its right; over Deal too; and last, on its halves."""
    board, deal, (_, _, width, _) = layout.board, layout.room_of(["deal"]), layout.screen
    right, foot = deal.x if deal.x > width / 2 else width, layout.foot
    top = board.bottom - 12
    yield Rect(_EDGE, top, right - 2 * _EDGE, foot - _EDGE - top)
    beside = width - board.right - 2 * _EDGE
    top = max(board.y + 2 - _heading(beside), 0)  # a heading may be out of reach, but no button
    yield Rect(board.right + _EDGE, top, beside, foot - _EDGE - top)
    yield Rect(_EDGE, board.bottom - 32, width - 2 * _EDGE, foot - _EDGE - board.bottom + 32)
    yield from row(board, 2, 120)


def _heading(width: float) -> float:
    return _ONE_LINE if width > _WIDE else _TWO_LINES


def _sheet(room: Rect, x: float, count: int, width: float, headed: bool) -> Sheet:
    """As few rows as will do, and as near to `x` as the room allows."""
    head = headed * _heading(room.w)
    most_rows = max(1, int((room.h - head - 2 * _PAD + _GAP) // (_LOWEST + _GAP)))
    rows = min(most_rows, ceil(count / max(1, room.w // (width * 0.8))))
    columns = ceil(count / rows)
    rows = ceil(count / columns)
    w = min(room.w, max(columns, 2) * (width + _GAP) + 2 * _PAD)
    h = min(room.h, rows * (_TALLEST + _GAP) + head + 2 * _PAD)
    rect = Rect(min(max(x - w / 2, room.x), room.right - w), room.bottom - h, w, h)
    inside = rect.grown(-_PAD)
    lines = column(inside._replace(y=inside.y + head, h=inside.h - head), rows, _GAP)
    cells = [
        cell
        for at, line in enumerate(lines)
        for cell in row(line, min(columns, count - at * columns), _GAP)
    ]
    return Sheet(rect, inside._replace(h=head), cells)
