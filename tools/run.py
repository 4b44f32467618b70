"""Plays or tests Faro from a fresh clone: `python3 tools/run.py play` or `... test`.

It needs only Python. The first run makes `.venv` and installs what it needs there. Further
arguments go to `faro` or to pytest.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Faro needs Python 3.11 or later; this is " + sys.version.split()[0])
    task, *rest = sys.argv[1:] or ["play"]
    if task == "test":
        install("test")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *rest], cwd=ROOT
        )
    install("")
    return subprocess.call([PYTHON, "-m", "faro", task, *rest])


def install(extra: str) -> None:
    """Does nothing while the project's requirements are as they were at the last install."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV}; this happens once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install the python3-venv package.")
    target = f".[{extra}]" if extra else "."
    pip: list[str | Path] = [PYTHON, "-m", "pip", "--disable-pip-version-check", "install"]
    if subprocess.call([*pip, "--quiet", "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install Faro's libraries. Check the network, and run this again.")
    subprocess.call([PYTHON, "-m", "compileall", "-q", ROOT / "faro"])
    stamp.write_text(wanted)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
