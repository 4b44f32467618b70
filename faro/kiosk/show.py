"""The kiosk as the loop runs it: whose stage is on the screen, and who gets each input."""

from collections.abc import Callable
from datetime import datetime, timedelta
from math import ceil
from pathlib import Path
from random import Random

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.content.kiosk import KioskSetup
from faro.content.library import Library
from faro.errors import FaroError
from faro.kiosk.attendant import Attendant
from faro.kiosk.attract import Attract
from faro.kiosk.content import KioskContent
from faro.kiosk.dates import when_it_opens
from faro.kiosk.failures import Failures
from faro.kiosk.hours import is_open
from faro.kiosk.logbook import Logbook
from faro.kiosk.programme import Programme
from faro.kiosk.screens.pin_pad import PinPad
from faro.kiosk.screens.placards import Cleaning, Closed
from faro.kiosk.screens.staff_menu import StaffMenu
from faro.kiosk.staff import StaffDoor
from faro.kiosk.strip import asks_for_low_reach, language_at
from faro.kiosk.visit import Visit
from faro.stage import inks
from faro.stage.inputs import Input, Key, Touch
from faro.stage.picture import Frame, text
from faro.stage.scene import Scene
from faro.stage.stage import Stage
from faro.store.settings import Settings
from faro.store.store import Store

START_UP_SECONDS = 20.0  # how long the start-up's warnings stay on the screen
_WARNINGS = Rect(1024, 1022, 884, 56)  # the end of the strip, which is bare until a visit
_HOUR, _MOST_EXTRA_HOURS = 3600.0, 12


class Kiosk:
    attendant: Attendant

    def __init__(
        self,
        wanted: Library | Path,
        store: Store,
        *,
        fullscreen: bool = False,
        clock: Callable[[], datetime] = datetime.now,
        seed: int | None = None,
        tell: Callable[[str], None] = lambda line: None,
    ) -> None:
        """`clock` gives the local time, and `tell` is given each warning that is logged.

        Without a seed the system's own chance shuffles.
        """
        self.store, self.clock = store, clock
        self.logbook = Logbook(store, tell)
        self.log = self.logbook.log
        self.programme = Programme(wanted, self.logbook)
        self.status: int | None = None  # the process's, once it is to end
        self.visit: Visit | None = None
        self.door = StaffDoor(None)
        self._fullscreen = fullscreen
        self._seeds = None if seed is None else Random(seed)
        self._now = self._kept_open_until = 0.0
        self._was_open = True
        self._failures = Failures()
        self._has_played = False  # whether any input has reached the visit
        self._house: tuple[str, Stage] | None = None  # what is shown instead of a visit, and why
        self._drawn: tuple[Stage, bool] | None = None
        self._take_up_programme()

    @property
    def content(self) -> KioskContent:
        return self.programme.content

    @property
    def setup(self) -> KioskSetup:
        return self.programme.setup

    @property
    def library(self) -> Library:
        return self.content.library

    @property
    def finished(self) -> bool:
        return self.status is not None

    @property
    def settings(self) -> Settings:
        """Asked for between frames, so it sets no stage, which might fail."""
        stage = self._drawn[0] if self._drawn else None
        return replace(stage.settings if stage else Settings(), fullscreen=self._fullscreen)

    @property
    def stage(self) -> Stage:
        showing = self.attendant.state if self.door.state == "shut" else self.door.state
        if self.visit and showing in ("visit", "warning"):
            self._house = None
            return self.visit.stage
        if not self._house or self._house[0] != showing:
            self._house = showing, self._set_stage(showing)
        return self._house[1]

    def update(self, seconds: float) -> bool:
        self._now += seconds
        was_shut = self.door.state == "shut"
        self.door.tick(self._now)
        self.attendant.tick(self._now, self._is_open())
        if self.visit and was_shut and self.door.state == "pad":
            self.visit.stage.top.let_go()
            if not self._has_played:  # only the hand on the corner woke it
                self.visit = None
                self.attendant.end_visit()
        changed = self._follow_attendant()
        stage = self.stage
        if isinstance(stage.top, Cleaning):
            changed |= stage.top.count(self._seconds_left)
        was, self._drawn = self._drawn, (stage, self._is_starting_up)
        return stage.update(seconds) or changed or was != self._drawn

    def handle(self, given: Input) -> None:
        state = self.attendant.state
        if state == "cleaning":
            return
        if isinstance(given, Key) and given.digit and self.door.state == "pad":
            given = Key(given.digit)
        self.door.handle(given, self._now)
        if self.door.state != "shut" or state == "closed":
            self.stage.handle(given)
            self._follow_attendant()
        elif given != Key("back") or state == "visit":
            self._offer_to_visitor(given)

    def frame(self) -> Frame:
        frame = self.stage.frame()
        if self._is_starting_up and (lines := self.programme.warnings):
            frame.items.append(text(_WARNINGS, " ".join(lines), inks.LABEL, "right"))
        return frame

    def drain_sounds(self) -> list[str]:
        return self.stage.drain_sounds()

    def close_requested(self) -> None:
        """A visitor cannot close the window."""

    def toggle_fullscreen(self) -> None:
        """Nor shrink it."""

    def stop(self, status: int = 0) -> None:
        self.attendant.end_visit()
        self._count_visit()
        self.status = status

    def failed(self, error: Exception) -> None:
        """Throws away whatever was on the screen. Too many failures end the process."""
        self.log.error("A frame failed", exc_info=error)
        self.door.shut()
        self.attendant.end_visit()
        self._count_visit()
        self._house = self._drawn = None
        if isinstance(error, FaroError) and self.content.source != "shipped":
            # A file has changed or gone since it was checked.
            self.programme.reload()
            self._take_up_programme()
        if self._failures.is_one_too_many(self._now):
            self.log.critical("Too many failures; stopping, to be started afresh")
            self.stop(1)

    def lock_for_cleaning(self) -> None:
        self.door.shut()
        self.attendant.lock_for_cleaning(self._now)

    @property
    def kept_open_until(self) -> datetime | None:
        """The end of the hours that staff have added."""
        left = self._kept_open_until - self._now
        return self.clock() + timedelta(seconds=left) if left > 0 else None

    def open_for_an_hour(self) -> None:
        """Or for an hour longer. It is timed by the frames, so no change of the clock alters it."""
        until = max(self._kept_open_until, self._now) + _HOUR
        self._kept_open_until = min(until, self._now + _MOST_EXTRA_HOURS * _HOUR)
        self.log.info("Kept open by staff until %s", f"{self.kept_open_until:%H:%M}")

    def keep_usual_hours(self) -> None:
        self._kept_open_until = self._now

    def reload(self) -> None:
        """For the staff menu, which stays open."""
        self.programme.reload()
        self._take_up_programme()
        self.stage.props = self.programme.props
        self.stage.change(language=self.setup.language, volume=self.setup.volume)

    def _take_up_programme(self) -> None:
        self.door.pin = self.setup.pin
        self.attendant = Attendant(self.setup, is_open=self._is_open())

    def _is_open(self) -> bool:
        """A dark screen looks like a fault, so each closing is told."""
        now = self.clock()
        was_open = self._was_open
        self._was_open = self._now < self._kept_open_until or is_open(self.setup, now)
        if was_open and not self._was_open:
            when = f"{now:%A %Y-%m-%d %H:%M}"
            self.logbook.warn(f"closed now, at {when}; see the hours in kiosk.yaml")
        return self._was_open

    @property
    def _is_starting_up(self) -> bool:
        unattended = self.attendant.state in ("attract", "closed") and self.door.state == "shut"
        return unattended and self._now < START_UP_SECONDS

    @property
    def _seconds_left(self) -> int:
        return ceil(self.attendant.seconds_left(self._now))

    def _next_seed(self) -> int | None:
        return self._seeds.getrandbits(48) if self._seeds else None

    def _set_stage(self, showing: str) -> Stage:
        props, setup = self.programme.props, self.setup
        if showing == "attract":
            return Attract(props, setup, self._next_seed())
        stage = Stage(props, Settings(language=setup.language, volume=setup.volume))
        scenes: dict[str, Callable[[], Scene]] = {
            "closed": lambda: Closed(
                stage, setup.languages, lambda words: when_it_opens(words, setup, self.clock())
            ),
            "cleaning": lambda: Cleaning(stage, self._seconds_left),
            "pad": lambda: PinPad(stage, self.door, lambda: self._now),
            "menu": lambda: StaffMenu(stage, self),
        }
        stage.show(scenes[showing]())
        return stage

    def _offer_to_visitor(self, given: Input) -> None:
        """A touch that wakes the kiosk can only choose a language, or lower the table."""
        language, lowers = None, False
        if isinstance(given, Touch) and given.act == "press" and self.attendant.state != "visit":
            buttons = self.visit.stage.buttons() if self.visit else self.stage.top.buttons()
            language = language_at(buttons, given.point)
            lowers = asks_for_low_reach(buttons, given.point)
        admitted = self.attendant.admits(given, self._now)
        self._follow_attendant()
        if self.visit and admitted:
            self._has_played |= isinstance(given, Key) or given.act == "press"
            self.visit.stage.handle(given)
            self._follow_attendant()
        elif self.visit and language:
            self.visit.stage.change(language=language)
        elif self.visit and lowers:
            self.visit.stage.low_reach = True

    def _follow_attendant(self) -> bool:
        attendant = self.attendant
        if self.visit and (self.visit.is_over or self.door.state == "menu"):
            attendant.end_visit()
        if attendant.visit is None:
            self._count_visit()
        elif not self.visit:
            self.visit = Visit(self.programme.props, self.setup, self._next_seed())
            self._has_played = False
        warning = self._seconds_left if attendant.state == "warning" else None
        return bool(self.visit and self.visit.warn(warning))

    def _count_visit(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            self.logbook.count(visit, self.clock().date(), self.attendant.last_stay)
