"""Saying what a clean content folder was understood to hold."""

from collections.abc import Iterator, Sized

from faro.content.gallery import load_gallery
from faro.content.houses import load_houses
from faro.content.lessons import load_lessons
from faro.content.library import Library
from faro.content.reader.spelling import so_many
from faro.content.story import load_tale
from faro.content.words import languages

_MOST_FILES_SHOWN = 8


def inventory(library: Library) -> Iterator[str]:
    spoken = languages(library)
    kinds: dict[str, Sized] = {
        "punter": library.yaml_files("punters"),
        "rules file": library.yaml_files("rules"),
        "house": load_houses(library),
        "scene": load_tale(library).scenes,
        "lesson": load_lessons(library),
        "gallery panel": load_gallery(library),
        "language": spoken,
    }
    counts = ", ".join(so_many(len(things), kind) for kind, things in kinds.items())
    yield f"Read {counts} ({', '.join(spoken)})."
    if library.overlay:
        own = [library.label(file) for file in library.own_files() if library.is_own(file)]
        rest = f" and {len(own[_MOST_FILES_SHOWN:])} more" if own[_MOST_FILES_SHOWN:] else ""
        yield f"Changed or added: {', '.join(own[:_MOST_FILES_SHOWN]) or 'nothing'}{rest}."
