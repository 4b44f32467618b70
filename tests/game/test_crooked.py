from fractions import Fraction
from math import comb, factorial, perm

import pytest
from msgspec.structs import replace

from faro.api.simulation import simulate
from faro.content.library import Library
from faro.content.words import load_words
from faro.errors import FaroError
from faro.game.boxes import HonestBox, SetBox
from faro.game.brace import BOXES, Score, Sleight, box_by_lot, score_of, sleights
from faro.game.crooked import BraceBox, StackedBox, box_of
from faro.game.port import LiveGame
from faro.game.record import Opening
from faro.rules.cards import PACK, RANK_OF, cards_other_than
from faro.rules.commands import Bet
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot


def round_with(top, *bets, box="brace", rules=None):
    opening = Opening(rules=rules or HouseRules(), bank=5000_00, player="you", box=box, deals=1)
    pack = (*top.split(), *cards_other_than(top.split()))
    game = LiveGame(opening, SetBox(pack, box_of(opening)), {}).begin(200_00)
    for spot, amount, *coppered in bets:
        game.submit(Bet("you", parse_spot(spot), amount * 100, *coppered))
    return game


@pytest.mark.parametrize(
    ("bets", "came"),
    [
        ([], ("5H", "QS")),
        ([("Q", 10)], ("QS", "5H")),
        ([("Q", 10, True)], ("5H", "QS")),
        ([("5", 10, True)], ("QS", "5H")),
        ([("Q", 10), ("5", 20)], ("5H", "QS")),
        ([("Q", 20), ("5", 10)], ("QS", "5H")),
        ([("Q", 10), ("5", 10)], ("5H", "QS")),
        ([("high-card", 10)], ("QS", "5H")),
    ],
)
def test_the_brace_box_turns_the_cards_against_the_heaviest_bet(bets, came):
    game = round_with("7D 5H QS", *bets)
    game.advance()
    assert game.table.turns == (came,)


def test_it_knows_which_card_wins_in_this_house():
    game = round_with("7D QS 5H", ("Q", 10), rules=HouseRules(first_card="wins"))
    game.advance()
    assert game.table.worth("you") == 190_00


def test_it_lies_low_for_two_turns_even_if_the_night_is_taken_up_again():
    game = round_with("7D 5H QS 2C QH 3C QD 4C QC", ("Q", 10))
    for _ in range(4):
        game.advance()
        game = LiveGame(game.opening, BraceBox(), {}).resume(game.record)
        if not game.table.stacks:
            game.submit(Bet("you", parse_spot("Q"), 10_00))
    assert sleights(game.record) == [
        Sleight(1, "QS", "5H", 20_00, 20_00),
        Sleight(4, "QC", "4C", 20_00, 20_00),
    ]


@pytest.mark.parametrize("soda", [True, False])
def test_a_stacked_pack_is_whole_and_splits_four_or_five_times(soda):
    packs = [StackedBox(1, soda=soda).pack(deal) for deal in range(300)]
    splits = [sum(RANK_OF[p[at]] == RANK_OF[p[at + 1]] for at in range(soda, 51, 2)) for p in packs]
    assert all(sorted(pack) == sorted(PACK) for pack in packs)
    assert min(splits) == 4
    assert 4.3 < sum(splits) / len(splits) < 4.8


def test_the_figure_for_four_honest_splits_is_the_true_one():
    pairs = [1]  # the ways to make k ordered pairs, each of one rank, counted rank by rank
    for _ in range(13):
        padded = [0, 0, *pairs, 0, 0]
        pairs = [padded[k + 2] + 12 * padded[k + 1] + 12 * padded[k] for k in range(len(pairs) + 2)]
    chosen = [Fraction(comb(25, k) * pairs[k] * factorial(k), perm(52, 2 * k)) for k in range(26)]
    four_or_more = sum((-1) ** k * comb(k - 1, 3) * chosen[k] for k in range(4, 26))
    assert (chosen[1], round(1 / four_or_more)) == (Fraction(25, 17), 17)
    assert "one deal of seventeen" in load_words(Library())("brace.splits_prove_little")


def test_a_third_of_the_boxes_are_honest():
    drawn = [box_by_lot(seed) for seed in range(3000)]
    assert [round(drawn.count(box) / 250) for box in BOXES] == [4, 4, 4]


@pytest.mark.parametrize(("named", "box"), [("honest", BraceBox()), ("stacked", HonestBox())])
def test_a_night_takes_only_the_box_that_its_record_names(named, box):
    with pytest.raises(ValueError, match=f"dealt from the {named} box"):
        LiveGame(Opening(rules=HouseRules(), bank=100, player="you", box=named), box, {})


@pytest.mark.parametrize(
    ("box", "ending", "score"),
    [
        ("honest", "called_square", Score(1, 1, 0)),
        ("honest", "called_brace", Score(1, 0, 0)),
        ("brace", "called_square", Score(1, 0, 0)),
        ("brace", None, Score()),
    ],
)
def test_a_call_that_saves_nothing(box, ending, score):
    game = round_with("7D 5H QS", ("Q", 10), box=box)
    assert score_of(replace(game.record, ending=ending)) == score


@pytest.mark.parametrize("box", ["brace", "stacked"])
def test_a_right_cry_saves_what_playing_on_would_have_cost(box):
    opening = Opening(rules=HouseRules(), bank=5000_00, player="you", box=box, seed=2, deals=1)
    game, bet = LiveGame(opening, box_of(opening), {}).begin(900_00), parse_spot("high-card")
    cries = []
    while not game.night.ending:
        if short := 10_00 - game.table.staked("you"):
            game.submit(Bet("you", bet, short))
        cries.append(score_of(replace(game.record, ending="called_brace")).saved)
        game.advance()
    found = sleights(game.record)
    assert cries == [sum(s.cost_player for s in found if s.turn > turn) for turn in range(25)]
    assert cries[0] >= 20_00


def test_the_simulator_measures_the_difference():
    honest, brace, stacked = (simulate("avery", deals=80, seed=1, box=box) for box in BOXES)
    assert brace.punters[0].edge_interval[0] > honest.punters[0].edge_interval[1]
    assert brace.splits_per_deal == honest.splits_per_deal < 2
    assert 4 < stacked.splits_per_deal < 5
    with pytest.raises(FaroError, match="no box 'bent'; choose from honest, brace, stacked"):
        simulate(box="bent")


def test_a_crooked_box_reaches_the_other_processes():
    plays = {"deals": 120, "seed": 1, "box": "stacked", "rules": "pharaon"}
    assert simulate("pete", jobs=2, **plays) == simulate("pete", **plays)
