"""Marking an open file as one running copy's own; the system lifts the mark if that copy dies."""

import sys
from contextlib import suppress
from io import FileIO

if sys.platform == "win32":
    import msvcrt

    # Windows bars others from reading a locked range, so the range lies far past the end.
    _FAR_BYTE = 2**31 - 2

    def _set_lock(file: FileIO, on: bool) -> None:
        file.seek(_FAR_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error
        finally:
            file.seek(0)

else:
    import fcntl

    def _set_lock(file: FileIO, on: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)


def try_lock(file: FileIO) -> bool:
    """False if another holds it. A file system that has no locks does not stop the game."""
    try:
        _set_lock(file, True)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


def unlock(file: FileIO) -> None:
    with suppress(OSError):
        _set_lock(file, False)
