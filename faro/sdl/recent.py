"""A cache of surfaces that forgets the least recently used, so that memory stays level."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class Recent:
    def __init__(self, most_pixels: int) -> None:
        self._most = most_pixels
        self._pixels = 0
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        surface = self._kept[key] = make()
        self._pixels += _cost(surface)
        while self._pixels > self._most and len(self._kept) > 1:
            self._pixels -= _cost(self._kept.popitem(last=False)[1])
        return surface


def _cost(surface: pygame.Surface) -> int:
    return surface.width * surface.height + 256
