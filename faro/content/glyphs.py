"""Which characters the game's fonts, and a language's own, can print."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import fontpkg_abril_fatface
import fontpkg_crimson_text

from faro.content.fonts import characters_in

# Line ends, joiners and direction marks need no glyph.
UNSEEN = {*"\n\u061c\u200b\u200c\u200d\u200e\u200f\u2060\u2066\u2067\u2068\u2069"}


def lacking_in_text(text: str, own: Iterable[Path] = ()) -> set[str]:
    return lacking_in(text, own) - _in_every_face(fontpkg_crimson_text.ROOT)


def lacking_in_headings(text: str, own: Iterable[Path] = ()) -> set[str]:
    return lacking_in(text, own) - _in_every_face(fontpkg_abril_fatface.ROOT)


def lacking_in(text: str, fonts: Iterable[Path]) -> set[str]:
    signs = set(text) - UNSEEN
    for font in fonts:
        signs -= characters_in(font)
    return signs


@cache
def _in_every_face(family: Path) -> frozenset[str]:
    return frozenset.intersection(*map(characters_in, family.rglob("*.ttf")))
