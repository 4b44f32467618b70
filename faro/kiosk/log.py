"""The kiosk's log, which keeps within a fixed size and outlives a disk that will not take it."""

import logging
import sys
from contextlib import suppress
from pathlib import Path

from faro.visible import on_one_line, visible

FILE_BYTES = 256 * 1024
OLD_FILES = 3
_ENTRY_BYTES = 16 * 1024


def log_folder(home: Path) -> Path:
    return home / "logs"


def open_log(home: Path) -> logging.Logger:
    """A logger of its own, which holds no file open and so needs no closing."""
    handler = _RotatingFile(log_folder(home) / "kiosk.log")
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    log = logging.Logger("faro.kiosk", logging.INFO)
    log.addHandler(handler)
    return log


class _Formatter(logging.Formatter):
    """Only an entry starts at the margin, whatever a file's name or an error's text may hold."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return on_one_line(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        return visible(super().format(record)).replace("\n", "\n  ")


class _RotatingFile(logging.Handler):
    """The standard handler counts letters for bytes, and lets one entry be of any size."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._paths = [path, *(Path(f"{path}.{age}") for age in range(1, OLD_FILES + 1))]

    def emit(self, record: logging.LogRecord) -> None:
        text = self.format(record)
        entry = text.encode()
        if len(entry) > _ENTRY_BYTES:
            # A traceback's cause is at its end.
            halves = entry[: _ENTRY_BYTES // 2], entry[-_ENTRY_BYTES // 2 :]
            entry = " [...] ".join(half.decode(errors="ignore") for half in halves).encode()
        try:
            self._append(entry + b"\n")
        except OSError:
            with suppress(OSError, ValueError):  # under systemd this reaches the journal
                print(text, file=sys.stderr)

    def _append(self, entry: bytes) -> None:
        current = self._paths[0]
        current.parent.mkdir(parents=True, exist_ok=True)
        if current.exists() and current.stat().st_size + len(entry) > FILE_BYTES:
            for age in reversed(range(OLD_FILES)):
                with suppress(FileNotFoundError):
                    self._paths[age].replace(self._paths[age + 1])
        with current.open("ab") as file:
            file.write(entry)
