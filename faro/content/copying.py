"""Copying the shipped content to a user's folder, without touching what is there."""

import os
from pathlib import Path

from faro.content.library import SHIPPED_CONFIG, YAML_SUFFIXES, Library, shipped_files
from faro.errors import FaroError


def copy_content(folder: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already."""
    files = shipped_files()
    copied = 0
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        library = Library(folder)
        for name, source in files.items():
            target = _place(library, folder, Path(name))
            if not os.path.lexists(target) and not _has_twin(library, Path(name)):
                _copy(source, target)
                copied += 1
    except (FileExistsError, NotADirectoryError) as error:
        raise FaroError(
            f"{error.filename}: a file is in the way of a folder; move it, or name another folder"
        ) from error
    except OSError as error:
        raise FaroError(f"{target}: cannot be written: {error.strerror}") from error
    return copied, len(files) - copied


def _place(library: Library, folder: Path, name: Path) -> Path:
    """As the user has spelt it, or a new `punters` would hide their `Punters`."""
    for part in name.parts:
        folder = library.find(folder, part) or folder / part
    return folder


def _has_twin(library: Library, name: Path) -> bool:
    """The user's `Pete.yml` stands for `pete.yaml`."""
    in_use = library.yaml_files(str(name.parent)).get(name.stem, SHIPPED_CONFIG)
    return name.suffix in YAML_SUFFIXES and not in_use.is_relative_to(SHIPPED_CONFIG)


def _copy(source: Path, target: Path) -> None:
    data = source.read_bytes()
    target.parent.mkdir(parents=True, exist_ok=True)
    stream = target.open("xb")
    try:
        with stream:
            stream.write(data)
    except BaseException:
        # A second run would take half a file for the user's own.
        target.unlink()
        raise
