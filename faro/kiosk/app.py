"""The kiosk as the loop runs it: whose stage is on the screen, and who gets each input."""

from collections.abc import Callable
from datetime import datetime
from math import ceil
from pathlib import Path
from random import Random

from msgspec.structs import replace

from faro.content.cloth import HEIGHT, WIDTH, Rect
from faro.content.library import Library
from faro.content.words import ENGLISH
from faro.errors import FaroError
from faro.gui import styles
from faro.gui.controls import control_at
from faro.gui.inputs import Input, Key, Touch
from faro.gui.narrator import Narrator
from faro.gui.picture import Frame, Run, Text, art
from faro.gui.stage import Ambience, Scene, Stage
from faro.kiosk.attract import Attract
from faro.kiosk.counting import Count
from faro.kiosk.dates import when_it_opens
from faro.kiosk.failures import Failures
from faro.kiosk.listening import USUAL_LOUDNESS, Wish, corner_button, wish_of
from faro.kiosk.logbook import Logbook
from faro.kiosk.operations import Operations
from faro.kiosk.presses import is_press
from faro.kiosk.screens.closed import Closed
from faro.kiosk.screens.countdowns import Cleaning
from faro.kiosk.screens.pin_pad import PinPad
from faro.kiosk.screens.staff_menu import StaffMenu
from faro.kiosk.stage import KioskStage
from faro.kiosk.strip import LANGUAGE, LOWER
from faro.kiosk.visit import Visit
from faro.screens.notices import Notices
from faro.store.settings import LOUDEST, Settings
from faro.store.store import Store

START_UP_SECONDS = 20.0  # how long the start-up's warnings stay on the screen
_WARNING = styles.LABEL.sized(23)
_MUSICS_SHARE = 2 / 3  # of the volume, which is all that staff and visitors can set


class Kiosk(Operations):
    shape = HEIGHT / WIDTH
    _count: Count  # of the visit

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
        """`tell` is given each warning that is logged. Without a seed, chance alone shuffles."""
        super().__init__(wanted, Logbook(store, tell), clock)
        self.visit: Visit | None = None
        self.narrator = Narrator("speech.guide.kiosk")
        self.always_speaks = False  # or else each visitor asks for it
        self._loudness = USUAL_LOUDNESS
        self._notices = Notices()
        self._fullscreen = fullscreen
        self._seeds = None if seed is None else Random(seed)
        self._failures = Failures()
        self._has_played = False  # whether any input has reached the visit
        self._house: tuple[str, Stage] | None = None  # what is shown instead of a visit, and why
        self._drawn: tuple[Stage, bool] | None = None

    @property
    def library(self) -> Library:
        return self.content.library

    @property
    def finished(self) -> bool:
        return self.status is not None

    @property
    def settings(self) -> Settings:
        """Asked for between frames, so it sets no stage, which might fail."""
        settings = self._drawn[0].settings if self._drawn else Settings()
        music = round(settings.volume * _MUSICS_SHARE)
        return replace(settings, fullscreen=self._fullscreen, music=music)

    @property
    def stage(self) -> Stage:
        showing = self.attendant.state if self.door.state == "shut" else self.door.state
        stage: Stage
        if self.visit and showing in ("visit", "warning"):
            self._house, stage = None, self.visit.stage
        else:
            if not self._house or self._house[0] != showing:
                self._house = showing, self._set_stage(showing)
            stage = self._house[1]
        stage.shape = self.shape
        return stage

    def update(self, seconds: float) -> bool:
        self.now += seconds
        was_shut = self.door.state == "shut"
        self.door.tick(self.now)
        self.attendant.tick(self.now, self.is_open_now())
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
        if fault := self.narrator.take_fault():
            english = self.programme.assets.words(ENGLISH)
            self.logbook.warn(f"{english('notice.no_speech')} {english(fault)}")
            self._notices.tell("no_speech", stage.words(fault))
        changed |= self._notices.update(seconds) | stage.update(seconds) | (was != self._drawn)
        return self._narrate(changed)

    def handle(self, given: Input) -> None:
        state = self.attendant.state
        if state == "cleaning":
            return
        if isinstance(given, Key) and given.digit and self.door.state == "pad":
            given = Key(given.digit)
        self.door.handle(given, self.now)
        if self.door.state != "shut" or state == "closed":
            self.stage.handle(given)
            self._follow_attendant()
        elif wish := wish_of(given, self.setup.keypad, self._is_speaking, self.stage.screen):
            self._grant(wish, given)
        elif given != Key("back") or state == "visit":
            self._offer_to_visitor(given)

    def frame(self) -> Frame:
        frame = self.stage.frame()
        if self.door.state == "shut" and self.attendant.state not in ("closed", "cleaning"):
            frame.items.extend(corner_button(self._is_speaking, frame.screen))
        if self._is_starting_up and (lines := self.programme.warnings):
            room, runs = Rect(20, 4, frame.screen.w - 40, 90), (Run(" ".join(lines), _WARNING),)
            frame.items.append(Text(room, runs, down=0, plate=art("slip")))
        frame.items.extend(self._notices.paint(self.stage.words, frame.screen))
        return frame

    def drain_sounds(self) -> list[str]:
        return self.stage.drain_sounds()

    def ambience(self) -> Ambience | None:
        """It stops at the idle warning, when the visitor has most likely gone."""
        is_deserted = self.attendant.state == "warning" and not self.setup.attract_sound
        return None if is_deserted else self.stage.ambience()

    def close_requested(self) -> None:
        """A visitor cannot close the window."""

    def toggle_fullscreen(self) -> None:
        """Nor shrink it."""

    def stop(self, status: int = 0) -> None:
        self.attendant.end_visit()
        self._count_visit()
        super().stop(status)

    def failed(self, error: Exception) -> None:
        """Throws away whatever was on the screen. Too many failures end the process."""
        self.log.error("A frame failed", exc_info=error)
        self.door.shut()
        self.attendant.end_visit()
        self._count_visit()
        self._house = self._drawn = None
        if isinstance(error, FaroError) and self.content.source != "shipped":
            # A file has changed or gone since it was checked.
            self.reload()
        if self._failures.is_one_too_many(self.now):
            self.log.critical("Too many failures; stopping, to be started afresh")
            self.stop(1)

    @property
    def _is_starting_up(self) -> bool:
        unattended = self.attendant.state in ("attract", "closed") and self.door.state == "shut"
        return unattended and self.now < START_UP_SECONDS

    @property
    def _is_speaking(self) -> bool:
        return bool(self.visit and self.visit.stage.settings.speech)

    @property
    def _seconds_left(self) -> int:
        return ceil(self.attendant.seconds_left(self.now))

    def _next_seed(self) -> int | None:
        return self._seeds.getrandbits(48) if self._seeds else None

    def _set_stage(self, showing: str) -> Stage:
        assets, setup = self.programme.assets, self.setup
        if showing == "attract":
            return Attract(assets, setup, self._next_seed())
        stage = KioskStage(assets, setup, Settings(language=setup.language, volume=setup.volume))
        scenes: dict[str, Callable[[], Scene]] = {
            "closed": lambda: Closed(
                stage, setup.languages, lambda words: when_it_opens(words, setup, self.clock())
            ),
            "cleaning": lambda: Cleaning(stage, self._seconds_left),
            "pad": lambda: PinPad(stage, self.door, lambda: self.now),
            "menu": lambda: StaffMenu(stage, self),
        }
        stage.show(scenes[showing]())
        return stage

    def _offer_to_visitor(self, given: Input) -> None:
        """A touch that wakes the kiosk can only choose a language, or lower the table."""
        touched = None
        if isinstance(given, Touch) and given.act == "press" and self.attendant.state != "visit":
            touched = control_at(self.stage.controls(), given.point)
        name = touched.name if touched else ""
        admitted = self.attendant.admits(given, self.now)
        self._follow_attendant()
        if self.visit and admitted:
            self._has_played |= isinstance(given, Key) or given.act == "press"
            self.narrator.handle(self.visit.stage, given, self.visit.stage.handle)
            self._follow_attendant()
        elif self.visit and name.startswith(LANGUAGE):
            self.visit.stage.change(language=name.removeprefix(LANGUAGE))
        elif self.visit and name == LOWER:
            self.visit.stage.low_reach = True
        if not admitted and is_press(given):
            self.narrator.cut()

    def _grant(self, wish: Wish, given: Input) -> None:
        """Such a press wakes the kiosk and answers its warning, as any other does."""
        self.attendant.admits(given, self.now)
        self._follow_attendant()
        if not self.visit:
            return
        stage = self.visit.stage
        self._has_played = True
        self.narrator.cut()
        if wish in ("louder", "quieter"):
            self._set_loudness(self._loudness + (1 if wish == "louder" else -1))
            stage.say(stage.words("speech.loudness", level=self._loudness))
            self._narrate(changed=True)
        elif wish == "start" and stage.is_narrated and self._is_speaking:
            self.narrator.begin(stage)
        else:
            stage.change(speech=wish == "start")

    def _set_loudness(self, level: int) -> None:
        self._loudness = max(1, min(level, LOUDEST))
        self.narrator.loudness = self._loudness / LOUDEST

    def _narrate(self, changed: bool) -> bool:
        """Only a visit is narrated, so no PIN is ever spoken or written down."""
        self.attendant.is_listening = self._is_speaking
        if self.visit and self.stage is self.visit.stage:
            return self.narrator.follow(self.visit.stage, changed)
        return changed

    def _follow_attendant(self) -> bool:
        attendant = self.attendant
        if self.visit and (self.visit.is_over or self.door.state == "menu"):
            attendant.end_visit()
        if attendant.visit is None:
            self._count_visit()
        elif not self.visit:
            self.visit = Visit(self.programme.assets, self.setup, self._next_seed())
            self.visit.stage.change(speech=self.always_speaks)
            self._set_loudness(USUAL_LOUDNESS)
            self._has_played, self._count = False, Count(self.visit, self.setup, self.clock())
        if self.visit:
            self._count.notice()
        warning = self._seconds_left if attendant.state == "warning" else None
        return bool(self.visit and self.visit.warn(warning))

    def _count_visit(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            self.narrator.end(visit.stage, "speech.visit_over")
            self.logbook.count(self.clock().date(), self._count.usage(self.attendant.last_stay))
