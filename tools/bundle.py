"""Builds a folder that runs with no Python and no network: python -m tools.bundle [OUT].

It is for the kind of system that it is built on, and for Linux no older than that one.
"""

import argparse
import ast
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.licences import ROOT, Licences, Unlicensed
from tools.notices import Notices

_FONTS = ("fontpkg_abril_fatface", "fontpkg_atkinson_hyperlegible", "fontpkg_crimson_text")
# Imported by name or from C, which PyInstaller cannot see.
_UNSEEN = (
    "_cffi_backend",
    *(
        f"fontTools.ttLib.tables.{table}"
        for table in ("_c_m_a_p", "_m_a_x_p", "_h_e_a_d", "_h_h_e_a")
    ),
)
_UNUSED_MODULES = (
    *("numpy", "tkinter", "pytest", "setuptools", "pkg_resources", "readline", "_decimal"),
    *("ssl", "_ssl", "_bz2", "_lzma", "_uuid", "pygame._freetype", "pygame.freetype"),
    *(f"PIL.{part}" for part in ("_avif", "_webp", "_imagingft", "_imagingtk", "_imagingcms")),
    *(f"PIL.{part}" for part in ("_imagingmath", "_imagingmorph", "ImageTk", "ImageQt")),
    *(f"fontTools.{part}" for part in ("varLib", "misc.bezierTools")),
    # OpenSSL's digests, unless this Python was built without its own.
    *(("_hashlib",) if find_spec("_sha256") or find_spec("_sha2") else ()),
)
_UNUSED_FILES = (
    "freesansbold.ttf",
    # Every Linux has the C and C++ libraries, and its graphics drivers may need newer ones.
    *("libstdc++.so.6", "libgcc_s.so.1", "libmvec.so.1"),
    # Windows has had its own C library since Windows 10.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    # There, SDL loads a codec only when it meets that format. Vorbis is built into its mixer.
    *(f"lib{codec}*.dll" for codec in ("ogg", "opus", "tiff", "wavpack", "webp", "xmp")),
    *("freetype.dll", "portmidi.dll"),
)


def freeze(work: Path) -> list[Path]:
    """Makes `work/dist/faro`, and gives the files from which it was made."""
    # Commands and attractions are imported by name, which PyInstaller cannot see.
    modules = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("faro/**/*.py"))
    names = [".".join(m.parts) for m in modules if not m.name.startswith("__")]
    # The speech library finds its compiled parts by their folder, and not by importing them.
    speech = metadata.distribution("prismatoid").locate_file("prism/_native")
    options = [
        *("--name", "faro", "--log-level", "WARN", "--paths", str(ROOT)),
        *("--distpath", str(work / "dist"), "--workpath", str(work), "--specpath", str(work)),
        *(f"--add-data={ROOT / part}:faro/_data/{part}" for part in ("assets", "config")),
        f"--add-data={ROOT / 'faro/cli/report.html'}:faro/cli",
        f"--add-data={ROOT / 'faro/content/starter'}:faro/content/starter",
        *(f"--collect-data={font}" for font in _FONTS),
        f"--add-binary={speech}:prism/_native",
        *(f"--hidden-import={name}" for name in (*names, *_UNSEEN)),
        *(f"--exclude-module={name}" for name in _UNUSED_MODULES),
        *([] if sys.platform == "linux" else [f"--icon={ROOT / 'assets/art/icon.png'}"]),
    ]
    command = [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "faro/__main__.py")]
    if subprocess.run(command).returncode:
        sys.exit("PyInstaller failed; if it is missing, run: pip install --editable '.[bundle]'")
    inside = work / "dist/faro/_internal"
    twins = (file for file in inside.glob("pygame/*.dll") if (inside / file.name).exists())
    for file in {*twins, *filter(_is_unused, inside.rglob("*"))}:
        file.unlink()
    return [file for file in _sources(work) if not _is_unused(file)]


def _is_unused(file: Path) -> bool:
    return any(map(file.match, _UNUSED_FILES))


def _sources(work: Path) -> list[Path]:
    tables = (work / "faro" / f"{table}-00.toc" for table in ("COLLECT", "PYZ"))
    rows = (row for table in tables for row in ast.literal_eval(table.read_text("utf-8"))[-1])
    files = (Path(source) for _, source, _ in rows)
    # Links and namespace packages have no source, and what lies in `work` was made from the rest.
    return [file for file in files if file.is_absolute() and not file.is_relative_to(work)]


def add_extras(folder: Path) -> None:
    if sys.platform == "linux":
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
