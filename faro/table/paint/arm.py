"""One of the dealer's arms: a hand, and a sleeve that fades out of the lamplight."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from faro.content.cloth import Point, Rect
from faro.content.library import Library
from faro.gui.motion import part
from faro.gui.picture import Item, Sprite, art

Side = Literal["right", "left"]  # the dealer's own, so his right is on the screen's left
Gesture = Literal["open", "pinch", "push"]
CURATORS = ""  # the style of a user's own art/hand.png
# In the units of the pictures, of which the box is 160 wide.
_WIDTH, _LENGTH, _LAP, _FINGERTIPS, _GIRTH = 200, 260, 12, 240, 50
_SLEEVE_WIDTH = 144
_MARGIN = 360  # what a tall window shows above the table


class Arm(NamedTuple):
    side: Side
    gesture: Gesture
    tips: Point
    lean: float  # degrees from upright, toward the screen's right; each is a picture to be made
    opacity: float = 1
    sleeve: float = 1  # its own opacity, beside that of the whole

    def along(self, distance: float) -> Point:
        """From the fingertips toward the shoulder."""
        x, y = self.tips
        return x + distance * sin(radians(self.lean)), y - distance * cos(radians(self.lean))

    def reaching(self, share: float) -> "Arm":
        """At nought it has been drawn back over the top edge."""
        whole = (self.tips[1] + _GIRTH) / cos(radians(self.lean))
        opacity = self.opacity * min(1, 4 * share)
        return self._replace(tips=self.along(whole * (1 - share)), opacity=opacity)

    def hides(self, things: Sequence[Rect]) -> float:
        """From 0, if it no more than grazes any of them, to 1 if it lies well over one."""
        depth = 0.0
        seen = min(int(self.tips[1] / cos(radians(self.lean))), _LENGTH * 3 // 2)
        for distance in range(0, seen, _GIRTH // 2):
            x, y = self.along(distance)
            for left, top, w, h in things:
                gap = max(left - x, x - left - w, top - y, y - top - h)
                depth = max(depth, 1 - gap / _GIRTH)
        return part(depth, 0.22, 0.45)


@lru_cache(16)
def style_in(library: Library, style: str) -> str:
    is_own = any(library.is_own(library.asset(art(name))) for name in ("hand", "sleeve"))
    return CURATORS if is_own else style


def paint_arm(arm: Arm, style: str, box: Rect) -> list[Item]:
    hand, sleeve = art(f"hands/{style}-{arm.side}-{arm.gesture}"), art(f"hands/{style}-sleeve")
    if style == CURATORS:
        hand, sleeve = art("hand"), art("sleeve")
    flipped = style == CURATORS and arm.side == "left"
    unit = box.w / 160
    items: list[Item] = []
    distance = _FINGERTIPS - _LENGTH
    while arm.opacity and arm.along(distance * unit)[1] > -_MARGIN:
        middle = arm.along((distance + _LENGTH / 2) * unit)
        width = _SLEEVE_WIDTH if items and style != CURATORS else _WIDTH
        rect = Rect.around(middle, width * unit, _LENGTH * unit)
        picture, opacity = (sleeve, arm.opacity * arm.sleeve) if items else (hand, arm.opacity)
        items.insert(0, Sprite(picture, rect, 0, arm.lean, opacity, flip_x=flipped))
        distance += _LENGTH - _LAP
        if len(items) > 1 and style != CURATORS:  # whose sleeve does not fade, and so runs on
            break
    return items
