"""A table map as typed values, in the units of the design: 1920 x 1080, or that on end."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from faro.rules.cards import Rank
from faro.rules.spots import Spot

WIDTH, HEIGHT = 1920, 1080
VISITORS_MAP, LOW_REACH_MAP = "visitor", "low-reach"  # the kiosk's
PORTRAIT_MAP = "portrait"
LOW_TABLE_MAP, PORTRAIT_TABLE_MAP = "table-low", "table-portrait"  # and its attractions'
OUT_OF_REACH = 0.6  # a seated visitor cannot reach this much of the screen, from the top
LOW_REACH = OUT_OF_REACH * HEIGHT
Point = tuple[float, float]
PlaceKind = Literal["card", "between", "behind", "corner", "amid", "panel"]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Rect":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.w * across, self.y + self.h * down

    def grown(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x - dx, self.y - dy, self.w + 2 * dx, self.h + 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom


LANDSCAPE, PORTRAIT = Rect(0, 0, WIDTH, HEIGHT), Rect(0, 0, HEIGHT, WIDTH)


def screen_of(map_name: str) -> Rect:
    return PORTRAIT if PORTRAIT_MAP in map_name.lower().split("-") else LANDSCAPE


class Picture(Struct, frozen=True):
    """An image stretched over `rect`, flipped, and then turned clockwise about its centre."""

    file: Path
    rect: Rect
    angle: float = 0
    flip_x: bool = False
    flip_y: bool = False
    opacity: float = 1
    shadow: bool = False


class Zone(Struct, frozen=True):
    """An area of the table. A shape that is not an upright rectangle has an outline."""

    bounds: Rect
    outline: tuple[Point, ...] = ()
    picture: Picture | None = None

    def holds(self, point: Point) -> bool:
        if not self.bounds.holds(point):
            return False
        return not self.outline or sum(self._crossings(point)) % 2 == 1

    def _crossings(self, point: Point) -> Iterator[bool]:
        x, y = point
        following = (*self.outline[1:], self.outline[0])
        for (x1, y1), (x2, y2) in zip(self.outline, following, strict=True):
            yield (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)


class Place(Struct, frozen=True):
    """Where a chip must lie to mean a spot. One spot may have several places."""

    name: str  # the spot's name, with `@rank` where it lies on a card: `8-10@8`
    spot: Spot
    kind: PlaceKind
    zone: Zone
    on: Rank | None = None  # the card whose corner this is
    heel: Spot | None = None  # what a stack heeled on this corner plays


class Cloth(Struct, frozen=True):
    scenery: tuple[Picture, ...]  # all that never moves, from the bottom up
    places: tuple[Place, ...]
    controls: dict[str, Zone]
    fixtures: dict[str, Zone]
    margin: Path | None = None  # the picture that is mirrored out to fill a window's margins
    screen: Rect = LANDSCAPE
    strip: float | None = None  # at the kiosk, the y from which its strip lies over the table

    @property
    def seats(self) -> int:
        return sum(name.startswith("seat-") for name in self.fixtures)
