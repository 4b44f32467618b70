"""A card that asks before a step that cannot be taken back."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Action
from faro.stage.picture import Item, Sprite, art, text
from faro.stage.scenes.menu import Message
from faro.stage.stage import Stage

_MEDAL = 220


class Question(Message):
    def __init__(
        self, stage: Stage, title: str, message: str, *choices: tuple[str, Action], no: str
    ) -> None:
        """`no` names the button that closes the card and does nothing more."""
        super().__init__(stage, title, message, *choices, (no, self.back))

    def contents(self) -> list[Item]:
        body = self.body.grown(-10, -6)
        medal = Rect(body.x, body.centre[1] - _MEDAL / 2, _MEDAL, _MEDAL)
        beside = Rect(medal.right + 40, body.y, body.right - medal.right - 40, body.h)
        return [
            Sprite(art("icon"), medal, 3),
            text(beside, self._message, inks.READING._replace(size=34), "left"),
        ]
