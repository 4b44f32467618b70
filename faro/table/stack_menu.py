"""A tap on one's own stack offers every action that applies to it."""

from functools import partial

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.controls import Control
from faro.gui.geometry import row
from faro.gui.picture import Item, text
from faro.table.paint.chips import token
from faro.table.popup import Popup
from faro.table.state.held import TOKEN_CONTROLS
from faro.table.state.phrases import bet_words
from faro.table.state.pieces import Piece
from faro.table.state.seat import Seat
from faro.table.state.stack_choices import StackChoice, choices_for
from faro.table.state.table_state import TableState

_BUTTON, _GAP, _PAD, _TITLE = (262, 70), 8, 22, 66


class StackMenu(Popup):
    def __init__(self, table: TableState, seat: Seat, piece: Piece) -> None:
        super().__init__(table.stage)
        self._stack, self._seat, board = piece.stack, seat, table.layout.board
        choices = self._choices = choices_for(seat.view, piece, table.offered)
        most_rows = max(1, int((board.h - _TITLE - 2 * _PAD + _GAP) // (_BUTTON[1] + _GAP)))
        self._columns = max(2, -(-len(choices) // most_rows))
        rows = -(-len(choices) // self._columns)
        width = self._columns * (_BUTTON[0] + _GAP) - _GAP + 2 * _PAD
        self.place_beside(
            piece, width, rows * (_BUTTON[1] + _GAP) - _GAP + _TITLE + 2 * _PAD, board
        )

    def paint(self) -> list[Item]:
        stack, room = self._stack, self.rect.grown(-_PAD)
        title = bet_words(self.words, stack.spot, stack.amount, stack.coppered)
        return [*super().paint(), text(room._replace(h=_TITLE - 6), title, styles.STRONG)]

    def picture(self) -> list[Item]:
        """A token lies on the corner of the button that puts it down or lifts it."""
        items = super().picture()
        for button in self.controls():
            if mark := TOKEN_CONTROLS.get(button.name.removeprefix("un")):
                items += token(
                    self._seat.view, mark, Rect.around(button.rect.at(0.11, 0.36), 30, 30)
                )
        return items

    def controls(self) -> list[Control]:
        room = self.rect.grown(-_PAD)
        buttons = []
        for at, choice in enumerate(self._choices):
            line, place = divmod(at, self._columns)
            strip = Rect(room.x, room.y + _TITLE + line * (_BUTTON[1] + _GAP), room.w, _BUTTON[1])
            rect = row(strip, min(self._columns, len(self._choices) - line * self._columns), _GAP)[
                place
            ]
            action = partial(self._pick, choice)
            hint = f"stack.hint.{choice.name}"
            note = self.words(hint) if self.words.has(hint) else ""
            buttons.append(
                Control(choice.name, rect, choice.label, action, "dark", size=24, note=note)
            )
        return buttons

    def rect_of(self, choice: str) -> Rect | None:
        return next((button.rect for button in self.controls() if button.name == choice), None)

    def _pick(self, choice: StackChoice) -> None:
        self.back()
        self._seat.choose(choice.does)
