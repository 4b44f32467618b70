"""The kiosk as the loop runs it: whose stage is on the screen, and who gets each input."""

from collections.abc import Callable
from datetime import datetime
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
from faro.kiosk.content import KioskContent, choose_content, next_best
from faro.kiosk.failures import Failures
from faro.kiosk.hours import is_open
from faro.kiosk.log import open_log
from faro.kiosk.refusal import refusal
from faro.kiosk.screens.pin_pad import PinPad
from faro.kiosk.screens.placards import Cleaning, Closed
from faro.kiosk.screens.staff_menu import StaffMenu
from faro.kiosk.staff import StaffDoor
from faro.kiosk.strip import asks_for_low_reach, language_at
from faro.kiosk.visit import Visit
from faro.kiosk.volume import keep_volume, volume_in_force
from faro.stage import inks
from faro.stage.inputs import Input, Key, Touch
from faro.stage.picture import Frame, Run, Text, art
from faro.stage.props import Props
from faro.stage.scene import Scene
from faro.stage.stage import Stage
from faro.store.settings import Settings
from faro.store.store import Store
from faro.store.usage import count_visit

START_UP_SECONDS = 20.0  # how long the start-up's warnings stay on the screen
_WARNINGS = Rect(160, 420, 1600, 240)


class Kiosk:
    content: KioskContent
    setup: KioskSetup  # the content's, with the volume that staff have set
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
        self.store = store
        self.log = open_log(store.home)
        self.status: int | None = None  # the process's, once it is to end
        self.visit: Visit | None = None
        self.door = StaffDoor(None)
        self.disk_has_refused = False
        self._wanted, self._fullscreen, self._clock = wanted, fullscreen, clock
        self._seeds = None if seed is None else Random(seed)
        self._tell = tell
        self._now = 0.0
        self._was_open = True
        self._failures = Failures()
        self._has_played = False  # whether any input has reached the visit
        self._house: tuple[str, Stage] | None = None  # what is shown instead of a visit, and why
        self._drawn: tuple[Stage, bool] | None = None
        self.reload()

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

    @property
    def warnings(self) -> list[str]:
        """What whoever starts the kiosk must be told."""
        content, words = self.content, self._props.words(self.setup.language)
        lines = [] if self.setup.pin else [words("staff.no_pin")]
        if content.problems:
            lines.append(words("staff.content.problems", count=len(content.problems)))
            lines.append(words(f"staff.content.{content.source}"))
        return lines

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
        self.door.handle(given, self._now)
        if self.door.state != "shut" or state == "closed":
            self.stage.handle(given)
            self._follow_attendant()
        elif given != Key("back") or state == "visit":
            self._offer_to_visitor(given)

    def frame(self) -> Frame:
        frame = self.stage.frame()
        if self._is_starting_up and (lines := self.warnings):
            runs = tuple(Run(line, inks.SLIP._replace(size=40)) for line in lines)
            frame.items.append(Text(_WARNINGS, runs, plate=art("slip")))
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
            # Some damage to a picture shows only when it is drawn.
            self._use(next_best(self.content, error, self.store.home))
        if self._failures.is_one_too_many(self._now):
            self.log.critical("Too many failures; stopping, to be started afresh")
            self.stop(1)

    def lock_for_cleaning(self) -> None:
        self.door.shut()
        self.attendant.lock_for_cleaning(self._now)

    def set_volume(self, volume: int) -> None:
        keep_volume(self.store, volume, self.content.setup.volume)
        self.setup = replace(self.setup, volume=volume)
        self.stage.change(volume=volume)
        self._heed_notices()

    def try_disk(self) -> None:
        """So that staff learn of a fault before it has cost a visit's count."""
        if not self.disk_has_refused and (cause := refusal(self.store.home / "trial")):
            self._cannot_save(self.store.home, cause)

    def reload(self) -> None:
        self._use(choose_content(self._wanted, self.store.home))
        if self._house:  # the staff menu, which stays open
            self._house[1].props = self._props
            self._house[1].change(language=self.setup.language, volume=self.setup.volume)

    def _use(self, content: KioskContent) -> None:
        self.content, self._props = content, Props(content.library)
        self.setup = replace(
            content.setup, volume=volume_in_force(self.store, content.setup.volume)
        )
        self.door.pin = self.setup.pin
        self.attendant = Attendant(self.setup, is_open=self._is_open())
        for line in (*content.problems, *self.warnings):
            self._warn(str(line))

    def _warn(self, line: str) -> None:
        self.log.warning("%s", line)
        self._tell(line)

    def _is_open(self) -> bool:
        """A dark screen looks like a fault, so each closing is told."""
        now = self._clock()
        was_open, self._was_open = self._was_open, is_open(self.setup, now)
        if was_open and not self._was_open:
            self._warn(f"closed now, at {now:%A %Y-%m-%d %H:%M}; see the hours in kiosk.yaml")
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
        if showing == "attract":
            return Attract(self._props, self.setup, self._next_seed())
        stage = Stage(self._props, Settings(language=self.setup.language, volume=self.setup.volume))
        scenes: dict[str, Callable[[], Scene]] = {
            "closed": lambda: Closed(stage),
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
            self.visit = Visit(self._props, self.setup, self._next_seed())
            self._has_played = False
        warning = self._seconds_left if attendant.state == "warning" else None
        return bool(self.visit and self.visit.warn(warning))

    def _count_visit(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            day, language = self._clock().date(), visit.stage.settings.language
            count_visit(self.store, day, self.attendant.last_stay, visit.completed, language)
            self._heed_notices()

    def _heed_notices(self) -> None:
        for notice in self.store.drain_notices():
            if notice.kind == "cannot_save":
                self._cannot_save(notice.file, refusal(notice.file) or "the file was not replaced")
            else:
                self._warn(f"{notice.file}: {notice.kind}")

    def _cannot_save(self, where: Path, cause: str) -> None:
        self.disk_has_refused = True
        self._warn(f"{where}: cannot save: {cause}")
