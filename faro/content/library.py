"""Finding a content file: in the user's folder if it is there, else among the shipped ones."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from faro.errors import FaroError

_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
SHIPPED_CONFIG = _SHIPPED / "config"
SHIPPED_ASSETS = _SHIPPED / "assets"
REDUCED_ASSETS = SHIPPED_ASSETS / "reduced"  # half-size copies, which are not for editing
YAML_SUFFIXES = (".yaml", ".yml")
MOST_FILES = 5000
_FOR_THE_SYSTEM = (".desktop", ".service")  # among the assets, but not content
_HIDDEN = (".", "~", "__")  # editors' and archivers' own files


class Library:
    """The shipped content, with a user's folder laid over it file by file.

    That folder holds what `config/` holds, and `assets/` inside it.
    """

    def __init__(self, overlay: Path | None = None) -> None:
        if overlay:
            _require_folder(overlay)
        self.overlay = overlay.resolve() if overlay else None

    @property
    def asset_folders(self) -> list[Path]:
        """The user's own comes first."""
        return [self.overlay / "assets", SHIPPED_ASSETS] if self.overlay else [SHIPPED_ASSETS]

    def asset(self, name: str) -> Path:
        """The file for a name such as `art/copper.png`."""
        if self.overlay and (own := self.overlay / "assets" / name).is_file():
            return own
        return SHIPPED_ASSETS / name

    def yaml_files(self, folder: str = "") -> dict[str, Path]:
        """The YAML files of a folder such as `punters`, by their lower-case stems."""
        found: dict[str, Path] = {}
        for root in filter(None, (SHIPPED_CONFIG, self.overlay)):
            for file in (_shipped_in if root is SHIPPED_CONFIG else _all_in)(root / folder):
                if file.suffix.lower() in YAML_SUFFIXES and not file.name.startswith(_HIDDEN):
                    found[file.stem.lower()] = file
        return dict(sorted(found.items()))

    def own_files(self) -> list[Path]:
        """Every file in the user's folder."""
        files = list(islice(_files_under(self.overlay), MOST_FILES + 1)) if self.overlay else []
        if len(files) > MOST_FILES:
            raise FaroError(
                f"{self.overlay}: there are more than {MOST_FILES:,} files in this folder; "
                "name one made by 'faro init'"
            )
        return files

    def label(self, file: Path) -> str:
        """A file's name for a message: short if it is content, else as the user gave it."""
        for root in filter(None, (self.overlay, SHIPPED_CONFIG)):
            if file.is_relative_to(root):
                return file.relative_to(root).as_posix()
        if file.is_relative_to(SHIPPED_ASSETS):
            return file.relative_to(_SHIPPED).as_posix()
        return str(file)


@cache
def shipped_files() -> dict[str, Path]:
    """Each shipped file, by the name that would replace it in a user's folder."""
    return {
        prefix + file.relative_to(root).as_posix(): file
        for prefix, root in (("", SHIPPED_CONFIG), ("assets/", SHIPPED_ASSETS))
        for file in _files_under(root)
        if not file.is_relative_to(REDUCED_ASSETS) and file.suffix not in _FOR_THE_SYSTEM
    }


def _all_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*"))


_shipped_in = cache(_all_in)


def _files_under(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith(_HIDDEN))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith(_HIDDEN))


def _require_folder(folder: Path) -> None:
    try:
        next(folder.iterdir(), None)
    except FileNotFoundError:
        raise FaroError(f"{folder}: no such folder; make one with 'faro init {folder}'") from None
    except NotADirectoryError:
        raise FaroError(f"{folder}: this is a file; name the content folder itself") from None
    except OSError as error:
        raise FaroError(f"{folder}: cannot be read: {error.strerror}") from None
