import pickle
from fractions import Fraction

import pytest

from faro.rules.cases import showings
from faro.rules.events import Settled
from faro.rules.house import HouseRules
from faro.rules.payoff import payoff
from faro.rules.spots import HIGH_CARD
from tests.rules.stories import ending_with, gain, stack, story


@pytest.mark.parametrize(
    ("bet", "turn", "house", "cents"),
    [
        ("Q", "5H QS", {}, 1000),
        ("Q", "QS 5H", {}, -1000),
        ("Q", "QS 5H", {"first_card": "wins"}, 1000),
        ("Q coppered", "QS 5H", {}, 1000),
        ("7", "QS 5H", {}, 0),
        ("5-Q", "5H QS", {}, 0),
        ("Q/5", "5H QS", {}, 1000),
        ("Q/5", "QS 5H", {}, -1000),
        ("Q/5", "2H 5H", {}, -1000),
        ("Q/5 coppered", "2H 5H", {}, 1000),
        ("Q/5", "5S 5H", {}, -500),
        ("Q coppered", "QS QH", {}, -500),
        ("Q", "QS QH", {"split": "all"}, -1000),
        ("highs", "7S 7H", {}, 0),
        ("highs", "2S 7H", {}, 1000),
        ("odd", "3S 5H", {}, 0),
        ("even", "3S 4H", {}, 1000),
        ("high-card", "AS 2H", {}, 1000),
        ("high-card", "KS AH", {}, -1000),
        ("high-card coppered", "KS AH", {}, 1000),
        ("high-card", "KS AH", {"first_card": "wins"}, 1000),
        ("high-card", "KS KH", {}, -500),
        ("high-card", "KS KH", {"split": "all"}, -1000),
        ("high-card", "KS KH", {"split": "all", "high_card_pair": "push"}, 0),
    ],
)
def test_what_a_turn_does_to_ten_dollars(bet, turn, house, cents):
    assert gain(story(f"7D {turn}", f"ann bets 10 on {bet}; turn", **house)) == cents


@pytest.mark.parametrize(
    ("last", "play", "house", "cents"),
    [
        ("9C 8C 5C", "calls 9 8 for 10", {}, 4000),
        ("9C 8C 5C", "calls 9 8 for 10", {"first_card": "wins"}, 4000),
        ("9C 8C 5C", "calls 8 9 for 10", {}, -1000),
        ("9C 8C 5C", "calls 9 8 for 1.01", {"call_pays": Fraction(9, 2)}, 454),
        ("8H 8C 5C", "calls 8 8 for 10", {}, 2000),
        ("8H 8C 5C", "calls 8 5 for 10", {}, -1000),
        ("8H 8C 8D", "calls red black for 10", {"cat_hop_pays": Fraction(3)}, 3000),
        ("9C 8C 5C", "bets 10 on 5", {}, 0),
        ("9C 8C 5C", "bets 10 on 5 coppered", {"hock": "bank"}, -1000),
        ("9C 8C 5C", "bets 10 on 5; ann halves 5", {"hock": "bank"}, -500),
        ("9C 8C 5C", "bets 10 on 5; ann bars 5", {"hock": "bank"}, 0),
        ("9C 8C 5C", "bets 10 on 5-8", {"hock": "bank"}, 1000),
        ("9C 8C 5C", "bets 10 on 5-8-9", {"hock": "bank"}, 0),
        ("8C 9C 5C", "bets 10 on high-card", {"hock": "bank"}, 1000),
        ("9C 8C", "bets 10 on 8", {"soda": False}, 0),
        ("9C 8C", "bets 10 on 9 coppered", {"soda": False}, 0),
        ("9C 8C", "bets 10 on 9", {"soda": False}, -1000),
        ("8H 8C", "bets 10 on 8", {"soda": False}, -1000),
        ("8H 8C", "bets 10 on high-card", {"soda": False, "high_card_pair": "push"}, 0),
    ],
)
def test_the_last_turn(last, play, house, cents):
    before = HouseRules(**house).turns - 1
    end = story(ending_with(last), f"turn {before}; ann {play}; turn", **house)
    assert (gain(end), end.table.stacks, end.table.phase) == (cents, (), "over")


@pytest.mark.parametrize(("bar", "cents"), [("one_turn", 1000), ("until_lifted", 0)])
def test_how_long_a_bar_lasts(bar, cents):
    end = story("KD 4H 2S 3C 4S", "ann bets 10 on 4; ann bars 4; turn 2", bar=bar)
    assert gain(end) == cents


def test_a_winning_case_goes_home_and_cannot_be_parlayed():
    end = story("KD KH KS 2S KC", "turn; ann bets 10 on K; turn; ann parlays K")
    assert (end.refused, end.table.purses["ann"]) == ("no_bet", 101_000)


def test_a_barred_stack_goes_home_when_its_rank_dies():
    end = story("KD KH KS KC 2S", "turn; ann bets 10 on K; ann bars K; turn")
    assert (stack(end, "K"), gain(end)) == (None, 0)


def test_the_dealer_collects_and_then_pays_calls_and_stacks_in_one_order():
    play = "turn 24; ann calls 9 8 for 10; bob bets 10 on 8; bob bets 5 on 5; turn"
    end = story(ending_with("9C 8C 5C"), play, bank=4000, hock="bank")
    settled = [(e.punter, e.outcome, e.gain) for e in end.events if isinstance(e, Settled)]
    assert settled == [("bob", "hockelty", -500), ("ann", "won", 4000), ("bob", "won", 500)]
    assert (end.table.bank, end.table.phase) == (0, "broken")


def test_high_card_is_still_itself_after_crossing_to_another_process():
    copy = pickle.loads(pickle.dumps(HIGH_CARD))
    assert payoff(HouseRules(), copy, False, 100, 2, 9) == ("won", 100)


def test_the_tab_says_what_each_card_did():
    kept = showings(story("KD 5H KS 5S 5D", "turn 25").table)
    assert kept[5][:3] == ["lost", "split", "split"]
    assert (kept[13][:2], kept[13][-1]) == (["soda", "won"], "hock")
    assert {len(row) for row in kept.values()} == {4}
