"""Choosing fonts: a language's own, the theme's, and then any that has the letter."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from faro.gui.scripts import is_simple
from faro.gui.theme import LAMPLIGHT, RGB, Face, Theme
from faro.sdl.shaping import Stretch, is_attached, stretches

_DISPLAY_SPACE, _BESIDE_A_POINT = 0.26, 0.03  # in ems
_DECIMAL_POINT = re.compile(r"(?<=\d)([.,])(?=\d)")
_NO_LETTER, _TELLING_SIZE = "\uffff", 500  # so large, no letter measures the same as a missing one


class Piece(NamedTuple):
    """What is drawn in one go."""

    file: Path
    stretch: Stretch
    gap: float = 0  # before it, in ems


class Typecase:
    def __init__(self, theme: Theme) -> None:
        self._files = {face: _in_order(theme, face) for face in theme.fonts}
        self._open, self._has = lru_cache(maxsize=48)(_open), cache(self._look_for)
        self.pieces = lru_cache(maxsize=512)(self._pieces)
        self.width = lru_cache(maxsize=1024)(self._width)

    def render(self, file: Path, stretch: Stretch, size: int, colour: RGB) -> tuple[Surface, int]:
        """The glyphs, and how far down them the baseline is."""
        font = self._font(file, stretch, size)
        with suppress(pygame.error):
            return font.render(stretch.text, True, colour), font.get_ascent()
        return Surface((0, 0), pygame.SRCALPHA), 0

    def _font(self, file: Path, stretch: Stretch, size: int) -> Font:
        return self._open(file, size, stretch.script, stretch.is_rtl)

    def _width(self, file: Path, stretch: Stretch, size: int) -> int:
        with suppress(pygame.error):  # a glyph may be damaged in a font that is otherwise sound
            return self._font(file, stretch, size).size(stretch.text)[0]
        return 0

    def _pieces(self, line: str, face: Face, tracking: float, is_rtl: bool) -> list[Piece]:
        """From left to right. Letters that may join are never spaced out."""
        if is_rtl or not is_simple(line):
            parts, gap = list(stretches(line, is_rtl)), 0.0
        elif tracking:
            parts, gap = list(map(Stretch, line)), tracking
        elif face == "display":  # whose own space is too thin
            parts, gap = list(map(Stretch, line.split(" "))), _DISPLAY_SPACE
        else:  # kerning would tuck a decimal point out of sight, so that 2.7 read as 27
            parts, gap = list(map(Stretch, _DECIMAL_POINT.split(line))), _BESIDE_A_POINT
        return [
            Piece(file, stretch, gap if at and not within else 0)
            for at, part in enumerate(parts)
            for within, (file, stretch) in enumerate(self._by_font(part, self._files[face]))
        ]

    def _by_font(self, whole: Stretch, files: list[Path]) -> Iterator[tuple[Path, Stretch]]:
        """In one font if any has it all, so that the face does not change inside a word."""
        if file := self._first_with(whole.text, files):
            yield file, whole
            return
        parts: list[tuple[Path, Stretch]] = []
        file = files[0]
        for sign in whole.text:
            file = (not is_attached(sign) and self._first_with(sign, files)) or file
            begun = parts.pop()[1].text if parts and parts[-1][0] == file else ""
            parts.append((file, whole._replace(text=begun + sign)))
        yield from reversed(parts) if whole.is_rtl else parts

    def _first_with(self, text: str, files: list[Path]) -> Path | None:
        if len(files) == 1 or (text.isascii() and files[0] in LAMPLIGHT.fonts.values()):
            return files[0]
        signs = {sign for sign in text if sign.isprintable()}
        return next((file for file in files if all(self._has(file, s) for s in signs)), None)

    def _look_for(self, file: Path, sign: str) -> bool:
        blank, found = self._open(file, _TELLING_SIZE).metrics(_NO_LETTER + sign)
        return found != blank or sign == " "


def _in_order(theme: Theme, face: Face) -> list[Path]:
    """Content is checked against the usual fonts, so they print what another theme's lack."""
    own = theme.own_fonts
    first = own.display if face == "display" else own.reading
    files = first, theme.fonts[face], LAMPLIGHT.fonts[face], *own.files, *theme.spare_fonts
    return list(dict.fromkeys(filter(None, files)))


def _open(file: Path, size: int, script: str = "Latn", is_rtl: bool = False) -> Font:
    try:
        font = Font(file, size)
    except (OSError, pygame.error):  # it was taken away after it was checked
        font = Font(LAMPLIGHT.fonts["regular"], size)
    if script != "Latn" or is_rtl:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if is_rtl else pygame.DIRECTION_LTR)
    return font
