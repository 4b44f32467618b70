"""Counting the ways in which the next turn can fall, and what `payoff` makes of each."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from faro.rules.calls import call_payoff
from faro.rules.cards import RANKS, Rank
from faro.rules.events import Outcome
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.payoff import payoff
from faro.rules.spots import Order, Spot
from faro.rules.table import Table

Counts = tuple[tuple[Rank, int], ...]  # unseen cards by rank; see `counts_for`


class Ways(NamedTuple):
    """So many ordered pairs of cards have this outcome, which is None if the bet is untouched."""

    pairs: int
    outcome: Outcome | None
    gain: Cents


def counts_for(spot: Spot, unseen: tuple[int, ...]) -> Counts:
    """The ranks that a spot does not cover are all alike to it, so one stands for them, last."""
    covered = spot.ranks or RANKS
    counts = tuple((rank, unseen[rank]) for rank in covered if unseen[rank])
    others = sum(unseen) - sum(count for _, count in counts)
    if not others:
        return counts
    return (*counts, (next(rank for rank in RANKS if rank not in covered), others))


def spot_ways(
    rules: HouseRules, spot: Spot, coppered: bool, playing: Cents, counts: Counts
) -> Iterator[Ways]:
    last_turn = is_last_turn(counts)
    for loser, losers in counts:
        for winner, winners in counts:
            if pairs := losers * (winners - (winner == loser)):
                hock = _hock(counts, loser, winner) if last_turn else None
                result = payoff(
                    rules, spot, coppered, playing, loser, winner, last_turn=last_turn, hock=hock
                )
                yield Ways(pairs, *result) if result else Ways(pairs, None, 0)


def call_ways(table: Table, order: Order, playing: Cents) -> Iterator[Ways]:
    last_three = table.unseen_cards
    for first, second in permutations(last_three, 2):
        yield Ways(1, *call_payoff(table.rules, order, playing, first, second, last_three))


def is_last_turn(counts: Counts) -> bool:
    return sum(count for _, count in counts) <= 3


def _hock(counts: Counts, loser: Rank, winner: Rank) -> Rank | None:
    return next((r for r, count in counts if count > (r == loser) + (r == winner)), None)
