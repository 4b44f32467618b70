"""Checking a user's pictures and sounds, by loading them as the game does."""

from collections.abc import Callable, Iterator
from pathlib import Path

from faro.content.images import PICTURE_SUFFIXES, memory_for, picture_size
from faro.content.library import Library
from faro.content.problems import Problem
from faro.content.sounds import read_sound
from faro.errors import FaroError

# In memory. Every sound is kept there, while a picture is dropped once it has been scaled.
MOST_FOR_SOUNDS, MOST_FOR_PICTURES = 50_000_000, 2_000_000_000


def check_media(library: Library) -> list[Problem]:
    return [
        *_check(library, "picture", PICTURE_SUFFIXES, MOST_FOR_PICTURES, _picture_memory),
        *_check(library, "sound", (".wav",), MOST_FOR_SOUNDS, lambda f, _: len(read_sound(f))),
    ]


def _picture_memory(file: Path, room: int) -> int:
    if (memory := memory_for(file)) <= room:
        picture_size(file)
    return memory


def _check(
    library: Library,
    kind: str,
    suffixes: tuple[str, ...],
    most: int,
    load: Callable[[Path, int], int],
) -> Iterator[Problem]:
    room = most
    for file in library.content_files():
        if file.suffix.lower() not in suffixes or not library.is_own(file):
            continue
        try:
            if (memory := load(library.source(file), room)) > room:
                raise FaroError(
                    f"takes the folder's {kind}s past {most // 10**6:,} MB of memory in all; "
                    "make some of them smaller"
                )
            room -= memory
        except FaroError as error:
            yield Problem(library.label(file), None, f"this {kind} {error}")
