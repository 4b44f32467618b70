"""Careful writing under the home folder, where trouble becomes a notice and not an error."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from faro.errors import FaroError
from faro.store.saved_files import NewerFileError

NoticeKind = Literal["damaged", "newer", "cannot_save"]


class Notice(Struct, frozen=True):
    kind: NoticeKind
    file: Path  # where the damaged or newer file now lies, or what could not be written


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices: list[Notice] = []
        self._told: set[Notice | NoticeKind] = set()
        self._flushes_due: set[Path] = set()
        self._background = ThreadPoolExecutor(1, "faro-disk")

    def tell(self, kind: NoticeKind, file: Path) -> None:
        """Queues a notice: once a file, and `cannot_save` once in all."""
        notice = Notice(kind, file)
        subject = kind if kind == "cannot_save" else notice
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)

    def drain_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def later(self, job: Callable[[], object]) -> None:
        """Runs a job off the frame loop. Python finishes such jobs before it exits."""
        with suppress(RuntimeError):  # it is exiting already, or has no thread to spare
            self._background.submit(job)

    def settle(self) -> None:
        """Waits for the jobs that are under way."""
        with suppress(RuntimeError):
            self._background.submit(int).result()

    def flush_later(self, path: Path) -> None:
        if path not in self._flushes_due:
            self._flushes_due.add(path)
            self.later(lambda: self._flush(path))

    def _flush(self, path: Path) -> None:
        self._flushes_due.discard(path)
        # Windows flushes only what is open for writing, and cannot open a folder.
        targets = (path,) if sys.platform == "win32" else (path, path.parent)
        for target in targets:
            with suppress(OSError):
                handle = os.open(target, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)

    def replace(self, path: Path, data: bytes) -> None:
        """Readers see the old file or the new, never a part. Raises `OSError`."""
        if sys.platform == "win32" and path in self._flushes_due:
            self.settle()  # there, a file that is open cannot be replaced
        write_whole(path, data)
        self.flush_later(path)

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
            self.replace(copy, data)
        except OSError:
            self.tell("damaged", path)
            return False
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
