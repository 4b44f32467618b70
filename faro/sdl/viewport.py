"""Where the design lies in a window: as large as fits, and never stretched."""

from typing import NamedTuple

import pygame

from faro.content.cloth import HEIGHT, WIDTH, Point, Rect


class Viewport(NamedTuple):
    size: tuple[int, int]
    scale: float
    left: int
    top: int
    down: float  # the share of the spare height that lies above

    @classmethod
    def filling(cls, size: tuple[int, int], down: float = 0.5) -> "Viewport":
        scale = max(min(size[0] / WIDTH, size[1] / HEIGHT), 0.01)
        spare = size[0] - WIDTH * scale, size[1] - HEIGHT * scale
        return cls(size, scale, round(spare[0] / 2), round(spare[1] * down), down)

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.left + round(point[0] * self.scale), self.top + round(point[1] * self.scale)

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def extent(self, rect: Rect) -> tuple[int, int]:
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

    def area(self, rect: Rect) -> pygame.Rect:
        return pygame.Rect(self.pixel((rect.x, rect.y)), self.extent(rect))
