"""The kiosk's ties to the system: systemd's heartbeat, a watchdog of its own, and SIGTERM."""

import faulthandler
import os
import signal
import socket
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Self

from faro.kiosk.log import FILE_BYTES, log_folder

HANG_SECONDS = 30.0  # shorter than the unit's WatchdogSec, so that the hang's place is logged
BEAT_SECONDS = 1.0
_SLOW_START = 4  # loading may take this many times as long as a hang


class Lifeline:
    """Enter it before pygame starts, which would otherwise take SIGTERM for a close request.

    If `beat` is not called for `hang_seconds`, the process ends with status 1. The watchdog is a
    C thread, so that it bites even when the hang holds Python's lock.
    """

    def __init__(self, home: Path, hang_seconds: float = HANG_SECONDS) -> None:
        self.stop_requested = False
        self._hang_log = log_folder(home) / "hang.log"
        self._hang_seconds = hang_seconds
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        self._beaten_at: float | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._tracebacks = self._cleanup.enter_context(self._open_hang_log())
        earlier = signal.signal(signal.SIGTERM, self._request_stop)
        self._cleanup.callback(signal.signal, signal.SIGTERM, earlier or signal.SIG_DFL)
        self._cleanup.callback(faulthandler.cancel_dump_traceback_later)
        self._wind(self._hang_seconds * _SLOW_START)
        return self

    def __exit__(self, *_: object) -> None:
        self._notify("STOPPING=1")
        self._cleanup.close()

    def beat(self, now: float) -> None:
        """Call it after each frame, with monotonic time. The first says that the kiosk is up."""
        if self._beaten_at is None:
            self._notify("READY=1")
        elif now - self._beaten_at < min(BEAT_SECONDS, self._hang_seconds / 4):
            return
        self._beaten_at = now
        self._notify("WATCHDOG=1")
        self._wind(self._hang_seconds)

    def _request_stop(self, *_: object) -> None:
        self.stop_requested = True

    def _wind(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._tracebacks)

    def _open_hang_log(self) -> FileIO:
        try:
            self._hang_log.parent.mkdir(parents=True, exist_ok=True)
            if self._hang_log.exists() and self._hang_log.stat().st_size > FILE_BYTES // 4:
                self._hang_log.replace(f"{self._hang_log}.1")
            return FileIO(self._hang_log, "a")
        except OSError:
            return FileIO(os.devnull, "a")

    def _notify(self, message: str) -> None:
        family = getattr(socket, "AF_UNIX", None)
        if family is None or not self._address.startswith(("/", "@")):
            return
        address = "\0" + self._address[1:] if self._address[0] == "@" else self._address
        with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(message.encode(), address)
