"""One object or image layer as a rectangle or polygon that turns about its own origin."""

import math

from msgspec import Struct

from faro.content.cloth import Point
from faro.content.tiled.document import Node
from faro.content.tiled.sources import Image, Sources, number, parse_number
from faro.content.tiled.tiles import FLIPS, Tile, read_image
from faro.errors import FaroError

MOST_UNITS = 4096
MOST_POINTS = 500
_UNSUPPORTED = {
    "point": "it is a point, which has no area; draw a rectangle, an ellipse or a polygon",
    "polyline": "it is an open line; close it into a polygon",
    "text": "it is text, which the game does not draw; hide it, or put the words in a picture",
    "capsule": "it is a capsule; draw a rectangle, an ellipse or a polygon",
}
SHAPE_TAGS = ("ellipse", "polygon", *_UNSUPPORTED)


class Shape(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    rotation: float = 0
    points: tuple[Point, ...] = ()  # from x and y; a rectangle has none
    image: Image | None = None
    flips: int = 0


def layer_shape(layer: Node, sources: Sources) -> Shape:
    image = read_image(layer.all("image")[0], sources)
    return _sized(Shape(0, 0, image.width, image.height, image=image))


def object_shape(node: Node, tile: Tile | None, sources: Sources) -> Shape:
    x, y, width, height, rotation = (
        number(node, key) for key in ("x", "y", "width", "height", "rotation")
    )
    if tile:
        image = tile.image(sources)
        width, height = width or image.width, height or image.height
        (across, down), (shift_x, shift_y) = tile.anchor(), tile.offset()
        left = (shift_x / image.width - across) * width
        top = (shift_y / image.height - down) * height
        cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
        x, y = x + left * cos - top * sin, y + left * sin + top * cos
        flips = int(number(node, "gid")) & FLIPS
        return _sized(Shape(x, y, width, height, rotation, image=image, flips=flips))
    for child in node.children:
        if child.tag in _UNSUPPORTED:
            raise FaroError(_UNSUPPORTED[child.tag])
    points: tuple[Point, ...] = ()
    if polygon := node.first("polygon"):
        points = _points(polygon)
        width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    elif node.first("ellipse"):
        points = _ellipse(width, height)
    return _sized(Shape(x, y, width, height, rotation, points))


def _ellipse(width: float, height: float) -> tuple[Point, ...]:
    """A polygon that touches all four sides, and strays a quarter of a unit at most."""
    span = min(max(width, height, 1), MOST_UNITS)
    sides = 4 * math.ceil(0.8 * math.sqrt(span))
    angles = (math.tau * side / sides for side in range(sides))
    return tuple(((1 + math.cos(a)) * width / 2, (1 + math.sin(a)) * height / 2) for a in angles)


def _points(polygon: Node) -> tuple[Point, ...]:
    pairs = [pair.partition(",") for pair in polygon.get("points").split(maxsplit=MOST_POINTS)]
    if not 3 <= len(pairs) <= MOST_POINTS:
        raise FaroError(f"a polygon has from 3 to {MOST_POINTS} points; draw it again")
    return tuple((parse_number(x, "point"), parse_number(y, "point")) for x, _, y in pairs)


def _sized(shape: Shape) -> Shape:
    if min(shape.width, shape.height) < 1 or max(shape.width, shape.height) > MOST_UNITS:
        raise FaroError(
            f"it measures {shape.width:g} x {shape.height:g}; make each side from 1 to {MOST_UNITS}"
        )
    return shape
