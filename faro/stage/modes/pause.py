"""A sideshow's menu."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Action, Button
from faro.stage.modes.sideshow import Sideshow
from faro.stage.picture import Item, Sprite, art, text
from faro.stage.scenes.settings import SettingsSheet
from faro.stage.scenes.sheet import Sheet


class Pause(Sheet):
    """Its buttons lie along the foot, where a seated visitor can reach them."""

    size = (1400, 620)

    def __init__(self, show: Sideshow, section: str, *choices: tuple[str, Action]) -> None:
        super().__init__(show.stage)
        self._section = section
        if show.desktop:
            choices = ("settings", lambda: self.stage.open(SettingsSheet(self.stage))), *choices
        self._choices = ("resume", self.back), *choices, ("leave_table", show.leave)

    def heading(self) -> str:
        return self.words(f"{self._section}.title")

    def contents(self) -> list[Item]:
        body = self.body
        sign = Rect(body.x + 16, body.y + 24, 480, 272)
        beside = Rect(sign.right + 40, body.y, body.right - sign.right - 50, body.h - 18)
        note = text(beside, self.words(f"{self._section}.pause"), inks.READING._replace(size=34))
        return [Sprite(art("tiger"), sign, 3), note]

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices)
