"""Builds a folder that runs with no Python and no network: python -m tools.bundle [OUT].

It is for the kind of system that it is built on, and for Linux no older than that one.
"""

import argparse
import ast
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.licences import ROOT, Licences, Unlicensed
from tools.notices import Notices

_FONTS = ("fontpkg_abril_fatface", "fontpkg_crimson_text")
_UNUSED_MODULES = (
    *("numpy", "PIL", "tkinter", "pytest", "setuptools", "pkg_resources", "readline"),
    *("ssl", "_ssl", "_bz2", "_lzma", "_uuid", "pygame._freetype", "pygame.freetype"),
    # OpenSSL's digests, unless this Python was built without its own.
    *(("_hashlib",) if find_spec("_sha256") or find_spec("_sha2") else ()),
)
# Every Linux has the compiler's libraries, and its graphics drivers may need newer ones than ours.
_UNUSED_FILES = ("libstdc++.so.6", "libgcc_s.so.1", "freesansbold.ttf")


def freeze(work: Path) -> list[Path]:
    """Makes `work/dist/faro`, and gives the files from which it was made."""
    # Commands and attractions are imported by name, which PyInstaller cannot see.
    modules = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("faro/**/*.py"))
    names = [".".join(m.parts) for m in modules if not m.name.startswith("__")]
    options = [
        *("--name", "faro", "--log-level", "WARN", "--paths", str(ROOT)),
        *("--distpath", str(work / "dist"), "--workpath", str(work), "--specpath", str(work)),
        *(f"--add-data={ROOT / part}:faro/_data/{part}" for part in ("assets", "config")),
        *(f"--collect-data={font}" for font in _FONTS),
        *(f"--hidden-import={name}" for name in names),
        *(f"--exclude-module={name}" for name in _UNUSED_MODULES),
        *([] if sys.platform == "linux" else [f"--icon={ROOT / 'assets/art/icon.png'}"]),
    ]
    command = [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "faro/__main__.py")]
    if subprocess.run(command).returncode:
        sys.exit("PyInstaller failed; if it is missing, run: pip install --editable '.[bundle]'")
    for name in _UNUSED_FILES:
        for file in list((work / "dist").rglob(name)):
            file.unlink()
    return [file for file in _sources(work) if file.name not in _UNUSED_FILES]


def _sources(work: Path) -> list[Path]:
    tables = (work / "faro" / f"{table}-00.toc" for table in ("COLLECT", "PYZ"))
    rows = (row for table in tables for row in ast.literal_eval(table.read_text("utf-8"))[-1])
    files = (Path(source) for _, source, _ in rows)
    # Links and namespace packages have no source, and what lies in `work` was made from the rest.
    return [file for file in files if file.is_absolute() and not file.is_relative_to(work)]


def add_extras(folder: Path) -> None:
    shutil.copy(ROOT / "assets/art/icon.png", folder / "faro.png")
    for extra in ("faro.desktop", "kiosk/faro-kiosk.service"):
        shutil.copy(ROOT / "assets" / extra, folder)
    shutil.copytree(ROOT / "docs", folder / "manual")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "dist")
    parser.add_argument(
        "--licences",
        type=Path,
        metavar="DIR",
        help="licence texts of your own finding, as NAME.txt",
    )
    args = parser.parse_args()
    folder = args.out.resolve() / "faro"
    if folder.exists() and not (folder / "_internal").is_dir():
        sys.exit(f"{folder} is not an earlier build, so it is left alone; name another folder")
    with TemporaryDirectory() as temporary:
        work = Path(temporary).resolve()
        sources, built = freeze(work), work / "dist" / "faro"
        try:
            Licences(Notices(work), args.licences).write(sources, built / "licences")
        except Unlicensed as error:
            sys.exit(str(error))
        add_extras(built)
        if folder.exists():
            shutil.rmtree(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built, folder)
    print(f"Copy {folder} to the other machine, and run faro inside it.")


if __name__ == "__main__":
    main()
