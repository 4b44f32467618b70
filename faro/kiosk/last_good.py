"""A copy of each of the curator's files, as it was when it was last found good."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from faro.content.library import Library, same_bytes
from faro.errors import FaroError
from faro.store.disk import write_whole

LARGEST_COPY = 500 * 2**20  # bytes


def last_good(home: Path) -> Library | None:
    with suppress(FaroError):
        return next(map(Library, _copies(home)), None)
    return None


def keep_as_last_good(folder: Path, bad: Collection[str], home: Path, named: list[Path]) -> None:
    """A bad file keeps the copy that it has. If the disk refuses, the exhibit goes on without.

    `named` are files that the content names, and that may lie anywhere in its folder.
    """
    own = Library(folder)
    copy, *older = _copies(home) or [home / "last-good" / "content"]
    with suppress(OSError, FaroError):
        inside = (file for file in named if file.is_relative_to(folder.resolve()))
        files = {own.label(f): f for f in (*own.content_files(), *inside) if f.is_file()}
        good = {name: file for name, file in files.items() if name not in bad}
        if sum(file.stat().st_size for file in good.values()) > LARGEST_COPY:
            return
        copy.mkdir(parents=True, exist_ok=True)
        kept = Library(copy)
        for file in kept.own_files():
            if not own.find(folder, kept.label(file)):
                file.unlink()
        for name, file in good.items():
            if not same_bytes(file, target := kept.find(copy, name) or copy / name):
                write_whole(target, file.read_bytes())
        for other in older:
            shutil.rmtree(other)


def _copies(home: Path) -> list[Path]:
    """The latest first. Version 0.1 kept two, and perhaps an unfinished draft."""
    with suppress(OSError):
        copies = [c for c in (home / "last-good").iterdir() if c.is_dir() and c.name != "draft"]
        return sorted(copies, key=lambda copy: -copy.stat().st_mtime_ns)
    return []
