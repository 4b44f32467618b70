"""Finding the picture that a punter, a house or a gallery panel names."""

from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from faro.content.images import PICTURE_SUFFIXES, picture_size
from faro.content.library import SHIPPED_ASSETS, YAML_SUFFIXES, Library
from faro.content.reader import Value, fold
from faro.content.reader.spelling import quoted
from faro.errors import FaroError
from faro.punters.profile import STRANGER


def read_portrait(library: Library, value: Value) -> str:
    return named_picture(library, value, "art/portraits", STRANGER)


def named_picture(library: Library, value: Value, shelf: str, default: str | None = None) -> str:
    return value.convert(lambda name: _find(library, value.folder, shelf, name), "", default)


def _find(library: Library, beside: Path, shelf: str, written: str) -> str:
    """An asset's name, or else a whole path. A user's own picture comes before a shipped one.

    Windows hides a file's ending and ignores its letter case, so neither is needed. `shelf` is
    the folder of the assets in which such pictures are kept.
    """
    path = PurePosixPath(written.replace("\\", "/"))
    names = [fold(path.name).removesuffix(".") + suffix for suffix in ("", *PICTURE_SUFFIXES)]
    assets = library.asset_folders
    shelves = [library.find(root, shelf) for root in assets]
    elsewhere = *assets[:-1], library.overlay, SHIPPED_ASSETS, SHIPPED_ASSETS.parent
    for folder in filter(None, (beside.absolute(), *shelves, *elsewhere)):
        for file in library.files_in(folder, str(path.parent)):
            named = fold(file.name) in names and file.suffix.lower() not in YAML_SUFFIXES
            if named and file.is_file():
                home = next((root for root in assets if file.is_relative_to(root)), None)
                name = (file.relative_to(home) if home else file).as_posix()
                require_picture(library, library.asset(name), quoted(written))
                return name
    shipped = [file.stem for file in (SHIPPED_ASSETS / shelf).glob("*.*")]
    if not path.suffix and (near := get_close_matches(fold(written[:100]), shipped, n=1)):
        raise FaroError(f"unknown picture {quoted(written)}; did you mean '{near[0]}'?")
    raise FaroError(
        f"there is no PNG or JPEG picture {quoted(written)}; "
        f"put one beside this file, or in assets/{shelf}"
    )


def require_picture(library: Library, file: Path, name: str) -> None:
    if library.is_own(file) or file.suffix not in PICTURE_SUFFIXES:
        try:
            picture_size(library.source(file))
        except FaroError as error:
            raise FaroError(f"the picture {name} {error}") from error
