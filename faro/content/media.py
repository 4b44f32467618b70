"""Checking a user's pictures, sounds, tunes and fonts, by loading them as the game does."""

from collections.abc import Callable, Iterator
from pathlib import Path

from faro.content.fonts import characters_in
from faro.content.images import PICTURE_SUFFIXES, memory_for, picture_size
from faro.content.library import FONT_SUFFIXES, Library, caseless
from faro.content.problems import Problem
from faro.content.sounds import MUSIC, ROOMS, SOUND_SUFFIXES, check_tune, read_sound
from faro.errors import FaroError

# In memory. Every sound is kept there, while a picture is dropped once it has been scaled.
MOST_FOR_SOUNDS, MOST_FOR_PICTURES = 50_000_000, 2_000_000_000
MOST_FOR_TUNES = MOST_FOR_FONTS = 200_000_000  # on the disk


def check_media(library: Library) -> list[Problem]:
    files = library.content_files()

    def own(suffixes: tuple[str, ...], folder: str = "") -> list[Path]:
        named = (file for file in files if file.suffix.lower() in suffixes)
        placed = (file for file in named if caseless(library.label(file)).startswith(folder))
        return list(filter(library.is_own, placed))

    pictures, tunes = own(PICTURE_SUFFIXES), own(SOUND_SUFFIXES, f"assets/{MUSIC}/")
    effects = filter(library.shipped_twin, own(SOUND_SUFFIXES, "assets/sounds/"))
    sounds = sorted({*effects, *own(SOUND_SUFFIXES, f"assets/{ROOMS}/")})
    return [
        *_check(library, "picture", pictures, MOST_FOR_PICTURES, _picture_memory),
        *_check(library, "sound", sounds, MOST_FOR_SOUNDS, lambda f, _: len(read_sound(f))),
        *_check(library, "tune", tunes, MOST_FOR_TUNES, _tune_size, "on the disk"),
        *_check(library, "font", own(FONT_SUFFIXES), MOST_FOR_FONTS, _font_size, "on the disk"),
    ]


def _font_size(file: Path, room: int) -> int:
    characters_in(file)
    return file.stat().st_size


def _tune_size(file: Path, room: int) -> int:
    check_tune(file)
    return file.stat().st_size


def _picture_memory(file: Path, room: int) -> int:
    if (memory := memory_for(file)) <= room:
        picture_size(file)
    return memory


def _check(
    library: Library,
    kind: str,
    files: list[Path],
    most: int,
    load: Callable[[Path, int], int],
    where: str = "of memory",
) -> Iterator[Problem]:
    room = most
    for file in files:
        try:
            if (memory := load(library.source(file), room)) > room:
                raise FaroError(
                    f"takes the folder's {kind}s past {most // 10**6:,} MB {where} in all; "
                    "make some of them smaller"
                )
            room -= memory
        except FaroError as error:
            yield Problem(library.label(file), None, f"this {kind} {error}")
