"""Writing one night's record as it is played, a line at a time."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from faro.game.record import VERDICTS, Ending, Record, Step
from faro.rules.events import Staked, Turned
from faro.store.disk import Disk, draft_of, names_in
from faro.store.locks import try_lock, unlock
from faro.store.record_file import ending_line, header_line, step_line

NIGHTS = "nights"
RECORD_SUFFIX = ".jsonl"


def is_play(step: Step, player: str) -> bool:
    """Whether the step is more than sitting down, the shuffle and the other punters' bets."""
    return any(
        isinstance(event, Turned) or (isinstance(event, Staked) and event.punter == player)
        for event in step.events
    )


def was_played(record: Record) -> bool:
    """To sit down in the story counts, since the shuffle can be read and the night is passing."""
    opening = record.opening
    if record.ending in VERDICTS or (opening.circuit and opening.sitting):
        return True
    return any(is_play(step, opening.player) for step in record.steps)


class Journal:
    """What the disk refuses waits in memory, and is offered again with the next step."""

    def __init__(
        self,
        disk: Disk,
        record: Record,
        when_ended: Callable[[Path], object],
        saved_in: tuple[Path, FileIO] | None = None,
    ) -> None:
        """`saved_in` is the locked file that holds the record so far, if there is one."""
        self._disk = disk
        self._header = header_line(record.opening, record.started)
        self._player = record.opening.player
        self._day = record.started[:10]
        self._when_ended = when_ended
        self._played = was_played(record)
        self._closed = False
        self.path = saved_in[0] if saved_in else None  # there is no file until there is play
        self._file = saved_in[1] if saved_in else None
        self._unwritten = bytearray(b"" if saved_in else b"".join(map(step_line, record.steps)))

    def append(self, step: Step) -> None:
        self._played = self._played or is_play(step, self._player)
        self._write(step_line(step))

    def end(self, ending: Ending) -> None:
        """Marks the night as finished, and closes the journal."""
        if self._closed:
            return
        self._played = self._played or ending in VERDICTS  # a call counts, even with no bet made
        self._write(ending_line(ending))
        self.close()
        if path := self.path:
            self._disk.later(lambda: self._when_ended(path))

    def close(self) -> None:
        """Lets go of the night, so that it can be taken up again."""
        if self._file and self._unwritten:
            self._write(b"")
        self._closed = True
        if self._file:
            unlock(self._file)
            with suppress(OSError):
                self._file.close()
            self._file = None

    def _write(self, line: bytes) -> None:
        if self._closed:
            return
        self._unwritten += line
        if not self._played:
            return
        try:
            if not (self.path and self._file):
                self.path, self._file = _create(self._new_path(), self._header)
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
            self._disk.flush_later(self.path)
        except OSError:
            self._disk.tell("cannot_save", self.path or self._disk.home)

    def _new_path(self) -> Path:
        """The number keeps the nights in order, whatever the clock does."""
        folder = self._disk.home / NIGHTS
        folder.mkdir(parents=True, exist_ok=True)
        number = 1 + max(map(night_number, names_in(folder, RECORD_SUFFIX)), default=0)
        day = "".join(char for char in self._day if char in "0123456789-")
        return folder / f"{number:06}_{day}_{os.urandom(3).hex()}{RECORD_SUFFIX}"


def night_number(name: str) -> int:
    """Nought for a record that someone has named by hand."""
    number, bar, _ = name.partition("_")
    return int(number) if bar and number.isdecimal() else 0


def _create(path: Path, header: bytes) -> tuple[Path, FileIO]:
    """No other copy may find the file unlocked or without its header."""
    # Windows cannot rename an open file, which there keeps the other copies' hands off it too.
    draft = path if sys.platform == "win32" else draft_of(path)
    file = FileIO(draft, "a")
    try:
        try_lock(file)
        if file.write(header) < len(header):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if draft != path:
            draft.rename(path)
    except OSError:
        file.close()
        draft.unlink(missing_ok=True)
        raise
    return path, file
