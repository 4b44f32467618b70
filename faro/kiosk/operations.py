"""What staff can see and change of the running exhibit."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from faro.content.kiosk import KioskSetup
from faro.content.library import Library
from faro.kiosk.attendant import Attendant
from faro.kiosk.content import KioskContent
from faro.kiosk.hours import is_open
from faro.kiosk.logbook import Logbook
from faro.kiosk.programme import Programme
from faro.kiosk.staff import StaffDoor

_HOUR, _MOST_EXTRA_HOURS = 3600.0, 12


class Operations:
    attendant: Attendant

    def __init__(
        self, wanted: Library | Path, logbook: Logbook, clock: Callable[[], datetime]
    ) -> None:
        """`clock` gives the local time."""
        self.store, self.logbook, self.log, self.clock = logbook.store, logbook, logbook.log, clock
        self.programme = Programme(wanted, logbook)
        self.status: int | None = None  # the process's, once it is to end
        self.door = StaffDoor(None)
        self.now = self._kept_open_until = 0.0  # seconds of frames since the start
        self._was_open = True
        self._take_up_programme()

    @property
    def content(self) -> KioskContent:
        return self.programme.content

    @property
    def setup(self) -> KioskSetup:
        return self.programme.setup

    def stop(self, status: int = 0) -> None:
        self.status = status

    def reload(self) -> None:
        self.programme.reload()
        self._take_up_programme()

    def lock_for_cleaning(self) -> None:
        self.door.shut()
        self.attendant.lock_for_cleaning(self.now)

    @property
    def kept_open_until(self) -> datetime | None:
        """The end of the hours that staff have added."""
        left = self._kept_open_until - self.now
        return self.clock() + timedelta(seconds=left) if left > 0 else None

    def open_for_an_hour(self) -> None:
        """Or for an hour longer. It is timed by the frames, so no change of the clock alters it."""
        until = max(self._kept_open_until, self.now) + _HOUR
        self._kept_open_until = min(until, self.now + _MOST_EXTRA_HOURS * _HOUR)
        self.log.info("Kept open by staff until %s", f"{self.kept_open_until:%H:%M}")

    def keep_usual_hours(self) -> None:
        self._kept_open_until = self.now

    def _take_up_programme(self) -> None:
        self.door.pin = self.setup.pin
        self.attendant = Attendant(self.setup, is_open=self.is_open_now())

    def is_open_now(self) -> bool:
        """A dark screen looks like a fault, so each closing is told."""
        now = self.clock()
        was_open = self._was_open
        self._was_open = self.now < self._kept_open_until or is_open(self.setup, now)
        if was_open and not self._was_open:
            when = f"{now:%A %Y-%m-%d %H:%M}"
            self.logbook.warn(f"closed now, at {when}; see the hours in kiosk.yaml")
        return self._was_open
