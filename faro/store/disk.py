"""Careful writing under the home folder, where trouble becomes a notice and not an error."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Literal

from msgspec import Struct

from faro.errors import FaroError
from faro.store.saved_files import NewerFileError, read_saved_bytes

NoticeKind = Literal["damaged", "newer", "cannot_save"]
# Windows will not replace a file that is open, even in our own flush or a virus scanner.
_IN_USE = (PermissionError,) if sys.platform == "win32" else ()
_PAUSES = (0, 0.01, 0.04, 0.15, 0.3, 0.5, 1)  # seconds before each try at such a file


class Notice(Struct, frozen=True):
    kind: NoticeKind
    file: Path  # where the damaged or newer file now lies, or what could not be written


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices: list[Notice] = []
        self._told: set[Notice | NoticeKind] = set()
        self._due: set[tuple[Callable[[Path], None], Path]] = set()
        self._waiting: dict[Path, bytes] = {}  # the newest bytes for each file that was in use
        self._waiting_lock = Lock()
        self._background = ThreadPoolExecutor(1, "faro-disk")

    def tell(self, kind: NoticeKind, file: Path) -> None:
        """Queues a notice: once a file, and `cannot_save` once in all."""
        notice = Notice(kind, file)
        subject = kind if kind == "cannot_save" else notice
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)

    def drain_notices(self) -> list[Notice]:
        # One at a time, since the background may be adding to them.
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def later(self, job: Callable[[], object]) -> None:
        """Runs a job off the frame loop. Python finishes such jobs before it exits."""
        with suppress(RuntimeError):  # it is exiting already, or has no thread to spare
            self._background.submit(job)

    def _once_later(self, job: Callable[[Path], None], path: Path) -> None:
        """However often it is asked for before it starts."""

        def start() -> None:
            self._due.discard((job, path))
            job(path)

        if (job, path) not in self._due:
            self._due.add((job, path))
            self.later(start)

    def settle(self) -> None:
        """Waits for the jobs that are under way, and for another try at files that were in use."""
        self._retry_later()
        with suppress(RuntimeError):
            self._background.submit(int).result()

    def flush_later(self, path: Path) -> None:
        self._once_later(self._flush, path)

    def _flush(self, path: Path) -> None:
        # Windows flushes only what is open for writing, and cannot open a folder.
        targets = (path,) if sys.platform == "win32" else (path, path.parent)
        for target in targets:
            with suppress(OSError):
                handle = os.open(target, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)

    def read(self, path: Path) -> bytes:
        """What was last given to `replace`, even if it is still waiting."""
        return self._waiting.get(path) or read_saved_bytes(path)

    def replace(self, path: Path, data: bytes) -> None:
        """Readers see the old file or the new, never a part. Raises `OSError`.

        A file that is in use is replaced in the background, once it is free.
        """
        with self._waiting_lock:
            if waiting := path in self._waiting:
                self._waiting[path] = data
        if not waiting:
            try:
                write_whole(path, data)
                self.flush_later(path)
            except _IN_USE:
                self._waiting[path] = data
        self._retry_later()

    def _retry_later(self) -> None:
        for path in list(self._waiting):
            self._once_later(self._retry, path)

    def _retry(self, path: Path) -> None:
        if path not in self._waiting:
            return
        for pause in _PAUSES:
            time.sleep(pause)
            with suppress(OSError):
                write_whole(path, data := self._waiting[path])
                with self._waiting_lock:
                    if self._waiting[path] is data:  # or else a newer save has its own try due
                        del self._waiting[path]
                self._flush(path)
                return
        self.tell("cannot_save", path)

    def set_aside(self, path: Path, why: FaroError) -> bool:
        """Moves a file out of harm's way, and tells of it whether or not it would move."""
        kind: NoticeKind = "newer" if isinstance(why, NewerFileError) else "damaged"
        try:
            moved = path.rename(self._place_aside(path))
        except FileNotFoundError:
            return True  # another copy got there first
        except OSError:
            self.tell(kind, path)
            return False
        self.tell(kind, moved)
        return True

    def copy_aside(self, path: Path, data: bytes) -> bool:
        """Keeps a damaged file's bytes, so that what is whole in it can stay in use."""
        try:
            copy = self._place_aside(path)
            write_whole(copy, data)
        except OSError:
            self.tell("damaged", path)
            return False
        self.flush_later(copy)
        self.tell("damaged", copy)
        return True

    def _place_aside(self, path: Path) -> Path:
        folder = self.home / "set-aside"
        folder.mkdir(exist_ok=True)
        places = (folder / f"{number}-{path.name}" for number in count(1))
        return next(place for place in places if not os.path.lexists(place))


def draft_of(path: Path) -> Path:
    """A name beside the file that no other writer is using."""
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def names_in(folder: Path, suffix: str) -> list[str]:
    """In order; none if the folder cannot be listed."""
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208 (a thousand Paths would cost a frame)
    except OSError:
        return []
    return [name for name in names if name.endswith(suffix) and name[0] != "."]
