"""Counting the ways in which the next turn can fall, and what `payoff` makes of each."""

from collections.abc import Iterable, Iterator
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
    for loser, winner, pairs in _pairs(counts) if spot.ranks else _high_card_pairs(counts):
        if pairs:
            hock = _hock(counts, loser, winner) if last_turn else None
            result = payoff(
                rules, spot, coppered, playing, loser, winner, last_turn=last_turn, hock=hock
            )
            yield Ways(pairs, *result) if result else Ways(pairs, None, 0)


def _pairs(counts: Counts) -> Iterator[tuple[Rank, Rank, int]]:
    for loser, losers in counts:
        for winner, winners in counts:
            yield loser, winner, losers * (winners - (winner == loser))


def _high_card_pairs(counts: Counts) -> Iterable[tuple[Rank, Rank, int]]:
    """It asks only which card is the higher, so the ace and the deuce stand for them all."""
    cards = sum(count for _, count in counts)
    alike = sum(count * (count - 1) for _, count in counts)
    each_way = (cards * (cards - 1) - alike) // 2
    return (1, 1, alike), (1, 2, each_way), (2, 1, each_way)


def call_ways(table: Table, order: Order, playing: Cents) -> Iterator[Ways]:
    last_three = table.unseen_cards
    for first, second in permutations(last_three, 2):
        yield Ways(1, *call_payoff(table.rules, order, playing, first, second, last_three))


def is_last_turn(counts: Counts) -> bool:
    return sum(count for _, count in counts) <= 3


def _hock(counts: Counts, loser: Rank, winner: Rank) -> Rank | None:
    return next((r for r, count in counts if count > (r == loser) + (r == winner)), None)
