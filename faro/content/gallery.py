"""Reading the gallery's panels: a title, a short text, its source and a picture."""

from functools import partial
from pathlib import Path

from msgspec import Struct

from faro.content.library import Library
from faro.content.media import PICTURE_SUFFIXES
from faro.content.photograph import Photograph, read_photograph
from faro.content.reader import Value
from faro.content.reader.spelling import quoted
from faro.content.series import read_series, short_text
from faro.errors import FaroError
from faro.punters.profile import Translated

KEYS = ("title", "label", "text", "source", "picture")
MOST_WORDS = 70
_FOLDER, _PLATES = "gallery", "art/gallery"


class Panel(Struct, frozen=True):
    title: Translated
    label: Translated  # stamped above the text, as on the legend
    text: Translated
    source: Translated
    picture: Photograph


def load_gallery(library: Library) -> list[Panel]:
    return read_series(library, _FOLDER, KEYS, partial(_read, library))


def _read(library: Library, fields: dict[str, Value]) -> Panel:
    text, picture = short_text(fields["text"], 640), fields["picture"]
    for code, words in text.items():
        if (count := len(words.split())) > MOST_WORDS and fields["text"].ok:
            fields["text"].refuse(f"the '{code}' text has {count} words; cut it to {MOST_WORDS}")
    return Panel(
        title=short_text(fields["title"], 60),
        label=short_text(fields["label"], 44, ""),
        text=text,
        source=short_text(fields["source"], 180),
        picture=picture.convert(partial(_find, library, picture.folder), Photograph(Path(), 1, 1)),
    )


def _find(library: Library, folder: Path, written: str) -> Photograph:
    """Windows hides a file's ending and ignores its letter case, so neither is needed."""
    path = Path(written.replace("\\", "/"))
    names = [path.name.lower() + suffix for suffix in ("", *PICTURE_SUFFIXES)]
    roots = [library.overlay, library.overlay / "assets" / _PLATES] if library.overlay else []
    for root in (folder, *roots, Library().asset(_PLATES)):
        for file in _files_in(root / path.parent):
            if file.name.lower() in names and file.suffix.lower() not in (".yaml", ".yml"):
                try:
                    return read_photograph(file.resolve())
                except FaroError as error:
                    raise FaroError(f"the picture {quoted(written)} {error}") from error
    raise FaroError(f"there is no picture {quoted(written)}; put a PNG or JPEG beside this file")


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(file for file in folder.iterdir() if file.is_file())
    except (OSError, ValueError):
        return []
