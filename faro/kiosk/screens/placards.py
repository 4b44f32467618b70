"""Placards that nobody need press: the idle warning, the cleaning lock and the closed sign."""

from collections.abc import Callable

from faro.content.cloth import Rect
from faro.kiosk.screens.vignettes import tiger
from faro.stage import inks
from faro.stage.buttons import Button
from faro.stage.inputs import Touch
from faro.stage.picture import SCREEN, Backdrop, Item, Run, Sprite, Style, Text, art, text
from faro.stage.scene import Scene
from faro.stage.scenes.sheet import SALOON, Sheet
from faro.stage.stage import Stage

_LARGE = inks.READING._replace(size=42)
_COUNT = Style("display", 110, inks.RED_INK, 48)
_SIGN_SECONDS = 6.0


class _Countdown(Sheet):
    size = (1300, 700)
    message: str

    def __init__(self, stage: Stage, seconds_left: int) -> None:
        super().__init__(stage)
        self._seconds_left = seconds_left

    def count(self, seconds_left: int) -> bool:
        """Says whether the figure has changed."""
        was, self._seconds_left = self._seconds_left, seconds_left
        return was != seconds_left

    def contents(self) -> list[Item]:
        body = self.body
        beside = Rect(body.x + 600, body.y + 10, body.w - 600, 220)
        count = Run(str(self._seconds_left), _COUNT), Run(self.words("idle.seconds"), inks.ASIDE)
        return [
            tiger(Rect(body.x, body.y + 10, 560, 380)),
            text(beside, self.words(self.message), _LARGE),
            Text(beside.moved(0, 220)._replace(h=170), count),
        ]

    def back(self) -> None:
        """Only time, or the attendant, takes it down."""


class IdleWarning(_Countdown):
    message = "idle.text"

    def heading(self) -> str:
        return self.words("idle.title")

    def buttons(self) -> list[Button]:
        """A touch anywhere will do, but people look for a button."""
        rect = Rect.around((self.rect.centre[0], self.rect.bottom - 92), 560, 92)
        return [Button("stay", rect, self.words("idle.stay"), self.back, "red", size=42)]


class Cleaning(_Countdown):
    size = (1300, 620)
    message = "staff.cleaning_text"

    def backdrop(self) -> Backdrop:
        return SALOON

    def heading(self) -> str:
        return self.words("staff.cleaning")

    def buttons(self) -> list[Button]:
        return []


class Closed(Scene):
    """The screen is black. A touch shows a sign for a moment, so that nobody thinks it broken."""

    def __init__(self, stage: Stage, when_it_opens: Callable[[], str]) -> None:
        super().__init__(stage)
        self._when_it_opens = when_it_opens
        self._lit_for = 0.0

    def backdrop(self) -> Backdrop:
        return Backdrop(())

    def touch(self, touch: Touch) -> None:
        if touch.act == "press":
            self._lit_for = _SIGN_SECONDS

    def update(self, seconds: float) -> bool:
        was_lit, self._lit_for = self._lit_for > 0, max(self._lit_for - seconds, 0)
        return was_lit and not self._lit_for

    def paint(self) -> list[Item]:
        if not self._lit_for:
            return []
        sign = Rect.around(SCREEN.at(0.5, 0.7), 1000, 220)
        runs = Run(self.words("closed.title"), inks.BANNER), Run(self._when_it_opens(), _LARGE)
        return [
            tiger(Rect.around(SCREEN.at(0.5, 0.36), 800, 450)),
            Sprite(art("notice"), sign, plate=True),
            Text(sign.grown(-30, -20), runs),
        ]
