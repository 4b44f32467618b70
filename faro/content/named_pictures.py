"""Finding the picture that a punter, a house or a gallery panel names."""

import os
from difflib import get_close_matches
from pathlib import Path

from faro.content.images import PICTURE_SUFFIXES, image_size
from faro.content.library import SHIPPED_ASSETS, YAML_SUFFIXES, Library
from faro.content.reader import Value, fold
from faro.content.reader.spelling import quoted
from faro.errors import FaroError
from faro.punters.profile import STRANGER


def read_portrait(library: Library, value: Value) -> str:
    return read_picture(library, value, "art/portraits", STRANGER)


def read_picture(library: Library, value: Value, shelf: str, default: str) -> str:
    return value.convert(
        lambda written: find_picture(library, value.folder, shelf, written), default, default
    )


def find_picture(library: Library, beside: Path, shelf: str, written: str) -> str:
    """An asset's name, or else a whole path. A user's own picture comes before a shipped one.

    Windows hides a file's ending and ignores its letter case, so neither is needed. `shelf` is
    the folder of the assets in which such pictures are kept.
    """
    path = Path(written.replace("\\", "/"))
    names = [fold(path.name).removesuffix(".") + suffix for suffix in ("", *PICTURE_SUFFIXES)]
    assets = library.asset_folders
    shelves = [root / shelf for root in assets]
    elsewhere = [folder for root in assets for folder in (root, root.parent)]
    for folder in (beside, *shelves, *elsewhere):
        for file in _files_named(folder / path.parent, names):
            if file.suffix.lower() not in PICTURE_SUFFIXES:
                _require_picture(file, written)
            file = Path(os.path.normpath(file))
            home = next((root for root in assets if file.is_relative_to(root)), None)
            return (file.relative_to(home) if home else file.resolve()).as_posix()
    shipped = [file.stem for file in (SHIPPED_ASSETS / shelf).glob("*.*")]
    if not path.suffix and (near := get_close_matches(fold(written[:100]), shipped, n=1)):
        raise FaroError(f"unknown picture {quoted(written)}; did you mean '{near[0]}'?")
    raise FaroError(
        f"there is no PNG or JPEG picture {quoted(written)}; "
        f"put one beside this file, or in assets/{shelf}"
    )


def _files_named(folder: Path, names: list[str]) -> list[Path]:
    try:
        named = sorted(file for file in folder.iterdir() if fold(file.name) in names)
        return [f for f in named if f.suffix.lower() not in YAML_SUFFIXES and f.is_file()]
    except (OSError, ValueError):
        return []


def _require_picture(file: Path, written: str) -> None:
    try:
        image_size(file)
    except FaroError as error:
        raise FaroError(f"the picture {quoted(written)} {error}") from error
