"""The picture as plain data, in the units of the design. Equal items look the same."""

from typing import Literal, NamedTuple

from faro.content.cloth import HEIGHT, WIDTH, Picture, Point, Rect
from faro.gui.theme import LAMPLIGHT, Colour, Face, Theme

Align = Literal["left", "centre", "right"]
SCREEN = Rect(0, 0, WIDTH, HEIGHT)


class Sprite(NamedTuple):
    art: str  # an asset's name, or the whole path of a picture that a map names
    rect: Rect
    shadow: float = 0  # how far above the table it seems to be
    angle: float = 0  # clockwise
    opacity: float = 1
    light: float = 1  # under 1 darkens it, and over 1 brightens it
    flip_x: bool = False
    flip_y: bool = False
    plate: bool = False  # only the middle stretches, so that the border keeps its width
    rows: int = 1  # so many copies, one above another, fill the rectangle
    cut: Literal["", "cropped", "oval"] = ""  # for a picture that content names, of any shape


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour
    least: float = 18  # text shrinks to fit its room, and counts as overflowing under this size
    tracking: float = 0  # in ems

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


class Run(NamedTuple):
    """A paragraph in one style."""

    text: str
    style: Style


class Text(NamedTuple):
    rect: Rect
    runs: tuple[Run, ...]
    align: Align = "centre"
    down: float = 0.5  # 0 sets it at the top of its room, and 1 at the bottom
    plate: str = ""  # a picture that is stretched to fit behind the words
    opacity: float = 1
    angle: float = 0  # clockwise quarter turns, in degrees, about the centre of its room
    is_spoken: bool = True  # a scale or a key's number means nothing without its drawing


class Shape(NamedTuple):
    kind: Literal["box", "oval", "glow"]
    rect: Rect
    colour: Colour
    width: float = 0  # of the outline; nought fills it
    radius: float = 0
    opacity: float = 1
    cells: tuple[bytes, ...] = ()  # rows of 0 and 1; if given, only the ones are filled


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour
    width: float
    opacity: float = 1


class Veil(NamedTuple):
    """Dims everything under it, out to the window's edges."""

    light: float


Item = Sprite | Text | Shape | Stroke | Veil


class Backdrop(NamedTuple):
    """What lies under the lamp's vignette and never moves, and so is painted once."""

    sprites: tuple[Sprite, ...]
    margin: str = "art/wood.jpg"


class Frame(NamedTuple):
    backdrop: Backdrop
    items: list[Item]
    text_scale: float = 1
    scene: int = 0  # one scene dissolves into the next
    down: float = 0.5
    theme: Theme = LAMPLIGHT
    invites: bool = False  # the mouse is over something that can be pressed
    screen: Rect = SCREEN  # the design, which is upright on an upright kiosk


def art(name: str) -> str:
    return f"art/{name}.png"


def text(rect: Rect, words: str, style: Style, align: Align = "centre", down: float = 0.5) -> Text:
    return Text(rect, (Run(words, style),), align, down)


def sprite_of(picture: Picture, shadow: float = 0) -> Sprite:
    return Sprite(
        str(picture.file),
        picture.rect,
        shadow or 2 * picture.shadow,
        picture.angle,
        picture.opacity,
        flip_x=picture.flip_x,
        flip_y=picture.flip_y,
    )
