"""A turn's result, and the moment for which it is held before anything new is asked."""

from faro.rules.events import Event
from faro.table.state.own_results import own_results
from faro.table.state.shown import Shown

HOLD_SECONDS = 2.2


class News:
    def __init__(self) -> None:
        self._act: list[Event] | None = None
        self._seconds = 0.0

    def is_held(self, shown: Shown) -> bool:
        """The turn before the last is held for everyone, since three cards will cover it."""
        matters = own_results(shown, None) or (shown.turn and shown.table.takes_calls)
        return bool(matters) and self.progress(shown) < 1

    def progress(self, shown: Shown) -> float:
        return min(self._seconds / HOLD_SECONDS, 1) if shown.act is self._act else 0

    def pass_time(self, shown: Shown, seconds: float) -> None:
        self._seconds = seconds + (self._seconds if shown.act is self._act else 0)
        self._act = shown.act

    def dismiss(self, shown: Shown) -> None:
        self.pass_time(shown, HOLD_SECONDS)
