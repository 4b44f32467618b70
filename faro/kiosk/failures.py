"""Counting failures, to tell a passing fault from one that calls for a restart."""

from collections import deque

MOST_FAILURES = 5
WITHIN_SECONDS = 600.0


class Failures:
    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=MOST_FAILURES)

    def is_one_too_many(self, now: float) -> bool:
        """Notes a failure at a monotonic time."""
        self._times.append(now)
        return len(self._times) == MOST_FAILURES and now - self._times[0] <= WITHIN_SECONDS
