"""Saying what a clean content folder was understood to hold."""

from collections.abc import Iterator, Sized
from contextlib import suppress
from pathlib import Path

from faro.content.gallery import load_gallery
from faro.content.houses import load_houses
from faro.content.lessons import load_lessons
from faro.content.library import Library, shipped_files
from faro.content.reader.spelling import so_many
from faro.content.words import languages

_MOST_FILES_SHOWN = 8


def inventory(library: Library) -> Iterator[str]:
    spoken = languages(library)
    kinds: dict[str, Sized] = {
        "punter": library.yaml_files("punters"),
        "rules file": library.yaml_files("rules"),
        "house": load_houses(library),
        "lesson": load_lessons(library),
        "gallery panel": load_gallery(library),
        "language": spoken,
    }
    counts = ", ".join(so_many(len(things), kind) for kind, things in kinds.items())
    yield f"Read {counts} ({', '.join(spoken)})."
    if library.overlay:
        own = [library.label(file) for file in library.own_files() if _differs(library, file)]
        rest = f" and {len(own[_MOST_FILES_SHOWN:])} more" if own[_MOST_FILES_SHOWN:] else ""
        yield f"Changed or added: {', '.join(own[:_MOST_FILES_SHOWN]) or 'nothing'}{rest}."


def _differs(library: Library, file: Path) -> bool:
    if shipped := shipped_files().get(library.label(file)):
        with suppress(OSError):
            same_size = file.stat().st_size == shipped.stat().st_size
            return not same_size or file.read_bytes() != shipped.read_bytes()
    return True
