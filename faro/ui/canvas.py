"""Drawing a frame at the window's own size, and only where it differs from the one before."""

from typing import NamedTuple, assert_never

import pygame
from pygame import Surface

from faro.content.library import Library
from faro.stage.picture import Backdrop, Frame, Item, Shape, Sprite, Stroke, Text, Veil
from faro.ui.backdrops import paint_backdrop
from faro.ui.lettering import Lettering
from faro.ui.recent import Recent
from faro.ui.shapes import bounds_of, make_shape, make_stroke
from faro.ui.sprites import Sprites
from faro.ui.viewport import Viewport

_STAMP_PIXELS = 4_000_000  # at 1080p


class Stamp(NamedTuple):
    surface: Surface | None  # None for a veil
    area: pygame.Rect
    alpha: int


class Canvas:
    """Good for one size of window. Another size takes a new canvas."""

    def __init__(self, library: Library, size: tuple[int, int]) -> None:
        self.viewport = Viewport.filling(size)
        scale = self.viewport.scale
        self._sprites = Sprites(library, scale)
        self.lettering = Lettering(self._sprites, scale)
        self._surfaces = Recent(int(_STAMP_PIXELS * scale * scale))
        self._backdrop: tuple[Backdrop, Surface] | None = None
        self._text_scale = 1.0
        self._items: list[Item] = []
        self._stamps: dict[Item, Stamp] = {}

    def draw(self, screen: Surface, frame: Frame, *, whole: bool = False) -> bool:
        """Whether any pixel changed."""
        if not self._backdrop or self._backdrop[0] != frame.backdrop:
            self._backdrop = None  # frees the old one first
            painted = paint_backdrop(frame.backdrop, self.viewport, self._sprites)
            self._backdrop, whole = (frame.backdrop, painted), True
        if frame.text_scale != self._text_scale:
            self._text_scale, self._stamps, whole = frame.text_scale, {}, True
        old = self._stamps
        stamps = [old.get(item) or self._stamp(item) for item in frame.items]
        self._stamps = dict(zip(frame.items, stamps, strict=True))
        stale = [screen.get_rect()] if whole else self._changed(old, frame.items)
        self._items = frame.items
        areas = [stamp.area for stamp in stamps]
        for area in stale:
            screen.set_clip(area)
            screen.blit(self._backdrop[1], area, area)
            for at in area.collidelistall(areas):
                _press(screen, stamps[at], area)
        screen.set_clip(None)
        return bool(stale)

    def _changed(self, old: dict[Item, Stamp], items: list[Item]) -> list[pygame.Rect]:
        new = self._stamps
        before = [old[item] for item in self._items]
        after = [new[item] for item in items]
        both = set(map(id, before)) & set(map(id, after))
        areas = [stamp.area for stamp in (*before, *after) if id(stamp) not in both]
        stayed = [s for s in before if id(s) in both], [s for s in after if id(s) in both]
        if len(stayed[0]) != len(stayed[1]):
            return [pygame.Rect((0, 0), self.viewport.size)]
        areas += [
            was.area.union(now.area) for was, now in zip(*stayed, strict=True) if was is not now
        ]
        return _merged(areas)

    def _stamp(self, item: Item) -> Stamp:
        if isinstance(item, Veil):
            return Stamp(None, pygame.Rect((0, 0), self.viewport.size), round(255 * item.light))
        area = self.viewport.area(bounds_of(item) if isinstance(item, Stroke) else item.rect)
        surface = self._surface(item, area.size)
        spare = area.w - surface.width, area.h - surface.height
        across = down = 0.5
        if isinstance(item, Text):
            across, down = {"left": 0, "centre": 0.5, "right": 1}[item.align], item.down
            bleed = self.lettering.bleed
            area, spare = area.move(-bleed, -bleed), (spare[0] + 2 * bleed, spare[1] + 2 * bleed)
        corner = area.x + int(spare[0] * across // 1), area.y + int(spare[1] * down // 1)
        return Stamp(surface, pygame.Rect(corner, surface.size), round(255 * item.opacity))

    def _surface(self, item: Sprite | Text | Shape | Stroke, size: tuple[int, int]) -> Surface:
        """Kept by its look, without its position or opacity, so that moving it costs nothing."""
        scale, get = self.viewport.scale, self._surfaces.get
        match item:
            case Sprite():
                key = item.art, size, item.shadow, item.angle, *item[5:]
                return get(key, lambda: self._sprites.make(item, size))
            case Text():
                look = item.runs, size, item.align, item.plate, self._text_scale
                return get(look, lambda: self.lettering.make(item, size, self._text_scale))
            case Shape():
                return get((item.kind, size, *item[2:5]), lambda: make_shape(item, size, scale))
            case Stroke():
                return get(item[:3], lambda: make_stroke(item, size, scale))
            case _:
                assert_never(item)


def _press(screen: Surface, stamp: Stamp, clip: pygame.Rect) -> None:
    if stamp.surface is None:
        screen.fill([stamp.alpha] * 3, clip, pygame.BLEND_RGB_MULT)
    else:
        stamp.surface.set_alpha(stamp.alpha)
        screen.blit(stamp.surface, stamp.area)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for area in areas:
        while (at := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(at))
        merged.append(area)
    return merged
