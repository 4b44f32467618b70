"""Loading one map, and checking them all."""

import os
from functools import cache
from pathlib import Path

from faro.content.cloth import Cloth
from faro.content.library import Library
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
        file.name
        for folder in library.asset_folders
        for file in folder.glob("*.tmx")
        if file.is_file() and not file.name.startswith((".", "~"))
    }
    problems = (
        p for name in sorted(names) for p in problems_of(_read, library, library.asset(name))
    )
    # Maps may share a tileset, and so its faults.
    return list(dict.fromkeys(problems))


def _read(library: Library, file: Path) -> Cloth:
    has_own_assets = library.overlay and os.path.lexists(library.overlay / "assets")
    return _read_afresh(library, file) if has_own_assets else _shipped(file)


@cache
def _shipped(file: Path) -> Cloth:
    return _read_afresh(Library(), file)


def _read_afresh(library: Library, file: Path) -> Cloth:
    sources = Sources(library)
    flat = flatten(sources.document(file, "map"), sources)
    cloth = furnish(read_figures(flat), flat, file.stem, sources)
    if sources.problems:
        raise ContentError(in_order(sources.problems))
    return cloth
