"""Fetching the licence texts that wheels leave out: from pygame-ce's source, and from Debian."""

import os
import re
import shutil
import subprocess
import sys
from functools import cached_property
from importlib import metadata
from pathlib import Path


class Notices:
    """Each method gives nothing where its source cannot be had."""

    def __init__(self, work: Path, share: Path = Path("/usr/share")) -> None:
        self._work, self._share = work, share

    def of_pygame(self, name: str) -> list[Path]:
        return [file for file in self._pygames if file.name == f"LICENSE.{name}.txt"]

    def of_debian(self, package: str) -> list[Path]:
        """Its copyright file, installed or not. The name may hold a `*`."""
        name = f"doc/{package}/copyright"
        found = sorted(self._share.glob(name))
        return (found or sorted(self._unpacked(package).glob(f"usr/share/{name}")))[:1]

    def referred_to_by(self, notices: list[Path]) -> list[Path]:
        """The common licences to which these only point."""
        text = "".join(file.read_text(encoding="utf-8", errors="replace") for file in notices)
        names = set(re.findall(r"common-licenses/([\w.+-]*\w)", text))
        if re.search(r"LESSER GENERAL PUBLIC LICENSE\s+Version 3", text):
            names.add("GPL-3")  # to which it is a list of amendments
        common = (self._share / "common-licenses" / name for name in sorted(names))
        return list(filter(Path.is_file, common))

    def of_system(self, library: Path) -> list[Path]:
        """Those of the Debian package that installed this very file."""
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
        folder = self._work / package.replace("*", "")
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
