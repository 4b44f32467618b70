from fractions import Fraction

import pytest

from faro.punters.play import gets_up, waits_for_others
from faro.punters.profile import Habits, Leaves, Stakes
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet, Parlay, SetMark, Take
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from tests.punters.seating import Seat, punter

QUEEN, KING = parse_spot("Q"), parse_spot("K")


def test_random_has_one_flat_bet_down_and_tries_every_rank():
    first_bets = [Seat(punter("random"), seed=seed).bets_after() for seed in range(100)]
    assert all(list(bets.values()) == [5] for bets in first_bets)
    assert len({spot for bets in first_bets for spot in bets}) == 13


def test_a_favourite_is_kept_until_it_is_dead():
    seat = Seat(punter(spots="Q K"))
    assert seat.bets_after() == {"Q": 5}
    assert seat.bets_after("QS 3H QH 4H") == {"Q": 5}
    assert seat.bets_after("QD QC") == {"K": 5}
    assert seat.bets_after("KS KH KD KC") == {}


def test_groups_cover_several_cards():
    bets = Seat(punter("groups", at_once=2)).bets_after()
    assert [len(parse_spot(spot).ranks) >= 3 for spot in bets] == [True, True]


def test_a_case_player_waits_for_the_last_card_of_a_rank():
    seat = Seat(punter("cases"))
    assert seat.bets_after("2S 9H") == {}
    assert seat.bets_after("2H 9S") == {"2": 5}
    assert seat.bets_after("9D 4S") == {"2": 5, "9": 5}


@pytest.mark.parametrize(
    ("soda", "turns", "needs_a_win"),
    [
        ("2C", "QS 3S QH 4S QD 5S", True),  # three lost
        ("2C", "3S QS QH 4S QD 5S", False),  # one won
        ("2C", "3S QS 4S QH QD 5S", True),  # two won
        ("2C", "3S QS 4S QH 5S QD", False),  # three won
        ("QS", "4S QH QD 5S", True),  # the soda is a winner
        ("2C", "QS QH QD 5S", False),  # a split is one of each
    ],
)
def test_three_on_a_side_and_its_reverse(soda, turns, needs_a_win):
    stake = 5 if needs_a_win else -5
    assert Seat(punter("three_on_a_side"), soda).bets_after(turns) == {"Q": stake}
    assert Seat(punter("break_even"), soda).bets_after(turns) == {"Q": -stake}


@pytest.mark.parametrize(("soda", "stake"), [("2H", 5), ("2C", -5)])
def test_colours_sets_the_card_that_made_the_case_against_the_first(soda, stake):
    assert Seat(punter("colours"), soda).bets_after("QS QC QD 5S") == {"Q": stake}


def test_both_ends_against_the_middle():
    bets = Seat(punter("both_ends")).bets_after()
    assert bets == {"A-2-Q-K": 5, "6-7-8": 5, "3-4-5": -5, "9-10-J": -5}


@pytest.mark.parametrize(("system", "way"), [("follow", 1), ("oppose", -1)])
def test_a_watcher_goes_by_the_biggest_bettor(system, way):
    seat = Seat(punter(system))
    assert waits_for_others(seat.profile)
    assert seat.bets_after() == {}
    seat.do(Bet("bob", QUEEN, 10_00), Bet("you", KING, 20_00, coppered=True))
    assert seat.bets_after() == {"K": -5 * way}
    seat.do(SetMark("you", KING, "coppered", False))
    assert seat.bets_after("3S 4S") == {"K": 5 * way}
    seat.do(Take("you", KING))
    assert seat.bets_after("3H 4H") == {"Q": 5 * way}


@pytest.mark.parametrize(
    ("stakes", "expected"),
    [
        (Stakes("flat", 5_00), [5, 5, 5, 5, 5, 5, 5]),
        (Stakes("flat"), [1, 1, 1, 1, 1, 1, 1]),
        (Stakes("doubling", 5_00), [5, 10, 20, 40, 5, 5, 5]),
        (Stakes("doubling", 5_00, most=15_00), [5, 10, 15, 15, 5, 5, 5]),
        (Stakes("doubling", 20_00), [20, 40, 50, 50, 20, 20, 20]),
        (Stakes("progression", 5_00), [5, 10, 15, 20, 15, 10, 5]),
        (Stakes("parlay", 5_00), [5, 5, 5, 5, 10, 20, 5]),
        (Stakes("fraction", share=Fraction(1, 10)), [50, 45, 40, 36, 40, 44, 48]),
    ],
)
def test_stakes_through_three_losses_and_three_wins(stakes, expected):
    seat = Seat(punter(stakes=stakes, spots="Q-K"))
    turns = ["", "QS 3S", "QH 3H", "QD 3D", "4S KS", "4H KH", "4D KD"]
    assert [seat.bets_after(turn)["Q-K"] for turn in turns] == expected


def test_a_case_cannot_be_parlayed_so_its_win_rides_on_the_next():
    seat = Seat(punter("cases", "parlay"))
    assert seat.bets_after("QS QH QD 9S") == {"Q": 5}
    assert seat.bets_after("9H QC 9D 3S") == {"9": 10}


def test_a_split_stack_is_made_good():
    seat = Seat(punter())
    seat.act()
    assert seat.bets_after("QS QH") == {"Q": 5}


def test_stakes_bend_to_the_house_and_the_purse():
    assert Seat(punter(), rules=HouseRules(minimum=10_00)).bets_after() == {"Q": 10}
    assert Seat(punter(), rules=HouseRules(limit=2_00)).bets_after() == {"Q": 2}
    assert Seat(punter(purse=3_25)).bets_after() == {"Q": 3.25}
    assert Seat(punter(purse=99)).bets_after() == {}


@pytest.mark.parametrize(
    ("habit", "mark"), [("coppers", "coppered"), ("bars", "barred"), ("halves", "halved")]
)
def test_a_habit_marks_the_stack(habit, mark):
    seat = Seat(punter(habits=Habits(**{habit: 1})))
    seat.act()
    assert seat.table.stack("ann", QUEEN).has(mark)


def test_a_bar_is_lifted_where_the_house_would_leave_it():
    seat = Seat(punter(), rules=HouseRules(bar="until_lifted"))
    seat.do(Bet("ann", QUEEN, 5_00), SetMark("ann", QUEEN, "barred"))
    seat.deal("3S 4S")
    assert seat.act() == [SetMark("ann", QUEEN, "barred", False)]


def test_the_habit_of_parlaying():
    seat = Seat(punter(habits=Habits(parlays=1)))
    seat.act()
    seat.deal("3S QS")
    assert seat.act() == [Parlay("ann", QUEEN)]
    assert seat.bets_after("3H 4H") == {"Q": 10}


def test_the_habit_of_calling():
    seat = Seat(punter(habits=Habits(calls=1)))
    bets = seat.bets_after(" ".join(cards_other_than(["2C", "9S", "9H", "8S"])))
    assert bets in ({"9 9": 5}, {"9 8": 5}, {"8 9": 5})


@pytest.mark.parametrize(
    ("profile", "turn", "leaves"),
    [
        (punter(leaves=Leaves(ahead=5_00)), "3S QS", True),
        (punter(leaves=Leaves(ahead=5_01)), "3S QS", False),
        (punter(leaves=Leaves(behind=5_00)), "QS 3S", True),
        (punter(leaves=Leaves(behind=5_01)), "QS 3S", False),
        (punter(purse=5_99), "QS 3S", True),
        (punter(purse=5_00), "4S 3S", False),  # all that she has is on the cloth
    ],
)
def test_getting_up(profile, turn, leaves):
    seat = Seat(profile)
    seat.act()
    seat.deal(turn)
    assert gets_up(profile, seat.table, seat.tally) == leaves
