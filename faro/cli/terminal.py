"""What stands for standard output and error while a command runs, so that all text stays text."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO

from faro.errors import FaroError
from faro.visible import visible


class _Terminal:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        with self._minding_the_pipe():
            self.stream.write(visible(text))
        return len(text)

    def flush(self) -> None:
        with self._minding_the_pipe():
            self.stream.flush()

    @contextmanager
    def _minding_the_pipe(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for it
                raise
            # Python would try what is unwritten again as it exits, and complain.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self.stream.fileno())
            raise BrokenPipeError from None


@contextmanager
def guarded_output() -> Iterator[None]:
    """Control codes are shown and not sent, and a reader who has gone is a `BrokenPipeError`."""
    with open(os.devnull, "w", encoding="utf-8") as nowhere:  # noqa: PTH123
        # A Windows program without a console has no streams.
        out, err = (_Terminal(stream or nowhere) for stream in (sys.stdout, sys.stderr))
        with redirect_stdout(out), redirect_stderr(err):
            yield


def rewrite_line(line: str) -> None:
    """For a progress bar, whose return to the line's start is the one control code that is sent."""
    if isinstance(sys.stderr, _Terminal) and sys.stderr.isatty():
        print(f"\r{visible(line)}", end="", file=sys.stderr.stream, flush=True)


def print_in_utf8(text: str) -> None:
    """For text that is to become a file, which must come through any code page."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8")
    print(text, end="")


def write_output(file: Path, text: str, mode: str = "w") -> None:
    try:
        with file.open(mode, encoding="utf-8", newline="") as stream:
            stream.write(text)
    except OSError as error:
        raise FaroError(f"{file}: cannot be written: {error.strerror}") from None
