"""Telling a person's presses from those of a stuck key or a faulty patch of the screen."""

from math import dist

from faro.content.cloth import Point
from faro.gui.inputs import Input, Key

SAME_POINT = 12  # design units; a real finger lands further off than this within a few taps
REPEATS_COUNT_FOR = 30.0  # seconds, since a person too may press Deal again and again
PAUSE = 10.0  # seconds; a repeat after so long may be a person's answer to the screen
MOST_PARDONS = 10  # WCAG asks that one simple action extend a time limit ten times
CHATTER = 0.3  # seconds; a key that rests for longer between presses has a finger on it
_POINTS_KEPT = 2


def is_press(given: Input) -> bool:
    return not given.repeated if isinstance(given, Key) else given.act == "press"


class Presses:
    def __init__(self, forget_after: float) -> None:
        self._forget_after = forget_after
        self._recent: list[Point | str] = []
        self._pressed_at = self._novel_at = float("-inf")
        self._pardons = 0

    def is_fresh(self, given: Input, now: float, *, invited: bool = False) -> bool:
        """Notes a press. `invited` says that the screen is asking for a touch."""
        if not is_press(given):
            return False
        quiet, self._pressed_at = now - self._pressed_at, now
        if quiet > self._forget_after:
            self._recent = []
        where = given.name if isinstance(given, Key) else given.point
        rested = isinstance(given, Key) and quiet > CHATTER
        if rested or not any(_same(where, earlier) for earlier in self._recent):
            # Two keys by turns are a person, but two points by turns are two faults.
            points = [earlier for earlier in self._recent if not isinstance(earlier, str)]
            self._recent = [*points[1 - _POINTS_KEPT :], where]
            self._novel_at, self._pardons = now, MOST_PARDONS
            return True
        if now - self._novel_at <= REPEATS_COUNT_FOR:
            return True
        if invited and quiet >= PAUSE and self._pardons:
            self._pardons -= 1
            return True
        return False


def _same(one: Point | str, other: Point | str) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return dist(one, other) <= SAME_POINT
