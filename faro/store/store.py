"""Everything that Faro keeps on disk, behind one object that never raises for disk trouble."""

import os
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from platformdirs import user_data_path

from faro.errors import FaroError
from faro.game.record import Opening, Record
from faro.store.disk import Disk, Notice, names_in
from faro.store.documents import Document, Documents
from faro.store.journal import NIGHTS, RECORD_SUFFIX, Journal, night_number, was_played
from faro.store.locks import try_lock, unlock
from faro.store.record_file import parse_record, read_opening, read_record
from faro.store.saved_files import DamagedFileError, read_saved_bytes
from faro.store.settings import Settings

if TYPE_CHECKING:
    from faro.store.summary import NightSummary
    from faro.store.summary_cache import Summaries

__all__ = ["Journal", "Notice", "Store", "StoredNight", "default_home"]
_BOOKMARK = "bookmark"
_BINARY = getattr(os, "O_BINARY", 0)  # or Windows would change the line ends


class StoredNight(Struct, frozen=True):
    path: Path
    record: Record
    size: int  # how many bytes of the file the record stands for
    in_use: bool = False  # a running copy is playing it

    @property
    def can_go_on(self) -> bool:
        return not self.record.ending and not self.in_use


class _Bookmark(Struct, frozen=True):
    """An older night that was taken up again. It holds until a newer night than `latest` begins."""

    night: str = ""
    latest: str = ""


def default_home() -> Path:
    if chosen := os.environ.get("FARO_HOME", "").strip():
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises for ~nobody)
    return user_data_path("faro", appauthor=False)


class Store:
    def __init__(self, home: Path | None = None) -> None:
        self.home = (home or default_home()).absolute()
        self._disk = Disk(self.home)
        self._documents = Documents(self._disk)
        self._settings: Settings | None = None
        self._openings: dict[str, Opening] = {}

    def drain_notices(self) -> list[Notice]:
        return self._disk.drain_notices()

    def settle(self) -> None:
        """Waits until what has been saved would outlast a power cut."""
        self._disk.settle()

    @property
    def settings(self) -> Settings:
        self._settings = self._settings or self.load("settings", Settings)
        return self._settings

    def save_settings(self, settings: Settings) -> None:
        self._settings = settings
        self.save("settings", settings)

    def load(self, name: str, kind: type[Document]) -> Document:
        """The document `NAME.json`, as a struct whose fields all have defaults."""
        return self._documents.load(name, kind)

    def save(self, name: str, value: Struct) -> None:
        """If the disk refuses it, `load` still gives it back for the rest of this run."""
        self._documents.save(name, value)

    def documents_in(self, folder: str) -> list[str]:
        return self._documents.names(folder)

    def begin(self, opening: Opening) -> Journal:
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        return Journal(self._disk, Record(opening, started=started), self._cache_summary)

    def resume(self, saved: StoredNight) -> Journal:
        """If another copy has taken the night up meanwhile, this one goes on in a new file."""
        file = _reopen(saved)
        names = [path.name for path in self.records()]
        older = file and names and saved.path.name != names[-1]
        bookmark = _Bookmark(saved.path.name, names[-1]) if older else _Bookmark()
        if bookmark != self.load(_BOOKMARK, _Bookmark):
            self.save(_BOOKMARK, bookmark)
        saved_in = (saved.path, file) if file else None
        return Journal(self._disk, saved.record, self._cache_summary, saved_in)

    def latest(self) -> StoredNight | None:
        return next(filter(None, map(self.open, reversed(self.records()))), None)

    def unfinished(self) -> StoredNight | None:
        """The night last played, if it has no ending and no running copy holds it."""
        bookmark, records = self.load(_BOOKMARK, _Bookmark), self.records()
        if records and records[-1].name == bookmark.latest:
            marked = (self.open(path) for path in records if path.name == bookmark.night)
            if (saved := next(marked, None)) and saved.can_go_on:
                return saved
        saved = self.latest()
        return saved if saved and saved.can_go_on else None

    def nights(self) -> list["NightSummary"]:
        """Oldest first. Without the cache each must be played through, so no page may ask."""
        return [summary for path in self.records() if (summary := self.summary(path))]

    def records(self) -> list[Path]:
        """The nights' files, oldest first."""
        folder = self.home / NIGHTS
        return [folder / name for name in sorted(names_in(folder, RECORD_SUFFIX), key=night_number)]

    def opening(self, path: Path) -> Opening | None:
        """From the first line alone, and read once, since the story asks at every move."""
        if path.name not in self._openings and (opening := read_opening(path)):
            self._openings[path.name] = opening
        return self._openings.get(path.name)

    def summary(self, path: Path) -> "NightSummary | None":
        return self._summaries.of(
            path, lambda: saved.record if (saved := self.open(path)) else None
        )

    def _cache_summary(self, path: Path) -> None:
        """Runs in the background, so it neither mends the file nor takes its lock."""
        with suppress(FaroError):
            self._summaries.of(path, lambda: read_record(path))

    @cached_property
    def _summaries(self) -> "Summaries":
        from faro.store.summary_cache import Summaries  # not needed at launch

        return Summaries(self.home)

    def open(self, path: Path) -> StoredNight | None:
        """Reads a night. What is damaged goes aside, unless a running copy is writing it."""
        free = True
        try:
            if path.exists() and not path.is_file():
                raise DamagedFileError(f"{path}: not a file")
            with FileIO(path) as file:
                free = try_lock(file)
                try:
                    return self._read(path, free)
                finally:
                    unlock(file)
        except FaroError as error:
            if free:
                self._disk.set_aside(path, error)
        except FileNotFoundError:
            pass
        except OSError:
            self._disk.tell("damaged", path)
        return None

    def _read(self, path: Path, free: bool) -> StoredNight | None:
        data = read_saved_bytes(path)
        reading = parse_record(data, path)
        if reading.bad_line and free and self._disk.copy_aside(path, data):
            with suppress(OSError):
                os.truncate(path, reading.whole)
        if not was_played(reading.record):
            return None
        return StoredNight(path, reading.record, reading.whole, in_use=not free)


def _reopen(saved: StoredNight) -> FileIO | None:
    """The night's file, locked and ready for the next line, if it is still as it was read."""
    try:
        file = FileIO(os.open(saved.path, os.O_RDWR | os.O_APPEND | _BINARY), "a+")
    except OSError:
        return None
    with suppress(OSError):
        if try_lock(file) and file.seek(-1, os.SEEK_END) + 1 == saved.size:
            if file.read(1) != b"\n":
                file.write(b"\n")
            return file
    file.close()
    return None
