from fractions import Fraction
from math import comb, factorial, perm

import pytest

from faro.api.simulation import simulate
from faro.content.library import Library
from faro.content.words import load_words
from faro.errors import FaroError
from faro.game.boxes import HonestBox, SetBox
from faro.game.crooked import BraceBox, StackedBox, StrippedBox, box_of
from faro.game.port import LiveGame
from faro.game.record import BOXES, Opening
from faro.game.truth import Truth
from faro.punters.picking import end_side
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
    assert [when for when, m in Truth.of(game.record).moments.items() if m.worked] == [
        (1, 1),
        (1, 4),
    ]


@pytest.mark.parametrize("soda", [True, False])
def test_a_stripped_pack_is_whole_and_keeps_the_ends_to_either_side(soda):
    packs = [StrippedBox(1, soda=soda).pack(deal) for deal in range(200)]
    sides = [[end_side(*pack[at : at + 2]) for at in range(soda, 51, 2)] for pack in packs]
    assert all(sorted(pack) == sorted(PACK) for pack in packs)
    assert min(max(turns.count(1), turns.count(-1)) for turns in sides) in (15, 16)
    assert 80 < sum(sum(turns) > 0 for turns in sides) < 120


@pytest.mark.parametrize(
    ("top", "first_card", "out"),
    [("7D QS 5H", "loses", True), ("7D 5H QS", "loses", False), ("7D 5H JS", "wins", True)],
)
def test_the_pin_is_out_when_a_court_is_next_to_lose(top, first_card, out):
    game = round_with(top, box="needle", rules=HouseRules(first_card=first_card))
    assert box_of(game.opening).pin(game.record.pack, game.table) == out
    assert not HonestBox().pin(game.record.pack, game.table)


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


@pytest.mark.parametrize(("named", "box"), [("honest", BraceBox()), ("stacked", HonestBox())])
def test_a_night_takes_only_the_box_that_its_record_names(named, box):
    with pytest.raises(ValueError, match=f"dealt from the {named} box"):
        LiveGame(Opening(rules=HouseRules(), bank=100, player="you", box=named), box, {})


def test_the_simulator_measures_the_difference():
    honest, brace, _, needle, stacked = (simulate("avery", deals=80, seed=1, box=b) for b in BOXES)
    assert needle == honest
    assert brace.punters[0].edge_interval[0] > honest.punters[0].edge_interval[1]
    assert brace.splits_per_deal == honest.splits_per_deal < 2
    assert 4 < stacked.splits_per_deal < 5
    with pytest.raises(FaroError, match="no box 'bent'; choose from honest, brace, stripped"):
        simulate(box="bent")


@pytest.mark.parametrize(("system", "box"), [("tab", "stripped"), ("needle", "needle")])
def test_a_system_that_reads_a_trick_beats_it_and_no_other(tmp_path, system, box):
    (file := tmp_path / "a.yaml").write_text(f"name: A\npurse: 900\npicks: {system}\nstakes: flat")
    read, blind = (simulate([file], deals=100, seed=1, box=b).punters[0] for b in (box, "honest"))
    assert read.net > 100 * 3_00  # three bets a deal
    assert abs(blind.net) < 100 * 1_00


def test_a_crooked_box_reaches_the_other_processes():
    plays = {"deals": 120, "seed": 1, "box": "stacked", "rules": "pharaon"}
    assert simulate("pete", jobs=2, **plays) == simulate("pete", **plays)
