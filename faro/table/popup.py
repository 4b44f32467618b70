"""A small card beside a stack."""

from faro.content.cloth import Rect
from faro.gui.controls import control_at
from faro.gui.inputs import Touch
from faro.gui.picture import Item, Sprite, art
from faro.gui.stage import Scene
from faro.table.paint.bank import speech_tail
from faro.table.state.pieces import Piece

_CLEAR = 62  # of the stack's middle


class Popup(Scene):
    """A press anywhere else puts it away. A button still acts."""

    rect: Rect

    def place_beside(self, piece: Piece, width: float, height: float, board: Rect) -> None:
        x, y = piece.centre
        left = (
            x + _CLEAR
            if x + _CLEAR + width <= board.right or x < _CLEAR + width
            else x - _CLEAR - width
        )
        top = min(max(y - height / 2, board.y), board.bottom - height)
        self.rect = Rect(left, max(top, 0), width, height)
        self._tail = self.rect.x + 2 if left > x else self.rect.right - 2, y

    def paint(self) -> list[Item]:
        x, y = self._tail
        tail = speech_tail((x, min(max(y, self.rect.y + 30), self.rect.bottom - 30)), 28)
        return [tail, Sprite(art("notice"), self.rect, 8, plate=True)]

    def touch(self, touch: Touch) -> None:
        if touch.act == "press" and not self.rect.holds(touch.point):
            self.back()
            beneath = self.stage.top
            if (button := control_at(beneath.controls(), touch.point)) and button.look != "bare":
                beneath.touch(touch)
        else:
            super().touch(touch)
