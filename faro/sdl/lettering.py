"""Setting type: words are wrapped, and then made smaller until they fit their room."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from faro.content.images import Size
from faro.gui.picture import Run, Style, Text
from faro.gui.theme import LAMPLIGHT, Face, Theme
from faro.sdl.sprites import Sprites

_LEADING, _PARAGRAPH_GAP, _BASELINE = 1.1, 0.14, 0.86  # in ems
_PLATE_PAD = (0.62, 0.16)
_DISPLAY_SPACE, _BESIDE_A_POINT = 0.26, 0.03
_DECIMAL_POINT = re.compile(r"(?<=\d)([.,])(?=\d)")
_SHRINK = 0.95
_TINY = 9  # words that overflow even at this size are cut off
_LONGEST = 2000
_NO_LETTER, _TELLING_SIZE = "\uffff", 500  # so large, no letter measures the same as a missing one


class Line(NamedTuple):
    text: str
    style: Style
    size: int
    width: int
    top: float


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
        self._fonts, self._open = theme.fonts, lru_cache(maxsize=48)(Font)
        self._measure: Callable[[Face, int, str], int] = lru_cache(maxsize=1024)(
            lambda face, size, piece: self._font(face, size, piece).size(piece)[0]
        )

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
            self._draw(surface, line, left, bleed + pad_y + line.top)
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

    def _font(self, face: Face, size: int, words: str) -> Font:
        """Content is checked against the usual fonts, so they print what another theme's lack."""
        own, usual = self._fonts[face], LAMPLIGHT.fonts[face]
        if own is not usual and not words.isascii():
            blank, *letters = self._open(own, _TELLING_SIZE).metrics(_NO_LETTER + words)
            own = usual if blank in letters else own
        return self._open(own, size)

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
            for words in wrap(run, size, width):
                lines.append(Line(words, run.style, size, self._width(words, run.style, size), top))
                top += _LEADING * size
        return Setting(lines, max((line.width for line in lines), default=1), round(top))

    def _balanced(self, run: Run, size: int, width: int) -> list[str]:
        """As few lines, but of a length, so that no word is left alone on the last."""
        lines = self._wrapped(run, size, width)
        for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
            if len(narrower := self._wrapped(run, size, round(width * share))) == len(lines):
                return narrower
        return lines

    def _wrapped(self, run: Run, size: int, width: int) -> list[str]:
        lines = []
        for paragraph in run.text[:_LONGEST].replace("\0", "").splitlines():
            line = ""
            # A no-break space holds its neighbours together, so only plain spaces split.
            for word in filter(None, paragraph.split(" ")):
                longer = f"{line} {word}" if line else word
                if line and self._width(longer, run.style, size) > width:
                    lines.append(line)
                    longer = word
                line = longer
            lines.append(line)
        return lines

    def _width(self, words: str, style: Style, size: int) -> int:
        pieces, gap = _pieces(words, style)
        inked = sum(self._measure(style.face, size, piece) for piece in pieces)
        return round(inked + gap * size * (len(pieces) - 1))

    def _draw(self, surface: Surface, line: Line, left: float, top: float) -> None:
        baseline = top + _BASELINE * line.size
        colour = self._colours[line.style.colour]
        pale = sum(colour) > 450
        pieces, gap = _pieces(line.text, line.style)
        for piece in pieces:
            width = self._measure(line.style.face, line.size, piece)
            if width:
                font = self._font(line.style.face, line.size, piece)
                glyphs, top = font.render(piece, True, colour), baseline - font.get_ascent()
                if pale:
                    shade = glyphs.copy()
                    shade.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
                    surface.blit(shade, (left, top + max(1, round(1.5 * self._scale))))
                surface.blit(glyphs, (left, top))
            left += width + gap * line.size


def _pieces(words: str, style: Style) -> tuple[Sequence[str], float]:
    """What is drawn in one go, and the gap between in ems."""
    if style.tracking:
        return words, style.tracking
    if style.face == "display":  # whose own space is too thin
        return words.split(" "), _DISPLAY_SPACE
    # Kerning would tuck a decimal point out of sight, so that 2.7 read as 27.
    return _DECIMAL_POINT.split(words), _BESIDE_A_POINT
