"""Placards that nobody need press: the idle warning, the cleaning lock and the closed sign."""

from collections.abc import Callable, Sequence
from math import ceil

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.inputs import Touch
from faro.stage.painters.bank import brass_plate, portrait
from faro.stage.painters.chips import chips
from faro.stage.picture import (
    Backdrop,
    Item,
    Run,
    Shape,
    Sprite,
    Stroke,
    Style,
    Text,
    Veil,
    art,
    text,
)
from faro.stage.scene import Scene
from faro.stage.scenes.baize import baize
from faro.stage.scenes.sheet import SALOON, Sheet, divider, paper
from faro.stage.stage import Stage

_LARGE = inks.READING._replace(size=42)
_COUNT = Style("display", 110, inks.RED_INK, 48)
SIGN_SECONDS = 12.0
_NAIL_HEIGHT, _CORD = 56, (176, 138, 78)
_SIGN_WIDTH, _SIGN_TOP, _LINE_HEIGHT, _MOST_LINES = 800, 190, 180, 4
_CLOSED = inks.BANNER._replace(size=58, least=20, tracking=0)
_OPENS = inks.READING._replace(size=38, least=18)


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

    def illustration(self, panel: Rect) -> list[Item]:
        raise NotImplementedError

    def contents(self) -> list[Item]:
        body = self.body
        panel = Rect(body.x, body.y + 10, 560, 380)
        beside = Rect(body.x + 600, body.y + 10, body.w - 600, 220)
        count = Run(str(self._seconds_left), _COUNT), Run(self.words("idle.seconds"), inks.ASIDE)
        return [
            *baize(panel),
            *self.illustration(panel),
            text(beside, self.words(self.message), _LARGE),
            Text(beside.moved(0, 220)._replace(h=170), count),
        ]

    def back(self) -> None:
        """Only time, or the attendant, takes it down."""


class IdleWarning(_Countdown):
    message = "idle.text"

    def heading(self) -> str:
        return self.words("idle.title")

    def illustration(self, panel: Rect) -> list[Item]:
        """The dealer waits, with the visitor's chips."""
        face = Rect.around(panel.at(0.34, 0.43), 216, 270)
        plate = Rect.around((face.centre[0], face.bottom + 30), 240, 48)
        return [
            *portrait(art("portraits/dealer"), face),
            *brass_plate(plate, self.words("dealer.name")),
            *chips("blue", panel.at(0.8, 0.28), 104, "", 4),
            *chips("white", panel.at(0.68, 0.5), 104, "", 3),
            *chips("red", panel.at(0.81, 0.7), 104, "", 5),
        ]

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

    def illustration(self, panel: Rect) -> list[Item]:
        """The dealer's hand, with a duster."""
        duster = Rect.around(panel.at(0.5, 0.62), 270, 190)
        return [
            Sprite("art/paper.jpg", duster, 2, -12),
            Sprite("art/paper.jpg", duster.grown(-12), 2, 5, light=1.08),
            Sprite(art("hand"), Rect(panel.centre[0] - 125, panel.y, 250, 325), 3),
        ]

    def buttons(self) -> list[Button]:
        return []


class Closed(Scene):
    """The screen is black, which spares it. A touch shows the sign, so nobody thinks it broken."""

    def __init__(
        self, stage: Stage, languages: Sequence[str], when_it_opens: Callable[[Words], str]
    ) -> None:
        super().__init__(stage)
        self._languages, self._when_it_opens = languages, when_it_opens
        self._lit_for = 0.0

    def backdrop(self) -> Backdrop:
        return SALOON if self._lit_for else Backdrop(())

    def touch(self, touch: Touch) -> None:
        if touch.act == "press":
            self._lit_for = SIGN_SECONDS

    def update(self, seconds: float) -> bool:
        was_lit, self._lit_for = self._lit_for > 0, max(self._lit_for - seconds, 0)
        return was_lit and not self._lit_for

    def paint(self) -> list[Item]:
        if not self._lit_for:
            return []
        across = ceil(len(self._languages) / _MOST_LINES)
        down = ceil(len(self._languages) / across)
        width = min(_SIGN_WIDTH + 500 * (across - 1), 1800)
        sign = Rect(1870 - width, _SIGN_TOP, width, down * _LINE_HEIGHT + 100)
        items = [Veil(0.45), *_hung(sign)]
        cells = [c for line in column(sign.grown(-56, -50), down, 0) for c in row(line, across)]
        for at, (code, cell) in enumerate(zip(self._languages, cells, strict=False)):
            words = self.stage.props.words(code)
            runs = Run(words("closed.title"), _CLOSED), Run(self._when_it_opens(words), _OPENS)
            items.append(Text(cell.grown(0, -16), runs))
            if at >= across:
                items.append(divider(cell.centre[0], cell.y, 300))
        return items


def _hung(sign: Rect) -> list[Item]:
    """A card on a cord, from a brass nail."""
    nail = sign.centre[0], _NAIL_HEIGHT
    cord = (sign.x + 130, sign.y + 4), nail, (sign.right - 130, sign.y + 4)
    return [
        Stroke(tuple((x + 3, y + 6) for x, y in cord), inks.NIGHT, 6, 0.6),
        Stroke(cord, _CORD, 5),
        Shape("oval", Rect.around(nail, 26, 26), inks.GOLD),
        Shape("oval", Rect.around(nail, 26, 26), inks.FADED_INK, 3),
        *paper(sign),
    ]
