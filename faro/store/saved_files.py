"""What all saved files share: a format number, a greatest size, and two ways to be unreadable."""

from pathlib import Path

import msgspec
from msgspec import Struct

from faro.errors import FaroError

FORMAT = 1
LARGEST_FILE = 256 * 2**20  # bytes; thousands of deals at a full table
# What decoding raises for bytes that are not the JSON that was asked for.
UNREADABLE = (msgspec.MsgspecError, ValueError, RecursionError)


class DamagedFileError(FaroError):
    """The bytes are not what Faro wrote."""


class NewerFileError(FaroError):
    """A later version of Faro wrote the file."""


class _Versioned(Struct):
    format: int


def check_format(data: bytes, path: Path) -> None:
    """Raises unless the data is a JSON object in a format that this version reads."""
    try:
        found = msgspec.json.decode(data, type=_Versioned).format
    except UNREADABLE:
        found = 0
    if found > FORMAT:
        raise NewerFileError(
            f"{path}: saved by a newer Faro (format {found}; this one reads {FORMAT}); "
            "update Faro to open it"
        )
    if found < 1:
        raise DamagedFileError(f"{path}:1: not a file that Faro saved, or its start is damaged")


def read_saved_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise DamagedFileError(f"{path}: not a file")
    if path.stat().st_size > LARGEST_FILE:
        raise DamagedFileError(f"{path}: over {LARGEST_FILE >> 20} MB, too large for a saved file")
    return path.read_bytes()
