"""A tap on one's own stack offers every action that applies to it."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.controls import Control
from faro.gui.picture import Item, text
from faro.table.paint.chips import token
from faro.table.popup import Popup
from faro.table.state.held import TOKEN_CONTROLS
from faro.table.state.phrases import bet_words
from faro.table.state.pieces import Piece
from faro.table.state.seat import Seat
from faro.table.state.stack_choices import StackChoice, choices_for
from faro.table.state.table_state import TableState

_BUTTON_WIDTH, _ROOM_FOR_TOKEN = 300, 270
_HEADING = styles.STRONG._replace(size=28, least=20)


class StackMenu(Popup):
    def __init__(
        self, table: TableState, seat: Seat, piece: Piece, over: Callable[[], list[Item]]
    ) -> None:
        super().__init__(table, piece, over)
        self._stack, self._seat = piece.stack, seat
        self._choices = choices_for(seat.view, piece, table.offered)
        self._sheet = self.lay_out(len(self._choices), _BUTTON_WIDTH, headed=True)

    def paint(self) -> list[Item]:
        stack = self._stack
        title = bet_words(self.words, stack.spot, stack.amount, stack.coppered)
        return [*super().paint(), text(self._sheet.heading, title, _HEADING)]

    def on_buttons(self) -> list[Item]:
        """A token lies on the corner of the button that puts it down or lifts it, if it fits."""
        return [
            item
            for name, rect, *_ in self.controls()
            if rect.w >= _ROOM_FOR_TOKEN and (mark := TOKEN_CONTROLS.get(name.removeprefix("un")))
            for item in token(self._seat.view, mark, Rect(rect.x + 16, rect.y + 6, 30, 30))
        ]

    def controls(self) -> list[Control]:
        buttons = []
        for choice, rect in zip(self._choices, self._sheet.cells, strict=True):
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
