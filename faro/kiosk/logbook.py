"""What the exhibit writes down for its staff: warnings, visits, and a disk that refuses them."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from faro.kiosk.log import open_log
from faro.store.disk import draft_of
from faro.store.store import Store
from faro.store.usage import DayUsage, add_usage


class Logbook:
    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self.store = store
        self.log = open_log(store.home)
        self.disk_has_refused = False
        self._tell = tell

    def warn(self, line: str) -> None:
        self.log.warning("%s", line)
        self._tell(line)

    def count(self, day: date, visit: DayUsage) -> None:
        add_usage(self.store, day, visit)
        self.heed_notices()

    def try_disk(self) -> None:
        """So that staff learn of a fault before it has cost a visit's count."""
        if not self.disk_has_refused and (cause := _refusal(self.store.home / "trial")):
            self._cannot_save(self.store.home, cause)

    def heed_notices(self) -> None:
        for notice in self.store.drain_notices():
            if notice.kind == "cannot_save":
                self._cannot_save(notice.file, _refusal(notice.file) or "the file was not replaced")
            else:
                self.warn(f"{notice.file}: {notice.kind}")

    def _cannot_save(self, where: Path, cause: str) -> None:
        self.disk_has_refused = True
        self.warn(f"{where}: cannot save: {cause}")


def _refusal(file: Path) -> str | None:
    """Why the file cannot be saved, which the store does not say. It is left as it is."""
    draft = draft_of(file)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(b"\n")
        finally:
            draft.unlink(missing_ok=True)
        if file.exists():
            file.read_bytes()
    except OSError as error:
        return error.strerror or str(error)
    return None
