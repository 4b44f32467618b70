"""Which characters the game's fonts can print."""

from functools import cache
from pathlib import Path

import fontpkg_abril_fatface
import fontpkg_crimson_text


def lacking_in_text(text: str) -> set[str]:
    return _lacking(text, fontpkg_crimson_text.ROOT)


def lacking_in_headings(text: str) -> set[str]:
    return _lacking(text, fontpkg_abril_fatface.ROOT)


def _lacking(text: str, family: Path) -> set[str]:
    return set(text) - _in_every_face(family) - {"\n"}


@cache
def _in_every_face(family: Path) -> set[str]:
    from fontTools.ttLib import TTFont

    faces = (set(map(chr, TTFont(file).getBestCmap())) for file in family.rglob("*.ttf"))
    return set.intersection(*faces)
