"""Copies of the curator's folder, as it was the last two times that it was found clean."""

import os
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from faro.content.library import SHIPPED_CONFIG, YAML_SUFFIXES

LARGEST_COPY = 500 * 2**20  # bytes
_COPIES = 2  # since the latest may hold a picture that fails only when it is drawn
_DRAFT = "draft"


def content_files(folder: Path) -> list[Path]:
    """Only what Faro would read, since the folder may hold anything else, even the home."""
    kinds = ["assets", *(kind.name for kind in SHIPPED_CONFIG.iterdir() if kind.is_dir())]
    files = [file for file in folder.glob("*") if file.suffix.lower() in YAML_SUFFIXES]
    files += [file for kind in kinds for file in (folder / kind).rglob("*")]
    return sorted(file for file in files if file.is_file())


def good_copies(home: Path) -> list[Path]:
    """The latest first."""
    with suppress(OSError):
        copies = [copy for copy in _shelf(home).iterdir() if copy.name != _DRAFT]
        return sorted(copies, key=lambda copy: -copy.stat().st_mtime_ns)
    return []


def keep_as_last_good(folder: Path, home: Path) -> bool:
    """Whether the copy is up to date. The old one stays until the new one is whole."""
    shelf = _shelf(home)
    try:
        files = [file.relative_to(folder) for file in content_files(folder)]
        if sum((folder / file).stat().st_size for file in files) > LARGEST_COPY:
            return False
        copy = shelf / _digest(folder, files)
        if not _holds(copy, files):
            for spoilt in (shelf / _DRAFT, copy):
                shutil.rmtree(spoilt, ignore_errors=True)
            (shelf / _DRAFT).mkdir(parents=True)
            for file in files:
                (shelf / _DRAFT / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / file, shelf / _DRAFT / file)
            (shelf / _DRAFT).rename(copy)
        others = [other for other in good_copies(home) if other != copy]
        if others:  # dated by them and not by the clock, which may have gone back
            _date(copy, others[0].stat().st_mtime + 2)
        for older in others[_COPIES - 1 :]:
            shutil.rmtree(older, ignore_errors=True)
    except OSError:
        shutil.rmtree(shelf / _DRAFT, ignore_errors=True)
        return False
    return True


def distrust(folder: Path, home: Path) -> Path | None:
    """The copy that holds just what this folder does, which now comes last and goes first."""
    with suppress(OSError):
        files = [file.relative_to(folder) for file in content_files(folder)]
        copy, copies = _shelf(home) / _digest(folder, files), good_copies(home)
        if copy in copies:
            with suppress(OSError):
                _date(copy, copies[-1].stat().st_mtime - 2)
            return copy
    return None


def _date(copy: Path, when: float) -> None:
    os.utime(copy, (when, when))


def _shelf(home: Path) -> Path:
    return home / "last-good"


def _holds(copy: Path, files: list[Path]) -> bool:
    """A copy is named for its contents, so one that a power cut has spoilt is made again."""
    try:
        return copy.is_dir() and _digest(copy, files) == copy.name
    except OSError:
        return False


def _digest(folder: Path, files: list[Path]) -> str:
    digest = sha256()
    for file in files:
        digest.update(bytes(file) + sha256((folder / file).read_bytes()).digest())
    return digest.hexdigest()[:16]
