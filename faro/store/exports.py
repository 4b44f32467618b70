"""Keeping an exported script beside the saves, without overwriting another."""

from itertools import count
from pathlib import Path


def keep_export(home: Path, stem: str, script: str) -> Path:
    """Raises `OSError` if the disk refuses. The same script twice makes one file."""
    folder, data = home / "scripts", script.encode()
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
    file = next(name for name in names if not name.exists() or name.read_bytes() == data)
    file.write_bytes(data)
    return file
