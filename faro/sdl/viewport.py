"""Where the design lies in a window: as large as fits, and never stretched."""

from typing import NamedTuple

import pygame

from faro.content.cloth import LANDSCAPE, Point, Rect


class Viewport(NamedTuple):
    size: tuple[int, int]
    scale: float
    left: int
    top: int
    down: float  # the share of the spare height that lies above
    screen: Rect  # the design

    @classmethod
    def filling(
        cls, size: tuple[int, int], down: float = 0.5, screen: Rect = LANDSCAPE
    ) -> "Viewport":
        scale = max(min(size[0] / screen.w, size[1] / screen.h), 0.01)
        spare = size[0] - screen.w * scale, size[1] - screen.h * scale
        return cls(size, scale, round(spare[0] / 2), round(spare[1] * down), down, screen)

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.left + round(point[0] * self.scale), self.top + round(point[1] * self.scale)

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def extent(self, rect: Rect) -> tuple[int, int]:
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

    def area(self, rect: Rect) -> pygame.Rect:
        return pygame.Rect(self.pixel((rect.x, rect.y)), self.extent(rect))
