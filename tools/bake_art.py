"""Bake the pictures under assets/art: python -m tools.bake_art [NAME...]."""

import argparse
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from PIL import Image

from tools import art
from tools.art.courts import COURTS
from tools.art.palette import quantised
from tools.art.sheet import Painters

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "art"
_MODULES = [import_module(f"tools.art.{module.name}") for module in iter_modules(art.__path__)]
PAINTERS: Painters = {
    name: painter
    for module in _MODULES
    for name, painter in getattr(module, "PAINTERS", {}).items()
}
# The big PNGs take a palette: the first entry that their name starts with gives its size.
PALETTES = {
    **{f"cards/{rank}": 128 for rank in COURTS},
    "cards/": 32,
    "brace/": 96,
    "climax/b": 128,
    "hands/": 64,
    "poses/": 112,
    "keepsakes/": 128,
    "signs/": 192,
    "layout": 48,
    "portraits/": 96,
    "keeper": 192,
    "tiger": 192,
}


def matching(name: str) -> list[str]:
    """The files that a name stands for: a file, with or without its suffix, or a folder."""
    prefixes = (f"{name}.", f"{name.rstrip('/')}/")
    return [file for file in PAINTERS if file == name or file.startswith(prefixes)]


def save(image: Image.Image, file: str, folder: Path) -> None:
    path = folder / file
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".jpg":
        image.convert("RGB").save(path, quality=82, optimize=True)
        return
    colours = next((count for start, count in PALETTES.items() if file.startswith(start)), None)
    (quantised(image, colours) if colours else image).save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a file or folder; default: all")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to bake into")
    options = parser.parse_args()
    for name in options.names:
        if not matching(name):
            parser.error(f"no picture or folder is called {name!r}")
    for file in [file for name in options.names for file in matching(name)] or PAINTERS:
        save(PAINTERS[file](), file, options.out)
        print(file)


if __name__ == "__main__":
    main()
