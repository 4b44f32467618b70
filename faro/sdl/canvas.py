"""Drawing a frame at the window's own size, and only where it differs from the one before."""

from collections.abc import Hashable
from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple, assert_never

import pygame
from pygame import Surface

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.gui.picture import SCREEN, Backdrop, Frame, Item, Shape, Sprite, Stroke, Text, Veil
from faro.gui.theme import LAMPLIGHT, Theme
from faro.sdl.backdrops import paint_backdrop
from faro.sdl.lettering import Lettering
from faro.sdl.recent import Recent
from faro.sdl.shapes import bounds_of, make_shape, make_stroke
from faro.sdl.sprites import Sprites
from faro.sdl.viewport import Viewport

_SMALL_WINDOW = 0.9
_LEGIBLE_PIXELS = 14
_HIGHEST_FLOOR = 26  # in the design's units; any higher, and a label would outgrow its heading
_STAMP_PIXELS = 2_400_000  # at 1080p


class Stamp(NamedTuple):
    surface: Surface | None  # None for a veil
    area: pygame.Rect
    alpha: int


class Canvas:
    """Good for one size of window, one theme and one design. Another takes a new canvas."""

    def __init__(
        self,
        library: Library,
        size: tuple[int, int],
        theme: Theme = LAMPLIGHT,
        screen: Rect = SCREEN,
    ) -> None:
        self.viewport, self.theme = Viewport.filling(size, screen=screen), theme
        scale = self.viewport.scale
        self._sprites = Sprites(library, scale, theme)
        floor = min(round(_LEGIBLE_PIXELS / scale), _HIGHEST_FLOOR)
        self.lettering = Lettering(self._sprites, scale, theme, floor)
        fine = Sprites(library, 2 * scale, theme)
        self._fine_lettering = Lettering(fine, 2 * scale, theme, floor)
        self._surfaces = Recent(int(_STAMP_PIXELS * scale * scale))
        self._backdrop: tuple[Backdrop, Surface] | None = None
        self._text_scale = 1.0
        self._items: list[Item] = []
        self._stamps: list[Stamp] = []
        self._areas: list[pygame.Rect] = []

    def draw(self, screen: Surface, frame: Frame, *, whole: bool = False) -> list[pygame.Rect]:
        """Gives the areas that it has drawn."""
        if frame.down != self.viewport.down:
            self.viewport = Viewport.filling(self.viewport.size, frame.down, self.viewport.screen)
            self._backdrop = None
            self._items, self._stamps, self._areas = [], [], []
        if self._backdrop and self._backdrop[0] != frame.backdrop:
            self._backdrop = None
        if frame.text_scale != self._text_scale:
            self._text_scale, whole = frame.text_scale, True
            self._items, self._stamps, self._areas = [], [], []
        if not self._backdrop:
            painted = paint_backdrop(frame.backdrop, self.viewport, self._sprites)
            self._backdrop, whole = (frame.backdrop, painted), True
        stale = self._take_in(frame.items)
        if whole:
            stale = [screen.get_rect()]
        for area in stale:
            screen.set_clip(area)
            screen.blit(self._backdrop[1], area, area)
            for at in area.collidelistall(self._areas):
                _press(screen, self._stamps[at], area)
        screen.set_clip(None)
        return stale

    def _take_in(self, items: list[Item]) -> list[pygame.Rect]:
        """Makes these the items on show, and gives the areas in which they differ from the last.

        What moves is mostly in the middle of the list, so both ends are passed over quickly.
        """
        old = self._items
        start = _alike(old, items)
        tail = _alike(old[start:][::-1], items[start:][::-1])
        gone = slice(start, len(old) - tail)
        before = self._stamps[gone]
        known = dict(zip(old[gone], before, strict=True))
        middle = items[start : len(items) - tail]
        after = [known.get(item) or self._stamp(item) for item in middle]
        self._items, self._stamps[gone] = items, after
        self._areas[gone] = [stamp.area for stamp in after]
        return _merged(_differing(before, after))

    def _stamp(self, item: Item) -> Stamp:
        if isinstance(item, Veil):
            return Stamp(None, pygame.Rect((0, 0), self.viewport.size), round(255 * item.light))
        area = self.viewport.area(bounds_of(item) if isinstance(item, Stroke) else item.rect)
        surface = self._surface(item, area.size)
        spare = area.w - surface.width, area.h - surface.height
        across, down, bleed = 0.5, 0.5, 0
        if isinstance(item, Text):
            across, down = {"left": 0, "centre": 0.5, "right": 1}[item.align], item.down
            bleed = self.lettering.bleed
        left = area.x - bleed + int((spare[0] + 2 * bleed) * across // 1)
        top = area.y - bleed + int((spare[1] + 2 * bleed) * down // 1)
        place = pygame.Rect((left, top), surface.size)
        if isinstance(item, Text) and item.angle:
            surface = pygame.transform.rotate(surface, -item.angle)
            offset = (pygame.Vector2(place.center) - area.center).rotate(item.angle)
            place = surface.get_rect(center=offset + area.center)
        return Stamp(surface, place, round(255 * item.opacity))

    def _surface(self, item: Sprite | Text | Shape | Stroke, size: tuple[int, int]) -> Surface:
        """Kept by its look, without its position or opacity, so that moving it costs nothing."""
        scale, get = self.viewport.scale, self._surfaces.get
        match item:
            case Sprite():
                key: Hashable = item.art, size, item.shadow, item.angle, *item[5:]
                return get(key, lambda: self._sprites.make(item, size))
            case Text():
                look = item.runs, size, item.align, item.plate, self._text_scale
                return get(look, lambda: self._words(item, size))
            case Shape():
                colour = self.theme.colours[item.colour]
                key = item.kind, size, item.cells, *item[2:5]
                return get(key, lambda: make_shape(item, colour, size, scale))
            case Stroke():
                colour = self.theme.colours[item.colour]
                return get(item[:3], lambda: make_stroke(item, colour, size, scale))
            case _:
                assert_never(item)

    def _words(self, text: Text, size: tuple[int, int]) -> Surface:
        """Small type is set at twice its size and reduced, or its hairlines would vanish."""
        if self.viewport.scale >= _SMALL_WINDOW:
            return self.lettering.make(text, size, self._text_scale)
        large = self._fine_lettering.make(text, (2 * size[0], 2 * size[1]), self._text_scale)
        return pygame.transform.smoothscale(
            large, ((large.width + 1) // 2, (large.height + 1) // 2)
        )


def _alike(old: list[Item], new: list[Item]) -> int:
    """How many items the two lists begin with in common."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _differing(before: list[Stamp], after: list[Stamp]) -> list[pygame.Rect]:
    """Where a stamp has come or gone, or has changed its place in the order of painting."""
    both = set(map(id, before)) & set(map(id, after))
    areas = [stamp.area for stamp in (*before, *after) if id(stamp) not in both]
    stayed = ([stamp for stamp in stamps if id(stamp) in both] for stamps in (before, after))
    for was, now in zip_longest(*stayed):
        if was is not now:
            areas += [stamp.area for stamp in (was, now) if stamp]
    return areas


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
