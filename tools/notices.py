"""Fetching the licence texts that wheels leave out: from pygame-ce's source, Debian or conda."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cached_property
from importlib import metadata
from pathlib import Path

_PYTHON = Path(sys.base_prefix)
_PYTHONS_TEXTS = ("LICENSE.txt", "Doc/html/license.html")


class Notices:
    """Each method gives nothing where its source cannot be had."""

    def __init__(self, work: Path, share: Path | None = None, python: Path = _PYTHON) -> None:
        self._work, self._python = work, python
        # Wine would show its host's /usr/share, which Windows does not have.
        self._share = share or (Path("/usr/share") if sys.platform == "linux" else work)

    def of_pygame(self, name: str) -> list[Path]:
        return [file for file in self._pygames if file.name == f"LICENSE.{name}.txt"]

    def of_debian(self, package: str) -> list[Path]:
        """Its copyright file, installed or not."""
        name = f"doc/{package}/copyright"
        found = list(self._share.glob(name))
        return found or list(self._unpacked(package).glob(f"usr/share/{name}"))

    def of_python(self, words: str) -> list[Path]:
        """Those of a Windows Python's own texts that have these words."""
        files = filter(Path.is_file, (self._python / name for name in _PYTHONS_TEXTS))
        return [file for file in files if words.encode() in file.read_bytes()]

    def referred_to_by(self, notices: list[Path]) -> list[Path]:
        """The common licences to which these only point."""
        text = "".join(file.read_text(encoding="utf-8", errors="replace") for file in notices)
        names = set(re.findall(r"common-licenses/([\w.+-]*\w)", text))
        if re.search(r"LESSER GENERAL PUBLIC LICENSE\s+Version 3", text):
            names.add("GPL-3")  # to which it is a list of amendments
        common = (self._share / "common-licenses" / name for name in sorted(names))
        return list(filter(Path.is_file, common))

    def of_system(self, library: Path) -> list[Path]:
        """Those of the conda or Debian package that installed this very file."""
        for listing in self._python.glob("conda-meta/*.json"):
            conda = json.loads(listing.read_bytes())
            if library in (self._python / file for file in conda["files"]):
                texts = Path(conda["extracted_package_dir"], "info/licenses").rglob("*")
                return sorted(filter(Path.is_file, texts))
        for line in _output("dpkg", "--search", f"*/{library.name}").splitlines():
            package, _, path = line.partition(": ")
            if Path(path).resolve() == library.resolve():
                return self.of_debian(package.split(":")[0])
        return []

    @cached_property
    def _pygames(self) -> list[Path]:
        # pip unpacks a source and then asks its build tools about it, which fails without SDL's
        # headers. The unpacked files are all that is wanted, and --no-clean keeps them.
        (folder := self._work / "pygame-source").mkdir()
        _output(
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--no-clean"),
            *("--no-build-isolation", "--no-binary", "pygame-ce"),
            f"pygame-ce=={metadata.version('pygame-ce')}",
            folder=folder,
        )
        return sorted(folder.glob("*/*/docs/licenses/*"))

    def _unpacked(self, package: str) -> Path:
        """Nothing is installed, so this needs no root."""
        folder = self._work / package
        if not folder.exists():
            folder.mkdir()
            _output("apt-get", "download", package, folder=folder)
            for archive in folder.glob("*.deb"):
                _output("dpkg-deb", "--extract", archive.name, ".", folder=folder)
        return folder


def _output(*command: str, folder: Path | None = None) -> str:
    if not shutil.which(command[0]):
        return ""
    environment = os.environ | ({"TMPDIR": str(folder)} if folder else {})
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    return done.stdout.decode(errors="replace")
