"""Calling the turn: how the last three cards are named, and what a right call pays."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from faro.rules.cards import RANK_NAMES, RANK_OF, Card, colour_of, different_ranks
from faro.rules.events import Outcome
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.spots import Order, Wager


def order_of(first: Card, second: Card, last_three: Sequence[Card]) -> Order:
    """The call that names these two cards: by rank, or by colour when all three are alike."""
    if different_ranks(last_three) == 1:
        return Order(colour_of(first), colour_of(second))
    return Order(RANK_NAMES[RANK_OF[first]], RANK_NAMES[RANK_OF[second]])


def possible_orders(last_three: Sequence[Card]) -> list[Order]:
    pairs = permutations(last_three, 2)
    return list(dict.fromkeys(order_of(first, second, last_three) for first, second in pairs))


def call_odds(rules: HouseRules, last_three: Sequence[Card]) -> Fraction:
    return rules.call_pays if different_ranks(last_three) == 3 else rules.cat_hop_pays


def call_payoff(
    rules: HouseRules,
    order: Wager,
    playing: Cents,
    first: Card,
    second: Card,
    last_three: Sequence[Card],
) -> tuple[Outcome, Cents]:
    """The outcome and the punter's gain. A fraction of a cent is dropped."""
    if order != order_of(first, second, last_three):
        return "lost", -playing
    return "won", int(playing * call_odds(rules, last_three))
