"""Noticing that files in a content folder have been saved, added or removed."""

from contextlib import suppress
from pathlib import Path

from faro.content.library import Library
from faro.errors import FaroError

LOOK_SECONDS = 0.4


class Watch:
    """It looks, and is not told, so it works on a shared drive and on a folder that is replaced."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._waited = folder, 0.0
        self._taken = self._seen = self._stamps()

    def saved(self, seconds: float) -> list[str]:
        """Editors save in steps, by emptying or renaming, so it waits until two looks agree."""
        self._waited += seconds
        if self._waited < LOOK_SECONDS:
            return []
        self._waited, before, self._seen = 0, self._seen, self._stamps()
        if self._seen != before:
            return []
        differing, self._taken = self._seen.items() ^ self._taken.items(), self._seen
        return sorted({name for name, _ in differing})

    def _stamps(self) -> dict[str, tuple[int, ...]]:
        stamps: dict[str, tuple[int, ...]] = {}
        with suppress(FaroError):  # a folder that has gone is as one that is empty
            library = Library(self._folder)
            for file in {*library.own_files(), *library.content_files()}:
                with suppress(OSError):
                    s = file.stat()
                    stamps[library.label(file)] = s.st_size, s.st_mtime_ns, s.st_ctime_ns, s.st_ino
        return stamps
