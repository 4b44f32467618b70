"""The dealing box, which keeps faro's one secret: the order of the undealt cards."""

from collections.abc import Callable
from math import floor
from random import Random, SystemRandom
from typing import Protocol

from faro.game.record import BoxName
from faro.rules.cards import PACK, Card
from faro.rules.commands import Turn
from faro.rules.table import Table


class Box(Protocol):
    @property
    def name(self) -> BoxName:
        """What a record calls it."""

    def pack(self, deal: int) -> tuple[Card, ...]:
        """The shuffled and cut pack for a deal, top card first."""

    def turn(self, pack: tuple[Card, ...], table: Table) -> Turn:
        """The two cards that it lets out next. The dealer can see the bets as he draws them."""

    def pin(self, pack: tuple[Card, ...], table: Table) -> bool:
        """Whether the pin at its side stands out, for anyone to see."""


class HonestBox:
    """Every order is equally likely. With a seed, each deal's pack is fixed for good."""

    name: BoxName = "honest"

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed

    def pack(self, deal: int) -> tuple[Card, ...]:
        return _shuffled(lots(self._seed, str(deal)))

    def turn(self, pack: tuple[Card, ...], table: Table) -> Turn:
        return next_turn(pack, table)

    def pin(self, pack: tuple[Card, ...], table: Table) -> bool:
        return False


class SetBox:
    """The first deal comes from a pack written out beforehand, and the rest from another box."""

    def __init__(self, first: tuple[Card, ...], later: Box) -> None:
        self._first = first
        self._later = later
        self.name = later.name
        self.turn = later.turn
        self.pin = later.pin

    def pack(self, deal: int) -> tuple[Card, ...]:
        return self._first if deal == 1 else self._later.pack(deal)


def next_turn(pack: tuple[Card, ...], table: Table) -> Turn:
    """The two cards that come next, or the last two once the deal is over."""
    out = 2 * len(table.turns) + table.rules.soda
    return Turn(pack[out], pack[out + 1]) if out + 1 < len(pack) else Turn(pack[-2], pack[-1])


def lots(seed: int | None, purpose: str) -> Callable[[int], int]:
    """Draws a whole number below a count, time after time. A seed fixes them all for good."""
    if seed is None:
        return SystemRandom().randrange
    # Python promises a stable sequence for random() alone, so shuffle() will not do.
    fraction = Random(f"faro/{seed}/{purpose}").random
    return lambda count: floor(fraction() * count)


def _shuffled(number_below: Callable[[int], int]) -> tuple[Card, ...]:
    cards = list(PACK)
    for last in range(len(cards) - 1, 0, -1):
        other = number_below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)
