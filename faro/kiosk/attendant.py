"""The attendant, who decides when a visit begins and ends, and which inputs reach it."""

from typing import Literal

from faro.content.kiosk import KioskSetup
from faro.gui.inputs import Input, Touch
from faro.kiosk.presses import Presses, is_press

State = Literal["closed", "attract", "visit", "warning", "cleaning"]
CLEANING_SECONDS = 60.0
OVERTIME_SECONDS = 600.0  # how long a visit may go on after closing time


class Attendant:
    """Every `now` is monotonic seconds. The wall clock comes in only as `is_open`."""

    def __init__(self, setup: KioskSetup, *, is_open: bool = True) -> None:
        self.state: State = "attract" if is_open else "closed"
        self.visit: int | None = None  # counts up, so that one visit is not taken for the next
        self.last_stay = 0.0  # the last finished visit's seconds, from first press to last
        self.is_listening = False  # whoever listens takes longer than whoever looks
        self._setup = setup
        self._is_open = is_open
        self._presses = Presses(setup.idle_seconds + setup.warning_seconds)
        self._visits = 0
        self._began = self._active_at = self._deadline = 0.0
        self._closed_at: float | None = None
        self._admitted: set[str] = set()  # the pointers whose press the visit has seen

    def tick(self, now: float, is_open: bool) -> State:
        self._is_open = is_open
        if is_open or self._closed_at is None:
            self._closed_at = None if is_open else now
        overtime = self._closed_at is not None and now - self._closed_at >= OVERTIME_SECONDS
        if self.state == "visit":
            if overtime or now - self._active_at >= self._idle_seconds:
                # Timed from here, so that the warning shows in full however late this tick is.
                self.state, self._deadline = "warning", now + self._setup.warning_seconds
        elif self.state in ("closed", "attract") or now >= self._deadline:
            self.end_visit()
        return self.state

    def admits(self, given: Input, now: float) -> bool:
        """Whether the visit should have this input. No part of a touch that wakes it is."""
        invited = self.state in ("attract", "warning")
        was_visiting = self.state == "visit"
        if self._presses.is_fresh(given, now, invited=invited):
            self._heed(now)
        if not isinstance(given, Touch):
            return was_visiting
        held = given.pointer in self._admitted
        if given.act in ("press", "release", "cancel"):
            self._admitted.discard(given.pointer)
        if is_press(given) and was_visiting:
            self._admitted.add(given.pointer)
        if given.act in ("release", "cancel"):
            return held
        return was_visiting and (held or given.act != "move" or not given.is_finger)

    def seconds_left(self, now: float) -> float:
        """Of the warning or the cleaning lock, for a countdown."""
        return max(self._deadline - now, 0) if self.state in ("warning", "cleaning") else 0

    def end_visit(self) -> None:
        """For a visitor who says goodbye, a failure, or staff who take over."""
        if self.visit is not None:
            self.last_stay = self._active_at - self._began
        self.visit = None
        self._admitted.clear()
        self.state = "attract" if self._is_open else "closed"

    def lock_for_cleaning(self, now: float) -> None:
        self.end_visit()
        self.state, self._deadline = "cleaning", now + CLEANING_SECONDS

    @property
    def _idle_seconds(self) -> int:
        return max(self._setup.idle_seconds, self._setup.speech_idle_seconds * self.is_listening)

    def _heed(self, now: float) -> None:
        if self.state == "attract":
            self._visits += 1
            self.visit, self._began = self._visits, now
        if self.visit is not None:
            self._active_at = now
            if self._closed_at is None or now - self._closed_at < OVERTIME_SECONDS:
                self.state = "visit"
