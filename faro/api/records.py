"""Reading a saved night from Python."""

from os import PathLike
from pathlib import Path

from faro.game.record import Record
from faro.store import record_file


def read_record(path: str | PathLike[str]) -> Record:
    """The night in a record file, which is left as it is.

    A last line that was cut short is left out. A file that is missing, damaged or from a newer
    Faro raises `FaroError`.
    """
    return record_file.read_record(Path(path))
