"""Choosing the content to show: the curator's, else its last good copy, else the shipped."""

from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from faro.content.check import check_content
from faro.content.kiosk import KioskSetup, load_kiosk_setup, with_pin_and_hours_of
from faro.content.library import Library
from faro.content.problems import Problem
from faro.errors import FaroError
from faro.kiosk.last_good import content_files, distrust, good_copies, keep_as_last_good


class KioskContent(Struct, frozen=True):
    library: Library
    setup: KioskSetup
    source: Literal["own", "last_good", "shipped"]
    problems: tuple[Problem, ...] = ()  # why the curator's folder is not in use
    failed: tuple[str, ...] = ()  # the names of the copies that have failed in use


def choose_content(wanted: Library | Path, home: Path) -> KioskContent:
    """Never raises for the curator's content. Given as a path, its folder may even be missing."""
    folder = wanted.overlay if isinstance(wanted, Library) else wanted
    if folder is None:
        return KioskContent(Library(), load_kiosk_setup(Library()), "shipped")
    copy = next(iter(good_copies(home)), None)
    own, setup, problems = _try(folder)
    if own and setup and copy and not content_files(folder) and content_files(copy):
        # As when a memory stick has been pulled from its mount point.
        cause = f"the folder is empty; put its files back, or delete {copy.parent}"
        problems = [Problem(str(folder), None, cause)]
    if own and setup and not problems:
        keep_as_last_good(folder, home)
        return KioskContent(own, setup, "own")

    kept, setup, spoilt = _try(copy) if copy else (None, None, [])
    if kept and setup and not spoilt:
        chosen = KioskContent(kept, setup, "last_good")
    else:
        chosen = choose_content(Library(), home)
    setup = chosen.setup
    for library in filter(None, (kept, own)):
        setup = with_pin_and_hours_of(library, setup)
    return KioskContent(chosen.library, setup, chosen.source, tuple(problems))


def next_best(content: KioskContent, error: FaroError, home: Path) -> KioskContent:
    """For content that passed its check and then failed in use. Its PIN and hours are kept."""
    folder, own = content.library.overlay, content.setup
    assert folder
    twin = distrust(folder, home)
    failed = (*content.failed, (twin or folder).name)
    chosen = choose_content(Library(), home)
    for copy in good_copies(home):
        if copy.name not in failed:
            kept, setup, _ = _try(copy)
            if kept and setup:
                chosen = KioskContent(kept, setup, "last_good")
                break
    return replace(
        chosen,
        setup=replace(chosen.setup, pin=own.pin, hours=own.hours, closed=own.closed),
        problems=(*content.problems, Problem(str(folder), None, str(error))),
        failed=failed,
    )


def _try(folder: Path) -> tuple[Library | None, KioskSetup | None, list[Problem]]:
    library = None
    try:
        library = Library(folder)
        problems = check_content(library)
        return library, None if problems else load_kiosk_setup(library), problems
    except FaroError as error:
        cause = str(error).removeprefix(f"{folder}: ")
    except Exception as error:  # whatever a file does to a reader, the exhibit must open
        cause = f"cannot be read: {error!r}"
    return library, None, [Problem(str(folder), None, cause)]
