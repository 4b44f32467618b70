"""Drawing lots on `Random.random()` alone, the one sequence that Python keeps stable."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

_Lot = TypeVar("_Lot")


def happens(chance: float, random: Random) -> bool:
    """A chance of nought draws nothing, so a habit that a punter lacks costs nothing."""
    return chance > 0 and random.random() < chance


def one_of(lots: Sequence[_Lot], random: Random) -> _Lot:
    return lots[int(random.random() * len(lots))]
