"""Warnings of characters that the fonts lack, for each language by its own fonts."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from faro.content.fonts import Fonts
from faro.content.glyphs import lacking_in, lacking_in_headings, lacking_in_text
from faro.content.library import Library
from faro.content.problems import Problem
from faro.content.reader.prose import Prose
from faro.content.words import sound_languages

_MOST_SIGNS_SHOWN = 5


def unprintable(library: Library, by_file: dict[str, list[Prose]]) -> Iterator[Problem]:
    """Text in a language without fonts of its own, or for every language, may borrow any."""
    own = list(sound_languages(library))
    catalogues = {library.label(file): code for code, file, _ in own}
    fonts = {code: language.fonts for code, _, language in own if language.fonts.files}
    every = [file for named in fonts.values() for file in named.files]
    for file, passages in by_file.items():
        groups = defaultdict(list)
        for passage in passages:
            code = catalogues.get(file, passage.code) or ""
            groups[code if code in fonts else ""].append(passage)
        for code, group in groups.items():
            named = fonts.get(code, Fonts())
            yield from _lacking(group, named.files or every, named, code)


def _lacking(passages: list[Prose], files: list[Path], own: Fonts, code: str) -> Iterator[Problem]:
    def everywhere(text: str) -> set[str]:
        return lacking_in_text(text, files)

    def in_headings(text: str) -> set[str]:
        return lacking_in_headings(text, files) - everywhere(text)

    box = "would show as a box or a gap; write it another way"
    whose, mend = (f" of '{code}'", ", or name a font that has it") if code else ("", "")
    yield from _warned(passages, everywhere, f"the fonts{whose} lack", box + mend)
    yield from _warned(passages, in_headings, "the font of headings lacks", f"in a heading {box}")
    for font in dict.fromkeys(own.files):

        def borrowed(text: str, font: Path = font) -> set[str]:
            letters = "".join(sign for sign in text if sign.isalpha() and not sign.isascii())
            return lacking_in(letters, [font]) - everywhere(text) - in_headings(text)

        other = "another font will draw; name one that has it"
        yield from _warned(passages, borrowed, f"the font {font.name} lacks", other)


def _warned(
    passages: list[Prose], lacking: Callable[[str], set[str]], fonts: str, outcome: str
) -> Iterator[Problem]:
    """One warning a file, since another alphabet would bring one for every line."""
    if signs := sorted(lacking("".join(passage.text for passage in passages))):
        found = [passage for passage in passages if not set(passage.text).isdisjoint(signs)]
        named = ", ".join(map(_named, signs[:_MOST_SIGNS_SHOWN]))
        if rest := signs[_MOST_SIGNS_SHOWN:]:
            named += f" and {len(rest)} more"
        lines = len({passage.line for passage in found})
        also = f" (on {lines} lines, from this one)" if lines > 1 else ""
        yield Problem(found[0].file, found[0].line, f"{fonts} {named}{also}, which {outcome}")


def _named(sign: str) -> str:
    number = f"U+{ord(sign):04X}"
    return f"'{sign}'" if sign.isprintable() else f"{number} {unicodedata.name(sign, '')}".strip()
