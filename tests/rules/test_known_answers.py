"""The published figures, found by trying every pair of cards through `payoff`."""

from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from faro.rules.house import HouseRules
from faro.rules.payoff import payoff
from faro.rules.spots import parse_spot
from tests.rules.stories import ending_with, gain, story

KING, OTHER = 13, 2
FLAT = parse_spot("K")


def turns(n, k):
    """The chance of each (loser, winner) with k kings among n cards."""
    ways = {
        (KING, KING): k * (k - 1),
        (KING, OTHER): k * (n - k),
        (OTHER, KING): k * (n - k),
        (OTHER, OTHER): (n - k) * (n - k - 1),
    }
    return {pair: Fraction(count, n * (n - 1)) for pair, count in ways.items() if count}


def banks_gain(rules, pair, n):
    result = payoff(rules, FLAT, False, 2, *pair, last_turn=n < 4)
    return Fraction(-result[1], 2) if result else None


@cache
def left_until_it_shows(rules, n, k):
    if n < 2:
        return 0
    gains = ((banks_gain(rules, pair, n), chance) for pair, chance in turns(n, k).items())
    return sum(
        chance * (left_until_it_shows(rules, n - 2, k) if won is None else won)
        for won, chance in gains
    )


def test_the_three_edges_after_the_soda():
    saloon = HouseRules()
    decided = {pair: chance for pair, chance in turns(51, 4).items() if KING in pair}
    next_turn = sum(chance * banks_gain(saloon, pair, 51) for pair, chance in decided.items())
    assert next_turn == Fraction(1, 425)
    assert next_turn / sum(decided.values()) == Fraction(3, 194)
    assert left_until_it_shows(saloon, 51, 4) == Fraction(101, 4998)


@pytest.mark.parametrize("n", [5, 21, 49])
def test_the_edge_on_a_bet_left_until_its_rank_shows(n):
    assert [left_until_it_shows(HouseRules(), n, k) for k in (1, 2, 3, 4)] == [
        0,
        Fraction(1, 2 * n),
        Fraction(3 * (n - 1), 4 * n * (n - 2)),
        Fraction(2 * n - 1, 2 * n * (n - 2)),
    ]


def test_hoyles_table_for_pharaon():
    pharaon = HouseRules(soda=False)
    assert left_until_it_shows(pharaon, 30, 2) == Fraction(8, 435)
    assert left_until_it_shows(pharaon, 10, 3) == Fraction(1, 12)


@pytest.mark.parametrize(
    ("last", "call", "cost"),
    [("9C 8C 5C", "9 8", Fraction(1, 6)), ("8H 8C 5C", "8 5", 0), ("8H 8C 8D", "red red", 0)],
)
def test_a_call_costs_a_sixth_and_a_cat_hop_is_fair(last, call, cost):
    play = f"turn 24; ann calls {call} for 1; turn"
    packs = [ending_with(" ".join(order)) for order in permutations(last.split())]
    assert Fraction(-sum(gain(story(pack, play)) for pack in packs), 600) == cost
