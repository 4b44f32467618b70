"""The small signs that are engraved on buttons."""

from faro.content.cloth import Point
from faro.gui.picture import Stroke
from faro.gui.theme import Colour

_Lines = tuple[tuple[Point, ...], ...]
_TABLE: _Lines = (((-13, 5), (13, 5)), ((-9, 5), (-9, 13)), ((9, 5), (9, 13)))
# Each lies within 14 of its middle.
_ICONS: dict[str, _Lines] = {
    "lower": (*_TABLE, ((0, -14), (0, -2)), ((-6, -7), (0, -1), (6, -7))),
    "raise": (*_TABLE, ((0, -13), (0, -1)), ((-6, -8), (0, -14), (6, -8))),
    "larger": (
        ((-3, 11), (5, -12), (13, 11)),
        ((0, 4), (10, 4)),
        ((-14, 11), (-10, -1), (-6, 11)),
        ((-12, 7), (-8, 7)),
    ),
    "contrast": (
        ((-11, -11), (11, -11), (11, 11), (-11, 11), (-11, -11)),
        *(((x, -11), (x, 11)) for x in range(1, 11, 2)),
    ),
    "still": (
        ((-9, -11), (-4, -11), (-4, 11), (-9, 11), (-9, -11)),
        ((9, -11), (4, -11), (4, 11), (9, 11), (9, -11)),
    ),
    "mute": (
        ((-13, -4), (-8, -4), (0, -11), (0, 11), (-8, 4), (-13, 4), (-13, -4)),
        ((5, -4), (13, 4)),
        ((5, 4), (13, -4)),
    ),
    "finish": (((-12, 1), (-4, 9), (12, -10)),),
    "leave": (((12, 0), (-11, 0)), ((-3, -9), (-12, 0), (-3, 9))),
}


def icon(name: str, centre: Point, colour: Colour, width: float = 2.6) -> list[Stroke]:
    x, y = centre
    return [
        Stroke(tuple((x + dx, y + dy) for dx, dy in line), colour, width) for line in _ICONS[name]
    ]
