"""The fonts that a language file names, and the characters that a font has."""

from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from faro.content.library import FONT_SUFFIXES, Library
from faro.content.reader import Value, did_you_mean
from faro.content.reader.spelling import quoted
from faro.errors import FaroError

_LARGEST = 100_000_000  # bytes
_MEND = "use a whole TrueType or OpenType file (.ttf, .otf or .ttc)"


class Fonts(NamedTuple):
    display: Path | None = None
    reading: Path | None = None

    @property
    def files(self) -> list[Path]:
        return list(filter(None, self))


def read_fonts(library: Library, value: Value) -> Fonts:
    def font(named: Value) -> Path | None:
        return named.convert(lambda name: _find(library, name), None) if named.given else None

    return Fonts(*map(font, value.fields(*Fonts._fields).values()))


def characters_in(file: Path) -> frozenset[str]:
    try:
        found = file.stat()
    except OSError as error:
        raise FaroError(f"cannot be read: {error.strerror}") from error
    if found.st_size > _LARGEST:
        raise FaroError(f"is larger than {_LARGEST // 10**6} MB; use one weight of the family")
    return _characters(file, found.st_size, found.st_mtime_ns)


@lru_cache(maxsize=16)
def _characters(file: Path, size: int, changed: int) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    try:
        with file.open("rb") as stream:
            font = TTFont(stream, fontNumber=0, lazy=True)
            tables = font.reader.tables
            is_whole = all(table.offset + table.length <= size for table in tables.values())
            has_outlines = {"glyf", "CFF ", "CFF2"} & set(tables)
            is_measured = font["head"].unitsPerEm and font["hhea"].numberOfHMetrics
            # Or it would read every glyph's name, which is slow in a Chinese font.
            font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
            characters = frozenset(map(chr, font.getBestCmap()))
    except OSError as error:
        raise FaroError(f"cannot be read: {error.strerror}") from error
    except Exception as error:  # fontTools has no one error for a damaged file
        raise FaroError(f"is damaged, or is not a font; {_MEND}") from error
    if not (is_whole and has_outlines and is_measured and characters):
        raise FaroError(f"is cut short, or has no letters; {_MEND}")
    return characters


def _find(library: Library, written: str) -> Path:
    """Only among the files that the kiosk keeps a copy of. The ending may be left out."""
    path, name = PurePosixPath(written.replace("\\", "/")), f"the font {quoted(written)}"
    outside = FaroError(f"{name} is outside the content folder; put the file itself in fonts/")
    root = library.overlay
    if not root or PureWindowsPath(written).anchor:
        raise outside
    fonts = [f for f in library.content_files() if f.suffix.lower() in FONT_SUFFIXES]
    for folder in ("languages", "fonts", "assets/fonts", "assets", ""):
        for suffix in ("", *FONT_SUFFIXES):
            file = library.find(root, str(PurePosixPath(folder, f"{path}{suffix}")))
            if not (file and file.is_file()):
                continue
            if not file.resolve().is_relative_to(root):
                raise outside
            if file.suffix.lower() not in FONT_SUFFIXES:
                raise FaroError(f"{name} is not a kind that the game reads; {_MEND}")
            if file not in fonts:
                raise FaroError(f"{name} is in a folder that nothing reads; move it into fonts/")
            try:
                characters_in(library.source(file))
            except FaroError as error:
                raise FaroError(f"{name} {error}") from error
            return library.source(file)
    if path.parts[:2] == ("..", ".."):
        raise outside
    mend = did_you_mean(path.name, [f.name for f in fonts]) if fonts else "put the file in fonts/"
    raise FaroError(f"{name} is not in the content folder; {mend}")
