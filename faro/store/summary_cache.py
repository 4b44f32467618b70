"""Remembering each night's summary beside its record, which stays the truth."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from faro.game.record import Record
from faro.store.disk import write_whole
from faro.store.saved_files import UNREADABLE, DamagedFileError, read_saved_bytes
from faro.store.summary import NightSummary, summarise

_EDITION = 5  # raise it when `summarise` changes its answers
Stamp = tuple[int, int, int]


class _Entry(Struct):
    stamp: Stamp
    summary: NightSummary


_ANYWHERE = Path()  # an entry names no path, so it holds when the home is moved
_DECODER = msgspec.json.Decoder(_Entry, dec_hook=lambda _kind, _name: _ANYWHERE)


class Summaries:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._unsaved: dict[tuple[Path, Stamp], NightSummary] = {}  # what the disk refused

    def of(self, path: Path, read: Callable[[], Record | None]) -> NightSummary | None:
        """The record is read only if it has changed, or the way of summing it up has."""
        try:
            status = path.stat()
        except OSError:
            return None
        stamp = _EDITION, status.st_size, status.st_mtime_ns
        summary = self._recall(path, stamp)
        if summary is None and (record := read()):
            summary = summarise(record, path)
            self._remember(summary, stamp)
        return summary

    def _recall(self, path: Path, stamp: Stamp) -> NightSummary | None:
        with suppress(OSError, DamagedFileError, *UNREADABLE):
            entry = _DECODER.decode(read_saved_bytes(self._entry_path(path)))
            if entry.stamp == stamp:
                return replace(entry.summary, path=path)
        return self._unsaved.get((path, stamp))

    def _remember(self, summary: NightSummary, stamp: Stamp) -> None:
        data = msgspec.json.encode(_Entry(stamp, summary), enc_hook=lambda _path: None)
        try:
            write_whole(self._entry_path(summary.path), data)
        except OSError:
            self._unsaved[summary.path, stamp] = summary

    def _entry_path(self, record: Path) -> Path:
        return self._home.joinpath("cache", f"{record.stem}.summary")
