"""Loading one map, and checking them all."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from faro.content.cloth import Cloth, screen_of
from faro.content.library import Library, caseless
from faro.content.problems import ContentError, Problem, in_order, problems_of
from faro.content.tiled.figures import read_figures
from faro.content.tiled.flatten import flatten
from faro.content.tiled.meaning import furnish
from faro.content.tiled.sources import Sources


def load_cloth(library: Library, name: str = "table") -> Cloth:
    """Reads `assets/NAME.tmx`, or raises a `ContentError` with all that is wrong with it."""
    return _read(library, library.asset(f"{name}.tmx"))


def check_maps(library: Library) -> list[Problem]:
    """Every problem of every map, shipped or the user's own."""
    names = {
        caseless(file.name)
        for folder in library.asset_folders
        for file in library.files_in(folder)
        if file.suffix.lower() == ".tmx" and file.is_file()
    }
    problems = (
        p for name in sorted(names) for p in problems_of(_read, library, library.asset(name))
    )
    # Maps may share a tileset, and so its faults.
    return list(dict.fromkeys(problems))


def _read(library: Library, file: Path) -> Cloth:
    has_own_assets = len(library.asset_folders) > 1
    return _read_afresh(library, file) if has_own_assets else _shipped(file)


@cache
def _shipped(file: Path) -> Cloth:
    return _read_afresh(Library(), file)


def _read_afresh(library: Library, file: Path) -> Cloth:
    sources = Sources(library)
    flat = flatten(sources.document(file, "map"), sources)
    cloth = furnish(read_figures(flat), flat, file.stem.lower(), sources)
    if sources.problems:
        raise ContentError(in_order(sources.problems))
    return replace(cloth, screen=screen_of(file.stem))
