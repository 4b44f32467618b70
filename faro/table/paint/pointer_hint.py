"""The pointing hand, which shows a newcomer what to press."""

from math import cos, radians, sin
from typing import NamedTuple

from faro.content.cloth import Point, Rect
from faro.gui.picture import Sprite, art
from faro.table.paint.keeper import wires
from faro.table.state.view import View


class PointingHand(NamedTuple):
    art: str
    width: float
    height: float
    fingertip: Point  # from the picture's middle

    def at(self, tip: Point, tilt: float = 0, flip_x: bool = False, flip_y: bool = False) -> Sprite:
        along, aside = self.fingertip[0] * (-1) ** flip_x, self.fingertip[1] * (-1) ** flip_y
        dx, dy = cos(radians(tilt)), sin(radians(tilt))
        centre = tip[0] - along * dx + aside * dy, tip[1] - along * dy - aside * dx
        rect = Rect.around(centre, self.width, self.height)
        return Sprite(self.art, rect, 8, tilt, flip_x=flip_x, flip_y=flip_y)


SLANTED_HAND = PointingHand(art("ornaments/pointer"), 168, 132, (-76, -58))
LEVEL_HAND = PointingHand(art("kiosk/fist"), 190, 95, (91.2, -20.9))


def rect_named(view: View, name: str) -> Rect | None:
    """Of a place, a fixture, a control, one of the last three cards or a wire."""
    cloth = view.layout.cloth
    zones = {place.name: place.zone for place in cloth.places} | cloth.fixtures | cloth.controls
    if name in zones:
        return zones[name].bounds
    if name.startswith("card "):
        return view.calling.card_rects(view.layout.board).get(name.removeprefix("card "))
    return wires(view).get(name)
