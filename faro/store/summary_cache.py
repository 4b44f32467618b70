"""Remembering each night's summary beside its record, which stays the truth."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from faro.store.disk import write_whole
from faro.store.record_file import UNREADABLE
from faro.store.summary import NightSummary
from faro.version import VERSION

Stamp = tuple[str, str, int, int]


class _Entry(Struct):
    stamp: Stamp
    summary: NightSummary


_DECODER = msgspec.json.Decoder(_Entry, dec_hook=lambda _kind, text: Path(text))


def stamp_of(record: Path) -> Stamp:
    """Changes when the record does, or the way of summing it up. Raises `OSError`."""
    status = record.stat()
    return VERSION, str(record), status.st_size, status.st_mtime_ns


def recall(home: Path, record: Path, stamp: Stamp) -> NightSummary | None:
    try:
        entry = _DECODER.decode(_entry_path(home, record).read_bytes())
    except (OSError, *UNREADABLE):
        return None
    return entry.summary if entry.stamp == stamp else None


def remember(home: Path, summary: NightSummary, stamp: Stamp) -> None:
    with suppress(OSError, UnicodeError):
        data = msgspec.json.encode(_Entry(stamp, summary), enc_hook=str)
        write_whole(_entry_path(home, summary.path), data)


def _entry_path(home: Path, record: Path) -> Path:
    return home.joinpath("cache", f"{record.stem}.summary")
