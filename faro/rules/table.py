"""Everything that a person at the table can see. The undealt cards' order is not here."""

from itertools import chain
from typing import Literal

from msgspec import Struct

from faro.rules.cards import RANK_OF, RANKS, Card, Rank, cards_other_than
from faro.rules.events import Staked
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.spots import Wager
from faro.rules.stacks import Stack, total

Phase = Literal["opening", "dealing", "over", "broken"]
# Indexed by rank, so the first entry is a spacer.
FULL_CASES = (0, *(4 for _ in RANKS))


class Table(Struct, frozen=True):
    rules: HouseRules
    bank: Cents
    purses: dict[str, Cents] = {}
    phase: Phase = "opening"
    deal: int = 1
    stacks: tuple[Stack, ...] = ()  # in the order in which they were started
    next_serial: int = 0
    soda: Card | None = None
    turns: tuple[tuple[Card, Card], ...] = ()  # each in the order in which it came
    hock: Card | None = None
    unseen: tuple[int, ...] = FULL_CASES  # how many of each rank
    undoable: tuple[Staked, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.phase in ("opening", "dealing")

    @property
    def seen(self) -> tuple[Card, ...]:
        return tuple(filter(None, (self.soda, *chain(*self.turns), self.hock)))

    @property
    def unseen_cards(self) -> tuple[Card, ...]:
        """In the pack's printed order, which says nothing of the order in the box."""
        return cards_other_than(self.seen)

    @property
    def is_last_turn(self) -> bool:
        return self.phase == "dealing" and len(self.turns) == self.rules.turns - 1

    @property
    def takes_calls(self) -> bool:
        return self.is_last_turn and self.rules.soda

    def loser_and_winner(self, first: Card, second: Card) -> tuple[Card, Card]:
        return (first, second) if self.rules.first_card == "loses" else (second, first)

    def stack(self, punter: str, spot: Wager) -> Stack | None:
        for stack in self.stacks:
            if stack.punter == punter and stack.spot.name == spot.name:
                return stack
        return None

    def stacks_of(self, punter: str) -> list[Stack]:
        return [stack for stack in self.stacks if stack.punter == punter]

    def staked(self, punter: str) -> Cents:
        return total(self.stacks_of(punter))

    def worth(self, punter: str) -> Cents:
        return self.purses[punter] + self.staked(punter)

    def is_broke(self, punter: str) -> bool:
        """Nothing is down, and the purse will not make the smallest bet."""
        return self.purses[punter] < self.rules.minimum and not self.stacks_of(punter)

    def is_dead(self, spot: Wager) -> bool:
        return is_dead(spot, self.unseen)

    def last_command(self, punter: str) -> Staked | None:
        return next((e for e in reversed(self.undoable) if e.punter == punter), None)


def is_dead(spot: Wager, unseen: tuple[int, ...]) -> bool:
    for rank in spot.ranks:
        if unseen[rank]:
            return False
    return bool(spot.ranks)


def after_showing(unseen: tuple[int, ...], *cards: Card | None) -> tuple[int, ...]:
    counts = list(unseen)
    for card in cards:
        if card:
            counts[RANK_OF[card]] -= 1
    return tuple(counts)


def live_ranks(table: Table) -> list[Rank]:
    return [rank for rank in RANKS if table.unseen[rank]]
