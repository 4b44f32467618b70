from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest
from msgspec.structs import astuple, replace

from faro.content.house_rules import presets
from faro.content.library import Library
from faro.errors import FaroError
from faro.game.boxes import HonestBox
from faro.odds import BetOdds, expected_gain, odds_at
from faro.rules.calls import possible_orders
from faro.rules.cards import PACK, RANK_OF, cards_other_than
from faro.rules.commands import Turn
from faro.rules.decide import decide
from faro.rules.events import Settled, Shuffled, Turned
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.spots import parse_order, parse_spot
from faro.rules.stacks import Stack
from faro.rules.table import Table

HOUSES = presets(Library()) | {
    "push": HouseRules(high_card_pair="push", call_pays=Fraction(9, 2), cat_hop_pays=Fraction(3, 2))
}
SALOON = HOUSES["saloon"]
KING = parse_spot("K")
KINGS = [card for card in PACK if card[0] == "K"]
SPOTS = [parse_spot(name) for name in ("K", "Q-K", "K/9", "2-9/Q-K", "highs", "odd", "high-card")]
STAKE = 100


def with_unseen(rules, cards):
    out = list(cards_other_than(cards))
    soda = out.pop() if rules.soda else None
    events = [Shuffled(soda), *map(Turned, out[0::2], out[1::2])]
    return evolve_all(Table(rules, 10**9, {"ann": 0}), events)


def kings_among(rules, k, n):
    return with_unseen(rules, KINGS[:k] + list(cards_other_than(KINGS)[: n - k]))


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_the_known_answers_for_a_flat_bet(k):
    for n in range(3 if k < 4 else 5, 49 + k, 2):
        odds = odds_at(kings_among(SALOON, k, n), KING)
        assert odds.next_turn == Fraction(k * (k - 1), 2 * n * (n - 1))
        assert odds.when_decided == Fraction(k - 1, 2 * (2 * n - k - 1))
        rides = [
            0,
            Fraction(1, 2 * n),
            Fraction(3 * (n - 1), 4 * n * (n - 2)),
            Fraction(2 * n - 1, 2 * n * (n - 2)),
        ]
        assert odds.left_to_ride == rides[k - 1]


@pytest.mark.parametrize(("n", "k", "edge"), [(30, 2, Fraction(8, 435)), (10, 3, Fraction(1, 12))])
def test_hoyles_table_for_pharaon(n, k, edge):
    assert odds_at(kings_among(HOUSES["pharaon"], k, n), KING).left_to_ride == edge


def results_of_every_turn(table):
    """By the engine itself, card for card."""
    for first, second in permutations(table.unseen_cards, 2):
        events = decide(table, Turn(first, second))
        yield next((event for event in events if isinstance(event, Settled)), None), events


def ride(table):
    gains = []
    for result, events in results_of_every_turn(table):
        after = None if result else evolve_all(table, events)
        gains.append(result.gain if result else ride(after) if after.is_open else 0)
    return Fraction(sum(gains), len(gains))


def brute_force(table, wager, coppered):
    table = replace(table, stacks=(Stack("ann", wager, STAKE, 0, coppered=coppered),))
    results = [result for result, _ in results_of_every_turn(table)]
    outcomes = Counter(result and result.outcome.replace("hockelty", "lost") for result in results)
    edges = [Fraction(-result.gain, STAKE) for result in results if result]
    return BetOdds(
        *(Fraction(outcomes[o], len(results)) for o in ("won", "lost", "split", "stand_off", None)),
        next_turn=sum(edges) / len(results),
        when_decided=sum(edges) / len(edges),
        left_to_ride=-ride(table) / STAKE,
    )


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize(
    "pack", ["KS 7H 7D", "KS KH KD", "KS 9H QD", "KS KH 9S 7D 7C", "KS QS QH 9S 2D 7C 7H"]
)
def test_every_kind_of_spot_against_brute_force(house, pack):
    rules, cards = HOUSES[house], pack.split()
    table = with_unseen(rules, cards if rules.soda else cards[:-1])
    for spot in SPOTS:
        for coppered in (False, True):
            assert odds_at(table, spot, coppered) == brute_force(table, spot, coppered), spot


@pytest.mark.parametrize(
    ("pack", "edge"), [("9S 8H 2D", Fraction(1, 6)), ("8S 8H 2D", 0), ("8S 8H 8D", 0)]
)
def test_calls(pack, edge):
    for order in possible_orders(pack.split()):
        assert odds_at(with_unseen(SALOON, pack.split()), order).next_turn == edge
        table = with_unseen(HOUSES["push"], pack.split())
        assert odds_at(table, order) == brute_force(table, order, False)


@pytest.mark.parametrize("house", ["saloon", "hockelty", "stuss"])
@pytest.mark.parametrize("spot", SPOTS, ids=str)
def test_before_the_shuffle_every_soda_is_as_likely(house, spot):
    rules = HOUSES[house]
    each = [odds_at(with_unseen(rules, cards_other_than([soda])), spot) for soda in PACK]
    mean = BetOdds(*(sum(figures) / 52 for figures in zip(*map(astuple, each), strict=True)))
    mean = replace(mean, when_decided=mean.next_turn / (1 - mean.untouched))
    assert odds_at(Table(rules, 0), spot) == mean


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("left", [3, 9])
def test_the_expected_gain_of_stacks_with_marks_and_odd_cents(house, left):
    rules = HOUSES[house]
    cards = ["KS", "KH", "9S", *cards_other_than([*KINGS, "9S"])[:6]][: left - (not rules.soda)]
    table = with_unseen(rules, cards)
    stacks = [
        Stack("ann", KING, 333, 0),
        Stack("ann", parse_spot("K/9"), 501, 1, coppered=True, halved=True),
        Stack("ann", parse_spot("high-card"), 700, 2, barred=True),
        *[Stack("ann", parse_order("K 9"), 101, 3)] * table.takes_calls,
        Stack("bob", KING, 5000, 4),
    ]
    table = replace(table, stacks=tuple(stacks))
    gains = [
        sum(e.gain for e in events if isinstance(e, Settled) and e.punter == "ann")
        for _, events in results_of_every_turn(table)
    ]
    assert expected_gain(table, "ann") == Fraction(sum(gains), len(gains)) != 0
    assert expected_gain(table, "cy") == 0


def test_a_dead_spot_has_no_odds():
    last = [card for card in HonestBox(1).pack(1) if RANK_OF[card] != 13][:5]
    with pytest.raises(FaroError, match="the spot K is dead"):
        odds_at(with_unseen(SALOON, last), KING)
