"""Setting type: words are wrapped, and then made smaller until they fit their room."""

from typing import NamedTuple

import pygame
from pygame import Surface

from faro.content.direction import RIGHT_TO_LEFT, direction_of
from faro.content.images import Size
from faro.gui.picture import Run, Style, Text
from faro.gui.scripts import leading_of
from faro.gui.theme import LAMPLIGHT, Theme
from faro.sdl.shaping import unbroken
from faro.sdl.sprites import Sprites
from faro.sdl.typecase import Typecase

_PARAGRAPH_GAP = 0.14  # in ems
_PLATE_PAD = (0.62, 0.16)
_SHRINK = 0.95
_TINY = 9  # words that overflow even at this size are cut off
_LONGEST = 2000


class Line(NamedTuple):
    text: str
    style: Style
    size: int
    width: int
    baseline: float
    is_rtl: bool


class Setting(NamedTuple):
    lines: list[Line]
    width: int
    height: int
    overflows: bool = False


class Lettering:
    """Type that is smaller than `floor`, in the design's units, grows as far as its room allows."""

    def __init__(
        self, sprites: Sprites, scale: float, theme: Theme = LAMPLIGHT, floor: int = 0
    ) -> None:
        self._sprites, self._colours, self._shares = sprites, theme.colours, theme.least
        self._scale, self._floor = scale, floor
        self._case = Typecase(theme)

    def make(self, text: Text, room: Size, text_scale: float) -> Surface:
        """The words, with their plate if they have one, and a margin for descenders."""
        setting = self.fit(text, room, text_scale)
        pad_x, pad_y = self._pad(text)
        bleed = self.bleed
        size = setting.width + 2 * pad_x, setting.height + 2 * pad_y
        surface = Surface((size[0] + 2 * bleed, size[1] + 2 * bleed), pygame.SRCALPHA)
        if text.plate:
            surface.blit(self._sprites.plate(text.plate, size), (bleed, bleed))
        across = {"left": 0, "centre": 0.5, "right": 1}[text.align]
        for line in setting.lines:
            left = bleed + pad_x + (setting.width - line.width) * across
            self._draw(surface, line, left, bleed + pad_y + line.baseline)
        return surface

    @property
    def bleed(self) -> int:
        return round(10 * self._scale)

    def fit(self, text: Text, room: Size, text_scale: float = 1) -> Setting:
        pad_x, pad_y = self._pad(text)
        width, height = room[0] - 2 * pad_x, room[1] - 2 * pad_y
        factor, squeeze = text_scale, 1.0

        def fitting(sizes: list[float]) -> Setting | None:
            setting = self._set(text.runs, sizes, width)
            if sizes and (setting.width > width or setting.height > height + 1):
                return None
            return self._set(text.runs, sizes, width, True) if text.align == "centre" else setting

        least = self._least
        while True:
            sizes = [max(run.style.size * factor, least(run.style)) * squeeze for run in text.runs]
            if setting := fitting(sizes):
                floors = range(self._floor, int(min(sizes, default=self._floor)), -1)
                grown = (fitting([max(size, floor) for size in sizes]) for floor in floors)
                return next(filter(None, grown), setting)._replace(overflows=squeeze < 1)
            if max(sizes) <= _TINY:
                lines = self._set(text.runs, sizes, width).lines
                return Setting(lines, max(width, 1), max(height, 1), overflows=True)
            if any(run.style.size * factor > least(run.style) for run in text.runs):
                factor *= _SHRINK
            else:
                squeeze *= _SHRINK * _SHRINK

    def _least(self, style: Style) -> float:
        return min(style.least, style.size) * self._shares.get(style.face, 1)

    def _pad(self, text: Text) -> tuple[int, int]:
        em = text.runs[0].style.size * self._scale if text.plate else 0
        return round(em * _PLATE_PAD[0]), round(em * _PLATE_PAD[1])

    def _set(
        self, runs: tuple[Run, ...], sizes: list[float], width: int, balanced: bool = False
    ) -> Setting:
        lines: list[Line] = []
        top = 0.0
        for run, design_size in zip(runs, sizes, strict=True):
            size = max(1, int(design_size * self._scale + 0.25))  # rounding up would wrap lines
            top += _PARAGRAPH_GAP * size * bool(lines)
            wrap = self._balanced if balanced else self._wrapped
            leading, baseline, overhang = leading_of(run.text)
            margin = max(overhang * size - self.bleed, 0)  # or large type would be cut off
            top += margin
            for words, is_rtl in wrap(run, size, width):
                long = self._width(words, run.style, size, is_rtl)
                lines.append(Line(words, run.style, size, long, top + baseline * size, is_rtl))
                top += leading * size
            top += margin
        return Setting(lines, max((line.width for line in lines), default=1), round(top))

    def _balanced(self, run: Run, size: int, width: int) -> list[tuple[str, bool]]:
        """As few lines, but of a length, so that no word is left alone on the last."""
        lines = self._wrapped(run, size, width)
        for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
            if len(narrower := self._wrapped(run, size, round(width * share))) == len(lines):
                return narrower
        return lines

    def _wrapped(self, run: Run, size: int, width: int) -> list[tuple[str, bool]]:
        """Each line, and whether its paragraph runs from right to left."""
        lines = []
        for paragraph in run.text[:_LONGEST].replace("\0", "").splitlines():
            line, is_rtl = "", direction_of(paragraph) == RIGHT_TO_LEFT
            for unit in unbroken(paragraph):
                if line and self._width((line + unit).rstrip(" "), run.style, size, is_rtl) > width:
                    lines.append((line.rstrip(" "), is_rtl))
                    line = ""
                line += unit
            lines.append((line.rstrip(" "), is_rtl))
        return lines

    def _width(self, words: str, style: Style, size: int, is_rtl: bool) -> int:
        pieces = self._case.pieces(words, style.face, style.tracking, is_rtl)
        return round(sum(gap * size + self._case.width(f, part, size) for f, part, gap in pieces))

    def _draw(self, surface: Surface, line: Line, left: float, baseline: float) -> None:
        style, colour = line.style, self._colours[line.style.colour]
        pale = sum(colour) > 450
        for file, part, gap in self._case.pieces(
            line.text, style.face, style.tracking, line.is_rtl
        ):
            left += gap * line.size
            if width := self._case.width(file, part, line.size):
                glyphs, ascent = self._case.render(file, part, line.size, colour)
                top = baseline - ascent
                if pale:
                    shade = glyphs.copy()
                    shade.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
                    surface.blit(shade, (left, top + max(1, round(1.5 * self._scale))))
                surface.blit(glyphs, (left, top))
            left += width
