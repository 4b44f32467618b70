"""The parts of the table scene that are plain functions of their input."""

from itertools import product

import pytest

from faro.content.library import Library
from faro.content.rail_chips import rail_chips
from faro.content.tiled import load_cloth
from faro.content.words import load_words
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot, parse_wager
from faro.rules.stacks import Stack
from faro.screens.chart import round_levels
from faro.table.paint.keeper import tab_marks
from faro.table.state.chips import closed_up, pile_of
from faro.table.state.layout import Layout
from faro.table.state.phrases import bet_words
from faro.table.state.pieces import arrange, piece_at

LAYOUT = Layout(load_cloth(Library()))
WORDS = load_words(Library())


@pytest.mark.parametrize(
    ("minimum", "limit", "chips"),
    [
        (1, 50, {"chip-1": 1, "chip-5": 5, "chip-25": 25, "chip-100": 50}),
        (1, 500, {"chip-1": 1, "chip-5": 5, "chip-25": 25, "chip-100": 100}),
        (5, 100, {"chip-5": 5, "chip-25": 25, "chip-100": 100}),
        (1, 10, {"chip-1": 1, "chip-5": 5, "chip-25": 10}),
        (0.25, 25, {"chip-1": 0.25, "chip-5": 1, "chip-25": 5, "chip-100": 25}),
        (100, 1000, {"chip-1": 100, "chip-5": 500, "chip-25": 1000}),
        (5, 5, {"chip-5": 5}),
    ],
)
def test_the_rails_chips_suit_the_limits(minimum, limit, chips):
    rules = HouseRules(minimum=round(minimum * 100), limit=limit * 100)
    assert rail_chips(rules) == {name: worth * 100 for name, worth in chips.items()}


def test_the_middle_of_a_card_always_means_that_card():
    for card in LAYOUT.cards.values():
        for across, down in product((0.2, 0.35, 0.5, 0.65, 0.8), repeat=2):
            assert LAYOUT.place_at(card.zone.bounds.at(across, down)) is card


@pytest.mark.parametrize(
    ("spot", "place", "lies", "heeled", "markers"),
    [
        ("8-10", "8-10@10", "8-10@10", False, ()),
        ("9-10", "", "9-10", False, ()),
        ("9-10", "a place of another map", "9-10", False, ()),
        ("5-10", "heel 4-9-10@10", "4-9-10@10", True, ()),
        ("2-7", "marker 7", "7", False, (2,)),
        ("2-3/K", "", "2", False, (3, 13)),
    ],
)
def test_any_spot_can_be_shown(spot, place, lies, heeled, markers):
    lie = LAYOUT.placement_of(parse_spot(spot), place)
    assert (lie.place.name, lie.heeled, lie.markers) == (lies, heeled, markers)


@pytest.mark.parametrize("spot", ["K", "9-10", "odd", "6-7-8"])
def test_the_players_stack_is_on_top_in_a_crowd(spot):
    stacks = [Stack(name, parse_spot(spot), 500, at) for at, name in enumerate(["you", *"abcd"])]
    pieces = arrange(LAYOUT, stacks, "you", {})
    assert pieces[-1].stack.punter == "you"
    assert len({piece.centre for piece in pieces}) == 5
    assert piece_at(pieces, pieces[-1].centre) is pieces[-1]


@pytest.mark.parametrize(
    ("wager", "coppered", "says"),
    [
        ("Q", False, "$5 on the Queen to win"),
        ("9-10", True, "$5 on 9 or 10 to lose"),
        ("5/10", False, "$5 on the Five to win, or the Ten to lose"),
        ("5/10", True, "$5 on the Ten to win, or the Five to lose"),
        ("high-card", True, "$5 that the winner is the lower card"),
        ("red black", False, "$5 on the call: Red, then black"),
    ],
)
def test_a_bet_in_words(wager, coppered, says):
    assert bet_words(WORDS, parse_wager(wager), 500, coppered) == says


def test_the_tab_has_one_x_for_both_cards_of_a_split():
    assert tab_marks(["soda", "split", "split", "hock"]) == ["•", "X", "–"]
    assert tab_marks(["split"] * 4) == ["X", "X"]
    assert tab_marks(["won", "lost"]) == ["1", "0"]


@pytest.mark.parametrize(("low", "high"), [(0, 0), (20000, 20000), (-3550, 91234), (1, 10**11)])
def test_a_charts_levels_span_its_line(low, high):
    levels = round_levels(low, high)
    assert levels[0] <= low <= high <= levels[-1]
    assert 2 <= len(levels) <= 7


@pytest.mark.parametrize(
    ("cents", "colours"),
    [
        (500, ["red"]),
        (3100, ["blue", "red", "white"]),
        (250, ["white"] * 3),
        (50, ["white"]),
        (94_900, ["gold", "gold", "blue", "red", "red", "white"]),
    ],
)
def test_a_stack_is_piled_in_its_true_colours(cents, colours):
    chips = {"chip-1": 100, "chip-5": 500, "chip-25": 2500, "chip-100": 10_000}
    assert pile_of(cents, chips) == colours


def test_a_house_with_fewer_chips_leaves_no_hole_in_the_rail():
    controls = closed_up(LAYOUT.cloth, ["chip-1", "chip-25", "chip-100"]).controls
    left, middle, right = (controls[f"chip-{n}"].bounds.x for n in (1, 25, 100))
    assert "chip-5" not in controls
    assert middle - left == pytest.approx(right - middle)
    assert middle - left > controls["chip-1"].bounds.w
