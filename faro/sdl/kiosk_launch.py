"""Opening the kiosk's locked window, and keeping its frame loop alive."""

import gc
import time

from faro.content.library import Library
from faro.gui.stage import Scene
from faro.kiosk.app import Kiosk
from faro.kiosk.lifeline import Lifeline
from faro.sdl.loop import Loop
from faro.sdl.memory import give_back_memory
from faro.sdl.voice import SystemVoice
from faro.sdl.window import Window

_RETURN_SECONDS, _LONGEST_WAIT = 1.0, 30.0  # each try that fails doubles the wait


class KioskLoop(Loop):
    """No failure gets past a frame, and the heartbeat stops if the frames do."""

    def __init__(self, kiosk: Kiosk, window: Window, lifeline: Lifeline | None = None) -> None:
        super().__init__(kiosk, window)
        self._kiosk, self._lifeline = kiosk, lifeline
        self._unattended: Scene | None = None  # the last scene that was shown to nobody
        self._return_at: float | None = None
        self._patience = _RETURN_SECONDS

    def step(self, seconds: float) -> None:
        try:
            super().step(seconds)
            self._stay_in_front()
            if not self._kiosk.visit and self._kiosk.stage.top is not self._unattended:
                self._unattended = self._kiosk.stage.top
                gc.collect()
                give_back_memory()
        except Exception as error:
            self._uncovered = True  # the picture may be half drawn
            self._kiosk.failed(error)
        if self._lifeline:
            self._lifeline.beat(time.monotonic())
            if self._lifeline.stop_requested:
                self._kiosk.stop()

    def _left(self) -> None:
        if self.window.fullscreen and self._return_at is None and not self.window.is_in_front:
            self._return_at, self._patience = self._now + _RETURN_SECONDS, _RETURN_SECONDS
            self._kiosk.log.warning("The window was hidden or lost the focus; bringing it back")

    def _stay_in_front(self) -> None:
        if self.window.is_in_front:
            self._return_at = None
        elif self._return_at is not None and self._now >= self._return_at:
            self.window.come_to_front()
            self._uncovered, self._patience = True, min(2 * self._patience, _LONGEST_WAIT)
            self._return_at = self._now + self._patience


def exhibit(kiosk: Kiosk, lifeline: Lifeline, size: tuple[int, int] | None) -> int:
    """A window of a given size is for trying things out, so it leaves the cursor and keyboard."""
    # The shipped icon, since a damaged one must not keep the window from opening.
    window = Window(Library(), "Faro", size, fullscreen=size is None)
    kiosk.narrator.open_voice = SystemVoice
    try:
        if size is None:
            window.lock_down()
        KioskLoop(kiosk, window, lifeline).run()
    finally:
        kiosk.narrator.close()
        window.close()
        kiosk.store.settle()
    return kiosk.status or 0
