"""Copying the shipped content to a user's folder, without touching what is there."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from faro.content.library import SHIPPED_CONFIG, YAML_SUFFIXES, Library, shipped_files
from faro.errors import FaroError

_EXAMPLES = Path(__file__).with_name("starter")
_SETTING = re.compile(r"(?m)^(?= *\w+: +(?!none\b)\S)")
_HOW_TO = "# A line that starts with # is not read, and its default holds. To use it, delete the #."


def copy_content(folder: Path, starter: bool = False) -> tuple[int, int]:
    """How many files were copied, and how many were there already."""
    files = _starter() if starter else shipped_files()
    copied = 0
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        library = Library(folder)
        for name, source in files.items():
            target = _place(library, folder, Path(name))
            if not os.path.lexists(target) and not _has_twin(library, Path(name)):
                _write(source if isinstance(source, bytes) else source.read_bytes(), target)
                copied += 1
    except (FileExistsError, NotADirectoryError) as error:
        raise FaroError(
            f"{error.filename}: a file is in the way of a folder; move it, or name another folder"
        ) from error
    except OSError as error:
        raise FaroError(f"{target}: cannot be written: {error.strerror}") from error
    return copied, len(files) - copied


def _starter() -> Mapping[str, Path | bytes]:
    """The shipped `kiosk.yaml` with its values as comments, so that later defaults arrive."""
    heading, rest = shipped_files()["kiosk.yaml"].read_text(encoding="utf-8").split("\n", 1)
    rest = _SETTING.sub("#", rest).replace("#company: pete, avery", "company: sam, pete  ")
    examples = {f.relative_to(_EXAMPLES).as_posix(): f for f in _EXAMPLES.rglob("*.yaml")}
    return {"kiosk.yaml": f"{heading}\n{_HOW_TO}\n{rest}".encode(), **examples}


def _place(library: Library, folder: Path, name: Path) -> Path:
    """As the user has spelt it, or a new `punters` would hide their `Punters`."""
    for part in name.parts:
        folder = library.find(folder, part) or folder / part
    return folder


def _has_twin(library: Library, name: Path) -> bool:
    """The user's `Pete.yml` stands for `pete.yaml`."""
    in_use = library.yaml_files(str(name.parent)).get(name.stem, SHIPPED_CONFIG)
    return name.suffix in YAML_SUFFIXES and not in_use.is_relative_to(SHIPPED_CONFIG)


def _write(data: bytes, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    stream = target.open("xb")
    try:
        with stream:
            stream.write(data)
    except BaseException:
        # A second run would take half a file for the user's own.
        target.unlink()
        raise
