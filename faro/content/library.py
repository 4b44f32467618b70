"""Finding a content file: in the user's folder if it is there, else among the shipped ones."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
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
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MOST_FILES = 5000
_FOR_THE_SYSTEM = (".desktop", ".service")  # among the assets, but not content
# What operating systems, file servers, archivers and editors leave behind.
_LITTER = re.compile(
    r"(\.|~|__).*|.*~|#.*#|4913|icon[\r\uf00d_]?|(eh)?thumbs\.db|desktop\.ini|@eadir"
    r"|\$recycle\.bin|system volume information|lost\+found"
    r"|.*(\.(bak|old|orig|save|swp|tmp|lnk|part|crdownload)|zone\.identifier)",
    re.IGNORECASE | re.DOTALL,
)


class Library:
    """The shipped content, with a user's folder laid over it file by file.

    That folder holds what `config/` holds, and `assets/` inside it. Names match in any letter case
    and Unicode form, since the folder may have been made on another system.
    """

    def __init__(self, overlay: Path | None = None) -> None:
        if overlay:
            _require_folder(overlay)
        self.overlay = overlay.resolve() if overlay else None
        self._stand_ins: dict[Path, Path | None] = {}

    def replace(self, file: Path, stand_in: Path | None) -> None:
        """From now on the file is read from another, or with None is as if it were not there."""
        self._stand_ins[file] = stand_in

    def is_replaced(self, file: Path) -> bool:
        return file in self._stand_ins

    def source(self, file: Path) -> Path:
        """What to read for a file. One that `faro init` copied, unchanged, is the shipped one."""
        source = self._stand_ins.get(file) or file
        shipped = self.shipped_twin(file)
        return shipped if shipped and same_bytes(source, shipped) else source

    def is_own(self, file: Path) -> bool:
        """Whether what is read for the file is the user's work."""
        return not is_shipped(self.source(file))

    def shipped_twin(self, file: Path) -> Path | None:
        """The shipped file that one of the user's takes the place of."""
        if not (self.overlay and file.is_relative_to(self.overlay)):
            return None
        return _shipped_by_name().get(re.sub(r"\.yml$", ".yaml", caseless(self.label(file))))

    @property
    def asset_folders(self) -> list[Path]:
        """The user's own comes first."""
        own = self.overlay and self.find(self.overlay, "assets")
        return [own, SHIPPED_ASSETS] if own else [SHIPPED_ASSETS]

    def asset(self, name: str) -> Path:
        """The file for a name such as `art/copper.png`, or for a whole path."""
        if self.overlay and not Path(name).is_absolute():
            for root in self.asset_folders:
                if (file := self.find(root, name)) and file.is_file():
                    return file
        return SHIPPED_ASSETS / name

    def find(self, folder: Path, name: str) -> Path | None:
        """The file or folder, as the disk spells it, that a path from this folder means."""
        for part in Path(name.replace("\\", "/")).parts:
            if part == ".." or Path(part).anchor:
                folder = Path(os.path.normpath(folder / part))
                continue
            wanted = caseless(part)
            names = [n for n in _names_in(folder) if caseless(n) == wanted]
            matches = self._in_use(folder / n for n in sorted(names, key=part.__ne__))
            if not matches:
                # Windows has short names, and a folder may be open to us but not to listing.
                if names or not os.path.exists(folder / part):  # noqa: PTH110 (Path's own raises)
                    return None
                matches = [folder / part]
            folder = matches[0]
        return folder

    def files_in(self, root: Path, folder: str = "") -> list[Path]:
        found = self.find(root, folder)
        return self._in_use(_entries(found)) if found else []

    def yaml_files(self, folder: str = "") -> dict[str, Path]:
        """The YAML files of a folder such as `punters`, by their lower-case stems."""
        own = self.files_in(self.overlay, folder) if self.overlay else []
        files = *self._in_use(_shipped_in(folder)), *own
        found = {f.stem.lower(): f for f in files if f.suffix.lower() in YAML_SUFFIXES}
        return dict(sorted(found.items()))

    def left_out(self, folder: str) -> list[str]:
        """The stems of the files there that nothing stands in for. A list may still name them."""
        stems = {
            file.stem.lower() for file in self._stand_ins if file.parent.name.lower() == folder
        }
        return sorted(stems - self.yaml_files(folder).keys())

    def own_files(self) -> list[Path]:
        """Every file in the user's folder."""
        return self._counted(_files_under(self.overlay)) if self.overlay else []

    def content_files(self) -> list[Path]:
        """Those in the places that Faro reads, since the folder may hold anything else."""
        kinds = {"fonts", *(name.split("/")[0] for name in shipped_files() if "/" in name)}
        top = _entries(self.overlay) if self.overlay else []
        folders = (folder for folder in top if caseless(folder.name) in kinds)
        within = self._counted(file for folder in folders for file in _files_under(folder))
        loose = (file for file in top if file.suffix.lower() in (*YAML_SUFFIXES, *FONT_SUFFIXES))
        return [*self._in_use(loose), *within]

    def label(self, file: Path) -> str:
        """A file's name for a message: short if it is content, else as the user gave it."""
        for root in filter(None, (self.overlay, SHIPPED_CONFIG)):
            if file.is_relative_to(root):
                return file.relative_to(root).as_posix()
        if file.is_relative_to(SHIPPED_ASSETS):
            return file.relative_to(_SHIPPED).as_posix()
        return str(file)

    def _in_use(self, files: Iterable[Path]) -> list[Path]:
        return [file for file in files if self._stand_ins.get(file, file)]

    def _counted(self, files: Iterable[Path]) -> list[Path]:
        files = list(islice(files, MOST_FILES + 1))
        if len(files) > MOST_FILES:
            raise FaroError(
                f"{self.overlay}: there are more than {MOST_FILES:,} files in this folder; "
                "name one made by 'faro init'"
            )
        return self._in_use(files)


def caseless(name: str) -> str:
    """One form for a name in any letter case, with its accents joined or apart."""
    return unicodedata.normalize("NFC", name.casefold())


def is_shipped(file: Path) -> bool:
    return str(file).startswith((f"{SHIPPED_CONFIG}{os.sep}", f"{SHIPPED_ASSETS}{os.sep}"))


def same_bytes(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.stat().st_size == other.stat().st_size and one.read_bytes() == other.read_bytes()
    return False


@cache
def shipped_files() -> dict[str, Path]:
    """Each shipped file, by the name that would replace it in a user's folder."""
    return {
        prefix + file.relative_to(root).as_posix(): file
        for prefix, root in (("", SHIPPED_CONFIG), ("assets/", SHIPPED_ASSETS))
        for file in _files_under(root)
        if not file.is_relative_to(REDUCED_ASSETS) and file.suffix not in _FOR_THE_SYSTEM
    }


@cache
def _shipped_by_name() -> dict[str, Path]:
    return {caseless(name): file for name, file in shipped_files().items()}


@cache
def _shipped_in(folder: str) -> list[Path]:
    return _entries(SHIPPED_CONFIG / folder)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (most of the names are not wanted)
    except (OSError, ValueError):
        return []


def _entries(folder: Path) -> list[Path]:
    return [folder / name for name in _kept(_names_in(folder))]


def _kept(names: list[str]) -> list[str]:
    return sorted(name for name in names if not _LITTER.fullmatch(name))


def _files_under(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = _kept(folders)
        yield from (Path(folder, name) for name in _kept(names))


def _require_folder(folder: Path) -> None:
    try:
        if folder.is_file():  # which Windows would call an invalid name
            raise NotADirectoryError
        next(folder.iterdir(), None)
    except FileNotFoundError:
        raise FaroError(
            f"{folder}: no such folder; check its name, or make one with 'faro init {folder}'"
        ) from None
    except NotADirectoryError:
        raise FaroError(f"{folder}: this is a file; name the content folder itself") from None
    except OSError as error:
        raise FaroError(f"{folder}: cannot be read: {error.strerror}") from None
