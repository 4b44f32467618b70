"""Pictures at the window's own size, with their shadows."""

from functools import partial
from itertools import pairwise, product
from pathlib import Path

import pygame
from pygame import Surface, transform

from faro.content.images import SHARPEST, Size
from faro.content.library import Library
from faro.gui.picture import Sprite
from faro.gui.theme import LAMPLIGHT, Theme
from faro.sdl.flat import flat, flattened
from faro.sdl.pictures import cropped, cut_to_oval, load, may_stretch, reduced_copy
from faro.sdl.recent import Recent

_PLATE_BORDER = 16
_WORTH_KEEPING = 100_000  # pixels; a larger source is seldom wanted at a second size
_UNSEEN_STRETCH = 1.05
_SHADOW_INK = (12, 6, 0)


class Sprites:
    def __init__(self, library: Library, scale: float, theme: Theme = LAMPLIGHT) -> None:
        self._library, self.theme = library, theme
        self._scale = scale
        self._sources = Recent(700_000)
        self._upright = Recent(int(800_000 * scale * scale))
        self._shadows = Recent(int(600_000 * scale * scale))

    def make(self, sprite: Sprite, size: Size) -> Surface:
        """Larger than `size` by the same amount on opposite sides, if it is turned or shadowed."""
        upright = partial(self.plate, sprite.art) if sprite.plate else partial(self._themed, sprite)
        is_large = size[0] * size[1] > _WORTH_KEEPING * self._scale**2
        if is_large:
            surface = upright(size)
        else:  # a card or a hand is soon wanted again, at another angle or height
            look = sprite.art, size, sprite.plate, sprite.rows, sprite.cut
            surface = self._upright.get(look, partial(upright, size)).copy()
        if sprite.flip_x or sprite.flip_y:
            surface = transform.flip(surface, sprite.flip_x, sprite.flip_y)
        _light(surface, sprite.light)
        if sprite.angle:
            surface = _turned(surface, sprite.angle)
        if not sprite.shadow:
            return surface
        # All cards have one outline, as do all chips, so one shadow serves them.
        folder = Path(sprite.art).parent.name
        outline = folder if folder in ("cards", "chips") else sprite.art
        key = outline, size, sprite.angle, sprite.shadow, sprite.flip_x, sprite.flip_y
        if is_large:
            whole = self._shadow(surface, sprite.shadow, coarse=True)
        else:
            whole = self._shadows.get(key, lambda: self._shadow(surface, sprite.shadow)).copy()
        whole.blit(
            surface, ((whole.width - surface.width) // 2, (whole.height - surface.height) // 2)
        )
        return whole

    def plate(self, art: str, size: Size) -> Surface:
        if ground := self.theme.ground_of(art):
            return flat(ground, size, self._scale)
        file = self._library.asset(art)
        reduced = self._scale <= 1 and reduced_copy(self._library.source(file))
        source = self._source(reduced or file)
        inner = min(_PLATE_BORDER * (1 if reduced else 2), (min(source.size) - 1) // 2)
        outer = min(round(_PLATE_BORDER * self._scale), min(size) // 2)
        whole = Surface(size, pygame.SRCALPHA)
        columns, rows = (
            zip(_thirds(source.size[axis], inner), _thirds(size[axis], outer), strict=True)
            for axis in (0, 1)
        )
        for ((x, w), (to_x, to_w)), ((y, h), (to_y, to_h)) in product(columns, rows):
            if w and h and to_w and to_h:
                piece = transform.smoothscale(source.subsurface(x, y, w, h), (to_w, to_h))
                whole.blit(piece, (to_x, to_y))
        return whole

    def _themed(self, sprite: Sprite, size: Size) -> Surface:
        # A picture that content names is a portrait or a view, whatever it is called.
        ground = None if sprite.cut else self.theme.ground_of(sprite.art)
        if ground and not ground.near:
            return flat(ground, size, self._scale)
        surface = self._scaled(sprite, size)
        return flattened(surface, ground, self._scale) if ground else surface

    def _scaled(self, sprite: Sprite, size: Size) -> Surface:
        library, file = self._library, self._library.asset(sprite.art)
        is_large = size[0] * size[1] > _WORTH_KEEPING
        read = partial(load, library) if is_large else self._source
        if is_own := library.is_own(file):  # to a power of two, so a growing sprite is read once
            source = read(file, (1 << size[0].bit_length(), 1 << size[1].bit_length()))
        else:
            copy = reduced_copy(library.source(file))
            source = read(copy or file)
            if copy and max(size[0] / source.width, size[1] / source.height) > _UNSEEN_STRETCH:
                source = read(file)
        source = _piled(source, sprite.rows)
        if sprite.cut or (is_own and not may_stretch(library, file)):
            source = cropped(source, size)
        fits = is_large and source.size == size
        surface = source if fits else transform.smoothscale(source, size)
        is_cut = not is_own and file.parent.name == "portraits"
        return cut_to_oval(surface) if sprite.cut == "oval" and not is_cut else surface

    def _source(self, file: Path, at_least: Size = SHARPEST) -> Surface:
        return self._sources.get((file, at_least), lambda: load(self._library, file, at_least))

    def _shadow(self, surface: Surface, height: float, coarse: bool = False) -> Surface:
        """A tight shadow and a wide one, blurred small and then enlarged, which is far quicker."""
        step = max(1.0, (5 if coarse or height >= 6 else 2.5) * self._scale)
        pad = round((9 + 2.2 * height) * self._scale / step) + 1
        small = max(1, round(surface.width / step)), max(1, round(surface.height / step))
        shape = transform.smoothscale(surface, small).convert_alpha()
        shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        both = Surface((small[0] + 2 * pad, small[1] + 2 * pad), pygame.SRCALPHA)
        unit = self._scale / step
        for blur, drop, alpha in ((5 + height, 2 + height, 120), (2, 1 + height / 2, 140)):
            layer = Surface(both.size, pygame.SRCALPHA)
            shape.set_alpha(alpha if height < 6 or blur > 2 else 0)
            layer.blit(shape, (pad + round(drop * unit / 2), pad + round(drop * unit)))
            radius = max(1, round(blur * unit * 0.6))
            both.blit(transform.box_blur(transform.box_blur(layer, radius), radius), (0, 0))
        both.fill((*_SHADOW_INK, 0), special_flags=pygame.BLEND_RGBA_MAX)
        reach = 2 * round(pad * step)
        return transform.smoothscale(both, (surface.width + reach, surface.height + reach))


def _piled(source: Surface, rows: int) -> Surface:
    if rows == 1:
        return source
    pile = Surface((source.width, source.height * rows), pygame.SRCALPHA)
    pile.fblits([(source, (0, row * source.height)) for row in range(rows)])
    return pile


def _thirds(length: int, border: int) -> list[tuple[int, int]]:
    return [(a, b - a) for a, b in pairwise((0, border, length - border, length))]


def _light(surface: Surface, light: float) -> None:
    if light < 1:
        surface.fill([round(255 * light)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    elif light > 1:
        glow = round(160 * (light - 1))
        surface.fill((glow, glow, glow // 2), special_flags=pygame.BLEND_RGB_ADD)


def _turned(surface: Surface, angle: float) -> Surface:
    if angle % 90 == 0:
        return transform.rotate(surface, -angle)
    # A clear border lets the edges be smoothed too.
    padded = Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA)
    padded.blit(surface, (2, 2))
    return transform.rotozoom(padded, -angle, 1)
