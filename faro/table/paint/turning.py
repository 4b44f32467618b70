"""Turning part of a picture by quarters, to face another edge of the table."""

from collections.abc import Iterable

from faro.content.cloth import Point, Rect
from faro.gui.picture import Item, Shape, Sprite, Stroke, Text
from faro.table.state.rails import turned


def facing(items: Iterable[Item], about: Point, angle: int) -> list[Item]:
    return [_turned(item, about, angle) for item in items] if angle else list(items)


def _turned(item: Item, about: Point, angle: int) -> Item:
    if isinstance(item, Stroke):
        return item._replace(points=tuple(turned(point, about, angle) for point in item.points))
    if not isinstance(item, Sprite | Text | Shape):
        return item
    centre, (_, _, w, h) = turned(item.rect.centre, about, angle), item.rect
    if isinstance(item, Shape):
        return item._replace(rect=Rect.around(centre, *((h, w) if angle % 180 else (w, h))))
    return item._replace(rect=Rect.around(centre, w, h), angle=(item.angle + angle) % 360)
