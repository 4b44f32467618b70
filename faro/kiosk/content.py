"""Choosing the content to show: the curator's, but for the files of it that are bad."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from faro.content.check import FOR_THE_KIOSK
from faro.content.fallback import Fallback, fall_back
from faro.content.kiosk import KioskSetup, load_kiosk_setup, with_pin_and_hours_of
from faro.content.library import Library
from faro.content.problems import ContentError, Problem
from faro.content.strays import check_strays
from faro.content.words import unknown_messages
from faro.errors import FaroError
from faro.kiosk.last_good import keep_as_last_good, last_good

Source = Literal["own", "last_good", "shipped"]


class KioskContent(Struct, frozen=True):
    library: Library
    setup: KioskSetup
    source: Source  # of the folder as a whole, which is the curator's unless it cannot be read
    fallbacks: tuple[Fallback, ...] = ()
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()


def choose_content(wanted: Library | Path, home: Path) -> KioskContent:
    """Never raises for the curator's content. Given as a path, its folder may even be missing."""
    folder = wanted.overlay if isinstance(wanted, Library) else wanted
    if folder is None:
        return KioskContent(Library(), load_kiosk_setup(Library()), "shipped")
    copy = last_good(home)
    content = _try(folder, "own", copy)
    if isinstance(content, KioskContent):
        bad, logo = [fallback.file for fallback in content.fallbacks], content.setup.logo
        keep_as_last_good(folder, bad, home, [content.library.asset(logo.art)] if logo else [])
        return content
    kept = _try(copy.overlay, "last_good", None) if copy and copy.overlay else None
    chosen = kept if isinstance(kept, KioskContent) else choose_content(Library(), home)
    with suppress(FaroError):
        chosen = replace(chosen, setup=with_pin_and_hours_of(Library(folder), chosen.setup))
    return replace(chosen, problems=(content, *chosen.problems))


def _try(folder: Path, source: Source, copy: Library | None) -> KioskContent | Problem:
    try:
        return _read(folder, source, copy)
    except FaroError as error:
        cause = str(error).removeprefix(f"{folder}: ")
    except Exception as error:  # whatever a file does to a reader, the exhibit must open
        cause = f"cannot be read: {error!r}"
    return Problem(str(folder), None, cause)


def _read(folder: Path, source: Source, copy: Library | None) -> KioskContent:
    library = Library(folder)
    if copy and copy.content_files() and not library.content_files():
        # As when a memory stick has been pulled from its mount point.
        raise FaroError(f"the folder is empty; put its files back, or delete {copy.overlay}")
    strays = check_strays(library)
    fallbacks = fall_back(library, FOR_THE_KIOSK, copy)
    try:
        setup = load_kiosk_setup(library)
    except ContentError as error:
        setup = load_kiosk_setup(library, with_logo=False)
        strays += error.problems
    if library.is_replaced(Library(folder).yaml_files()["kiosk"]):
        for salvage in filter(None, (copy, Library(folder))):
            setup = with_pin_and_hours_of(salvage, setup)
    problems = dict.fromkeys([*(p for fallback in fallbacks for p in fallback.problems), *strays])
    warnings = tuple(unknown_messages(library))
    return KioskContent(library, setup, source, tuple(fallbacks), tuple(problems), warnings)
