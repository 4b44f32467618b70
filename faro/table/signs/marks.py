"""The knock and the glint, which look the same on the table and under the glass."""

from cmath import rect as polar
from math import radians

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, part
from faro.gui.picture import Item, Sprite, Stroke, art
from faro.gui.theme import Colour

RAPPING_SIZE = (360, 190)
_CHIP = (58, 158)  # its centre, in the picture of the hand at rest
_KNOCKS = ((0.05, 0.45, (162, 194, 226)), (0.5, 0.9, (178, 210)))  # from, to, and its marks


def inked(points: tuple[Point, ...], width: float, colour: Colour = "light") -> list[Item]:
    """A line that shows on any ground."""
    return [Stroke(points, "shadow", width + 3), Stroke(points, colour, width)]


def knocking(hand: Rect, progress: float, strength: float) -> list[Item]:
    """The hand lifts slowly and falls fast, twice, and each knock leaves its marks."""
    scale = hand.w / RAPPING_SIZE[0]
    chip = complex(hand.x + _CHIP[0] * scale, hand.y + _CHIP[1] * scale)
    lift = max(arc(part(progress, start, end) ** 1.7) for start, end, _ in _KNOCKS)
    frame = round(lift * (1.2 + 1.8 * strength)) if strength else 0
    items: list[Item] = [Sprite(art(f"signs/rapping-{frame}"), hand)]
    for ring, (_, end, angles) in enumerate(_KNOCKS):
        if strength and progress >= end:
            near = 42 + ring * (6 + 10 * strength)
            far = near + (12 + 20 * strength) * (0.5 + part(progress, end, end + 0.06) / 2)
            for angle in angles:
                ends = (chip + polar(reach * scale, radians(angle)) for reach in (near, far))
                items += inked(tuple((p.real, p.imag) for p in ends), 1.5 + 2.5 * scale)
    return items


def glint(centre: Point, size: float, opacity: float) -> list[Item]:
    sprite = Sprite(art("signs/glint"), Rect.around(centre, size, size), opacity=opacity)
    return [sprite] if opacity > 0 else []
