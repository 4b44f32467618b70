"""What is played next, and when."""

from collections.abc import Iterator, Sequence
from random import randrange, sample, uniform
from typing import TypeVar

LEAD_IN, SHORTEST_REST, LONGEST_REST = 2.0, 15.0, 35.0  # seconds

Item = TypeVar("Item")


def in_rotation(items: Sequence[Item]) -> Iterator[Item]:
    """For ever, each by chance from the half that has waited longest."""
    waiting = sample(items, len(items))
    while True:
        waiting.append(waiting.pop(randrange(len(waiting) // 2 or 1)))
        yield waiting[-1]


class Rests:
    """The first tune comes soon after the music is turned on, and each later one after a rest."""

    def __init__(self) -> None:
        self._until: float | None = None
        self._has_played = False

    def are_over(self, now: float) -> bool:
        """Asked only while no tune is playing. If they are, one is taken to begin."""
        if self._until is None:
            rest = uniform(SHORTEST_REST, LONGEST_REST) if self._has_played else LEAD_IN
            self._until = now + rest
        if is_over := now >= self._until:
            self._until, self._has_played = None, True
        return is_over
