"""Finding a content file: in the user's folder if it is there, else among the shipped ones."""

from pathlib import Path

from faro.errors import FaroError

_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
SHIPPED_CONFIG = _SHIPPED / "config"
SHIPPED_ASSETS = _SHIPPED / "assets"
YAML_SUFFIXES = (".yaml", ".yml")


class Library:
    """The shipped content, with a user's folder laid over it file by file.

    That folder holds what `config/` holds, and `assets/` inside it.
    """

    def __init__(self, overlay: Path | None = None) -> None:
        if overlay and not overlay.is_dir():
            raise FaroError(f"{overlay}: no such folder; make one with 'faro init {overlay}'")
        self.overlay = overlay.resolve() if overlay else None

    def asset(self, name: str) -> Path:
        """The file for a name such as `art/copper.png`."""
        if self.overlay and (own := self.overlay / "assets" / name).is_file():
            return own
        return SHIPPED_ASSETS / name

    def yaml_files(self, folder: str = "") -> dict[str, Path]:
        """The YAML files of a folder such as `punters`, by their lower-case stems."""
        found: dict[str, Path] = {}
        for root in filter(None, (SHIPPED_CONFIG, self.overlay)):
            for file in sorted((root / folder).glob("*")):
                if file.suffix.lower() in YAML_SUFFIXES and not file.name.startswith((".", "~")):
                    found[file.stem.lower()] = file
        return dict(sorted(found.items()))

    def label(self, file: Path) -> str:
        """A file's name for a message: short if it is content, else as the user gave it."""
        for root in filter(None, (self.overlay, SHIPPED_CONFIG)):
            if file.is_relative_to(root):
                return file.relative_to(root).as_posix()
        if file.is_relative_to(SHIPPED_ASSETS):
            return file.relative_to(_SHIPPED).as_posix()
        return str(file)
