"""The staff's way in: a corner held down, then a PIN."""

from typing import Literal

from faro.content.cloth import Rect
from faro.content.kiosk import LONGEST_PIN
from faro.gui.inputs import Input, Touch
from faro.kiosk.presses import Presses

CORNER = Rect(0, 0, 120, 120)
HOLD_SECONDS = 3.0
PAD_SECONDS, MENU_SECONDS = 20.0, 60.0  # each closes after so long without a press
FIRST_WAIT, LONGEST_WAIT = 2.0, 300.0
FORGIVEN_AFTER = 900.0  # so that the morning's children do not slow the afternoon's staff


class CornerHold:
    """The corner reaches out to the screen's edges, past any border around the picture."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}

    def handle(self, given: Input, now: float) -> None:
        if not isinstance(given, Touch):
            return
        inside = given.point[0] <= CORNER.right and given.point[1] <= CORNER.y + CORNER.h
        if given.act == "press" and inside:
            self._since[given.pointer] = now
        elif given.act != "move" or not inside:
            self._since.pop(given.pointer, None)

    def completed(self, now: float) -> bool:
        """True once for each hold, so a finger that is stuck there asks only once."""
        done = any(now - since >= HOLD_SECONDS for since in self._since.values())
        if done:
            self._since.clear()
        return done


class StaffDoor:
    """With no PIN it never opens. Set `pin` on a reload, which keeps the count of wrong tries."""

    def __init__(self, pin: str | None) -> None:
        self.pin = pin
        self.state: Literal["shut", "pad", "menu"] = "shut"
        self._corner = CornerHold()
        self._presses = Presses(MENU_SECONDS)
        self._typed = ""
        self._active_at = self._wrong_at = self._wait = 0.0

    @property
    def digits_typed(self) -> int:
        return len(self._typed)

    def handle(self, given: Input, now: float) -> None:
        """Takes every input, whatever is on the screen."""
        self._corner.handle(given, now)
        if self._presses.is_fresh(given, now):
            self._active_at = now

    def tick(self, now: float) -> None:
        if self._corner.completed(now) and self.pin and self.state == "shut":
            self.state, self._active_at = "pad", now
        patience = MENU_SECONDS if self.state == "menu" else PAD_SECONDS
        if now - self._active_at >= patience:
            self.shut()

    def type(self, digit: str) -> None:
        if self.state == "pad":
            self._typed = (self._typed + digit)[: LONGEST_PIN + 1]

    def erase(self) -> None:
        self._typed = self._typed[:-1]

    def submit(self, now: float) -> bool:
        """Whether the menu opens. While there is a wait, not even the right PIN is tried."""
        typed, self._typed = self._typed, ""
        if not typed or self.wait(now):
            return False
        if typed == self.pin:
            self.state, self._active_at, self._wait = "menu", now, 0
            return True
        earlier = self._wait if now - self._wrong_at < FORGIVEN_AFTER else 0
        self._wrong_at, self._wait = now, min(max(2 * earlier, FIRST_WAIT), LONGEST_WAIT)
        return False

    def wait(self, now: float) -> float:
        """Seconds until the next try."""
        return max(self._wrong_at + self._wait - now, 0) if self._wait else 0

    def shut(self) -> None:
        self.state, self._typed = "shut", ""
