"""Other punters' stacks on one spot, fanned out to be read."""

from collections.abc import Callable

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.controls import Control
from faro.gui.picture import Item, Run, Text
from faro.table.paint.chips import piece as paint_piece
from faro.table.popup import Popup
from faro.table.state.phrases import bet_words
from faro.table.state.pieces import Piece
from faro.table.state.seat import Seat
from faro.table.state.table_state import TableState

_LINE_WIDTH = 520


class Fan(Popup):
    def __init__(
        self, table: TableState, seat: Seat, tapped: Piece, over: Callable[[], list[Item]]
    ) -> None:
        super().__init__(table, tapped, over)
        view = self._view = seat.view
        self._stacks = [
            piece.stack
            for piece in view.pieces_in_sight
            if piece.stack.punter != view.player
            and (
                piece.place is tapped.place
                if piece.place
                else piece.stack.spot == tapped.stack.spot
            )
        ][:6]
        self._lines = self.lay_out(len(self._stacks), _LINE_WIDTH, headed=False).cells

    def paint(self) -> list[Item]:
        items, view = super().paint(), self._view
        for stack, line in zip(self._stacks, self._lines, strict=True):
            name = Run(view.name_of(stack.punter), styles.RUBRIC._replace(size=23, tracking=0))
            bet = bet_words(self.words, stack.spot, stack.amount, stack.coppered)
            room = Rect(line.x + 86, line.y, line.w - 86, line.h)
            items += paint_piece(view, Piece(stack, (line.x + 42, line.centre[1]), 52))
            items.append(
                Text(room, (name, Run(bet, styles.READING._replace(size=26, least=18))), "left")
            )
        return items

    def controls(self) -> list[Control]:
        return [Control("close", self.rect, self.words("button.done"), self.back, "bare")]
