"""Builds a folder that runs with no Python and no network: python -m tools.bundle [OUT].

It is for the kind of system that it is built on, and for Linux no older than that one.
"""

import argparse
import ast
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
_FONTS = ("fontpkg_abril_fatface", "fontpkg_crimson_text")
_LEFT_OUT = ("numpy", "PIL", "tkinter", "pytest", "setuptools", "pkg_resources", "readline")
_LICENCE_WORDS = ("licen", "copying", "ofl", "lgpl", "notice")


def freeze(out: Path, work: Path) -> None:
    # Commands and attractions are imported by name, which PyInstaller cannot see.
    modules = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("faro/**/*.py"))
    names = [".".join(m.parts) for m in modules if not m.name.startswith("__")]
    options = [
        *("--name", "faro", "--noconfirm", "--log-level", "WARN", "--paths", str(ROOT)),
        *("--distpath", str(out), "--workpath", str(work), "--specpath", str(work)),
        *(f"--add-data={ROOT / part}:faro/_data/{part}" for part in ("assets", "config")),
        *(f"--collect-data={font}" for font in _FONTS),
        *(f"--hidden-import={name}" for name in names),
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
        *([] if sys.platform == "linux" else [f"--icon={ROOT / 'assets/art/icon.png'}"]),
    ]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, ROOT / "faro/__main__.py"], check=True
    )


def needed_by(name: str) -> Iterator[metadata.Distribution]:
    for text in metadata.requires(name) or ():
        requirement = Requirement(text)
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield metadata.distribution(requirement.name)
            yield from needed_by(requirement.name)


def copy_licences(folder: Path, work: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "faro.txt")
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
    shutil.copy(next(file for file in python if file.exists()), folder / "python.txt")
    for package in (*needed_by("faro-game"), metadata.distribution("pyinstaller")):
        files = [
            file
            for file in package.files or ()
            if any(word in file.name.lower() for word in _LICENCE_WORDS) and ".py" not in file.name
        ]
        (own := folder / package.name).mkdir(exist_ok=True)
        for file in files:
            shutil.copy(str(file.locate()), own)
        # Some wheels state their licence only here.
        (own / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
    (folder / "pygame-ce" / "LIBRARIES.txt").write_text(_pygames_libraries(), encoding="utf-8")
    for notice in _system_notices(work):
        shutil.copy(notice, folder / f"system-{notice.parent.name}.txt")


def _pygames_libraries() -> str:
    """pygame-ce's wheel carries these without their notices, so they are named here."""
    files = metadata.files("pygame-ce") or ()
    names = sorted(f.name for f in files if ".libs" in f.parts[0] or f.suffix in (".dll", ".dylib"))
    heading = "pygame-ce brings these. Their licences are in docs/licenses in its source."
    return "\n".join((heading, "", *names, ""))


def _system_notices(work: Path) -> set[Path]:
    """On Debian and its kin, the notices of the system's libraries that were bundled."""
    if not shutil.which("dpkg"):
        return set()
    (collected,) = ast.literal_eval((work / "faro" / "COLLECT-00.toc").read_text())
    libraries = [Path(source) for _, source, kind in collected if kind == "BINARY"]
    patterns = [f"*/{file.name}" for file in libraries if file.parts[1] in ("lib", "usr")]
    owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout
    notices = (
        Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.splitlines()
    )
    return {notice for notice in notices if notice.exists()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "dist")
    folder = parser.parse_args().out.resolve() / "faro"
    with TemporaryDirectory() as work:
        freeze(folder.parent, Path(work))
        copy_licences(folder / "licences", Path(work))
    shutil.copy(ROOT / "assets/art/icon.png", folder / "faro.png")
    for extra in ("faro.desktop", "kiosk/faro-kiosk.service"):
        shutil.copy(ROOT / "assets" / extra, folder)
    shutil.copytree(ROOT / "docs", folder / "manual")
    print(f"Copy {folder} to the other machine, and run faro inside it.")


if __name__ == "__main__":
    main()
