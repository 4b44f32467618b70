"""Remembering each night's summary beside its record, which stays the truth."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from faro.store.disk import write_whole
from faro.store.saved_files import UNREADABLE, DamagedFileError, read_saved_bytes
from faro.store.summary import NightSummary

_EDITION = 5  # raise it when `summarise` changes its answers
Stamp = tuple[int, int, int]


class _Entry(Struct):
    stamp: Stamp
    summary: NightSummary


_ANYWHERE = Path()  # an entry names no path, so it holds when the home is moved
_DECODER = msgspec.json.Decoder(_Entry, dec_hook=lambda _kind, _name: _ANYWHERE)


def stamp_of(record: Path) -> Stamp:
    """Changes when the record does, or the way of summing it up. Raises `OSError`."""
    status = record.stat()
    return _EDITION, status.st_size, status.st_mtime_ns


def recall(home: Path, record: Path, stamp: Stamp) -> NightSummary | None:
    try:
        entry = _DECODER.decode(read_saved_bytes(_entry_path(home, record)))
    except (OSError, DamagedFileError, *UNREADABLE):
        return None
    return replace(entry.summary, path=record) if entry.stamp == stamp else None


def remember(home: Path, summary: NightSummary, stamp: Stamp) -> None:
    with suppress(OSError):
        data = msgspec.json.encode(_Entry(stamp, summary), enc_hook=lambda _path: None)
        write_whole(_entry_path(home, summary.path), data)


def _entry_path(home: Path, record: Path) -> Path:
    return home.joinpath("cache", f"{record.stem}.summary")
