"""Which characters the game's fonts can print, read from their files without pygame."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from struct import iter_unpack, unpack_from

import fontpkg_abril_fatface
import fontpkg_crimson_text

_WINDOWS_UNICODE = (3, 1)  # the character map that every TrueType font has, in format 4


def lacking_in_text(text: str) -> set[str]:
    return _lacking(text, fontpkg_crimson_text.ROOT)


def lacking_in_headings(text: str) -> set[str]:
    return _lacking(text, fontpkg_abril_fatface.ROOT)


def _lacking(text: str, family: Path) -> set[str]:
    return set(text) - _in_every_face(family) - {"\n"}


@cache
def _in_every_face(family: Path) -> set[str]:
    faces = (set(_characters(file.read_bytes())) for file in family.rglob("*.ttf"))
    return set.intersection(*faces)


def _characters(font: bytes) -> Iterator[str]:
    (count,) = unpack_from(">H", font, 4)
    cmap = dict(iter_unpack(">4s4xI4x", font[12 : 12 + 16 * count]))[b"cmap"]
    (count,) = unpack_from(">H", font, cmap + 2)
    maps = iter_unpack(">HHI", font[cmap + 4 : cmap + 4 + 8 * count])
    table = cmap + next(at for *kind, at in maps if tuple(kind) == _WINDOWS_UNICODE)
    (width,) = unpack_from(">H", font, table + 6)  # of each of four rows, in bytes
    rows = table + 14, table + 16 + width, table + 16 + 2 * width, table + 16 + 3 * width
    for column in range(0, width, 2):
        last, first, shift, jump = (unpack_from(">H", font, row + column)[0] for row in rows)
        for code in range(first, last + 1):
            at = rows[3] + column + jump + 2 * (code - first)
            glyph = unpack_from(">H", font, at)[0] if jump else code
            if glyph and (glyph + shift) % 0x10000:
                yield chr(code)
