"""Showing pictures and controls larger or smaller, and elsewhere."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from faro.content.cloth import Point, Rect
from faro.gui.controls import Control
from faro.gui.picture import Item, Run, Shape, Sprite, Stroke, Style, Text, Veil

_SMALLEST_TYPE = 18


class Scaling(NamedTuple):
    scale: float
    left: float = 0
    top: float = 0

    def point(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale

    def undone(self, point: Point) -> Point:
        return (point[0] - self.left) / self.scale, (point[1] - self.top) / self.scale

    def rect(self, rect: Rect) -> Rect:
        return Rect(*self.point((rect.x, rect.y)), rect.w * self.scale, rect.h * self.scale)

    def controls(self, controls: Iterable[Control]) -> list[Control]:
        return [
            c._replace(rect=self.rect(c.rect), children=tuple(self.controls(c.children)))
            for c in controls
        ]

    def items(self, items: Iterable[Item]) -> list[Item]:
        return list(items if self == (1, 0, 0) else map(self.item, items))

    def item(self, item: Item) -> Item:
        match item:
            case Sprite() | Shape():
                return item._replace(rect=self.rect(item.rect))
            case Text():
                runs = tuple(Run(words, self._style(style)) for words, style in item.runs)
                # Type comes in whole pixels, so it may shrink a little less than its room.
                room = self.rect(item.rect).grown(item.rect.w / 100, 1)
                return item._replace(rect=room, runs=runs)
            case Stroke():
                return item._replace(points=tuple(map(self.point, item.points)))
            case Veil():
                return item
            case _:
                assert_never(item)

    def _style(self, style: Style) -> Style:
        size = max(style.size * self.scale, min(style.size, _SMALLEST_TYPE))
        return style._replace(size=size, least=style.least * self.scale)
