"""What the hand does at the table, through the real loop."""

import shutil

import pygame
import pytest

from faro.content.library import SHIPPED_ASSETS, Library
from faro.gui.focus import DIRECTIONS, moved
from faro.rules.spots import parse_spot
from tests.keys import move_focus

OFF_THE_CLOTH = (150, 600)


def bets(game):
    return {stack.spot.name: stack.amount for stack in game.table.view.table.stacks}


def stack(game, spot):
    return game.table.view.own(parse_spot(spot))


def token_on(game, mark):
    game.settle()
    return next(piece.tokens[mark].centre for piece in game.table.view.pieces if piece.tokens)


def test_every_place_takes_a_chip_as_its_own_spot(sit):
    game = sit(size=(480, 270))
    places = game.table.layout.places
    assert len(places) == 86
    for place in places:
        game.drag("chip-1", place.name)
        assert bets(game) == {place.spot.name: 100}
        game.click("undo")


def test_the_slip_says_the_bet_before_the_drop_and_no_money_moves(sit):
    game = sit()
    game.press("chip-5")
    game.move("2-3-J-Q")
    assert "$5 on 2, 3, Jack or Queen to win" in game.texts()
    assert bets(game) == {}


def test_the_slip_says_why_a_drop_would_be_refused(sit):
    game = sit()
    game.drag("chip-5", "9-10")
    game.press("chip-100")
    game.move("10")
    assert "Over the limit: you may have at most $45 there." in game.texts()
    game.release("10")
    assert bets(game) == {"9-10": 500}
    assert game.seat.sliding


def test_the_odds_line_knows_a_case_and_can_be_turned_off(sit):
    game = sit(pack="7D 7H 7S")
    game.click("deal", "deal")
    game.press("chip-5")
    game.move("7")
    assert "A case: the bank has no edge on this card" in game.texts()
    game.show.change(odds_line=False)
    assert "A case: the bank has no edge on this card" not in game.texts()


@pytest.mark.parametrize(
    ("control", "mark"), [("copper", "coppered"), ("bar", "barred"), ("halve", "halved")]
)
def test_a_token_is_dragged_on_and_off(sit, control, mark):
    game = sit()
    game.drag("chip-5", "K")
    game.drag(control, "K")
    assert stack(game, "K").has(mark)
    game.drag(token_on(game, mark), OFF_THE_CLOTH)
    assert not stack(game, "K").has(mark)
    assert bets(game) == {"K": 500}


def test_a_coppered_stack_is_still_dragged_by_its_middle(sit):
    game = sit()
    game.drag("chip-5", "K")
    game.click("K", button=3)
    game.settle()
    game.drag("K", "4")
    assert stack(game, "4").coppered


def test_a_second_finger_finds_a_stack_that_is_still_sliding(sit):
    game = sit()
    game.finger(pygame.FINGERDOWN, "copper", finger=2)
    game.tap("chip-5", "K")
    assert game.table.dealing.playback.reaches
    game.finger(pygame.FINGERUP, "K", finger=2)
    assert stack(game, "K").coppered


def test_taps_do_all_that_drags_do(sit):
    game = sit()
    game.tap("chip-5", "2", "copper", "2", "marker", "2", "9")
    assert stack(game, "2-9").coppered
    game.settle()
    game.tap("stack 2-9 9", "move", "J")
    game.settle()
    assert bets(game) == {"2-J": 500}
    game.tap("stack 2-J 11", "unmark")
    game.settle()
    game.tap("2", "move", "high-card")
    assert bets(game) == {"high-card": 500}


def test_the_middle_of_a_card_is_that_card_beside_a_marked_stack(sit):
    game = sit()
    game.drag("chip-5", "2")
    game.drag("marker", "7")
    game.settle()
    game.drag("chip-1", "2")
    game.drag("chip-1", "7")
    game.drag("chip-1", "stack 2-7")
    assert bets(game) == {"2-7": 600, "2": 100, "7": 100}


def test_the_plain_layout_has_no_corners_and_nothing_behind(sit):
    game = sit(plain_layout=True)
    for place in ("8-10@8", "9-10-J", "4-5-9-10"):
        game.drag("chip-1", place)
    assert set(bets(game)) <= {"8", "10", "4-5-9-10"}
    assert {"8", "4-5-9-10"} <= set(bets(game))


def test_undo_takes_back_a_whole_clear(sit):
    game = sit()
    game.drag("chip-5", "K")
    game.drag("chip-1", "A")
    game.click("clear")
    assert bets(game) == {}
    game.click("undo")
    assert bets(game) == {"K": 500, "A": 100}
    game.click("undo")
    assert bets(game) == {"K": 500}


def test_repeat_puts_back_what_a_turn_took_with_its_copper(sit):
    game = sit()
    game.click("chip-5", "Q", "copper", "Q", "chip-1", "5", "chip-1", "K", "deal", "deal")
    assert bets(game) == {"K": 100}
    game.click("repeat")
    assert bets(game) == {"K": 100, "Q": 500, "5": 100}
    assert stack(game, "Q").coppered


def test_nothing_gives_the_card_away_before_it_is_shown(sit):
    game = sit()
    game.drag("chip-5", "Q")
    game.click("deal")
    game.wait(0.5, 0.05)
    assert {"$195", "Bank $5,000", "Here is the turn."} <= set(game.texts())
    assert 1.5 < 0.5 + game.settle(0.05) < 2.5
    assert {"$200", "Five loses, Queen wins.", "You win $5 on the Queen."} <= set(game.texts())


def test_run_on_stops_when_a_bet_is_decided(sit):
    game = sit(pack="7D 5H QS 10C 10D 3H 2D KS 4C")
    game.drag("chip-5", "K")
    game.click("run-on")
    game.settle()
    assert (len(game.table.view.table.turns), bets(game)) == (4, {})


def test_run_on_is_quick_and_stops_before_the_last_turn(launch):
    game = launch()
    game.click("play", "run-on")
    assert game.settle(0.05) / 24 < 0.7
    assert game.table.view.table.is_last_turn


def test_run_on_stops_for_a_press(sit):
    game = sit()
    game.click("run-on")
    game.wait(1)
    game.click("K")
    turns = game.table.view.table.turns
    game.wait(2)
    assert game.table.view.table.turns == turns
    assert 1 < len(turns) < 5


def test_a_word_of_the_game_is_explained_once(sit):
    game = sit(pack="7D 10C 10D 3H 3S")
    game.click("deal", "deal")
    assert "A split" in game.texts()
    game.click("deal", "deal")
    assert "A split" not in game.texts()


def test_losing_focus_or_letting_go_outside_the_window_places_nothing(sit):
    game = sit()
    game.press("chip-5")
    game.move("K")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.release("K")
    game.drag("chip-5", (-900, 4000))
    assert bets(game) == {}


def test_the_wheel_is_not_a_click(sit):
    game = sit()
    game.click("deal", button=4)
    assert not game.host.game.table.turns


def test_two_fingers_bet_at_once_beside_a_resting_palm(sit):
    game = sit()
    game.finger(pygame.FINGERDOWN, "deal", finger=9)
    game.finger(pygame.FINGERDOWN, "chip-5", finger=1)
    game.finger(pygame.FINGERDOWN, "chip-1", finger=2)
    game.finger(pygame.FINGERUP, "K", finger=1)
    game.finger(pygame.FINGERUP, "A", finger=2)
    assert bets(game) == {"K": 500, "A": 100}
    game.wait(9, 1)
    game.finger(pygame.FINGERUP, "deal", finger=9)
    assert not game.host.game.table.turns


@pytest.mark.parametrize("order", [("tap", "click"), ("click", "tap")])
def test_a_tap_with_a_twin_click_acts_once(sit, order):
    game = sit()
    game.drag("chip-5", "K")
    game.drag("chip-1", "A")
    for way in order:
        getattr(game, way)("undo")
    assert bets(game) == {"K": 500}


def test_a_lost_release_does_not_strand_a_chip(sit):
    game = sit()
    game.finger(pygame.FINGERDOWN, "chip-5")
    game.finger(pygame.FINGERMOTION, "K")
    assert game.seat.hand.carried
    game.wait(9, 1)
    assert not game.seat.hand.carried
    assert bets(game) == {}


def test_arrows_reach_every_target(sit):
    game = sit()
    game.key("2")

    targets = game.stage.targets()
    reached, edge = set(), {"deal"}
    while edge:
        reached |= edge
        edge = {moved(targets, name, key) for name in edge for key in DIRECTIONS} - reached
    assert reached == set(targets)


def test_the_layout_is_one_stop_and_any_card_is_soon_reached(sit):
    game = sit()
    game.key("tab", "tab", "tab")
    assert game.stage.focused == "odd"
    cards = next(c for c in game.stage.controls() if c.name == "layout").children
    targets, reached = game.stage.targets(), {cards[0].name}
    for _ in range(4):  # with two of Tab, the chip's key and Enter, that makes eight
        reached |= {moved(targets, name, key) for name in reached for key in DIRECTIONS}
    assert len(cards) == 13 and reached >= {card.name for card in cards}


def test_a_bet_and_a_turn_by_keyboard_alone(launch):
    game = launch()
    game.key("return", "down", "return", "return", "2")
    move_focus(game, "K")
    game.key("return")
    assert stack(game, "K").amount == 500
    game.settle()
    game.key("return")
    move_focus(game, "copper")
    game.key("return", "d", "d")
    record = game.host.live.record
    assert [
        e.act for e in record.events if getattr(e, "punter", "") == "you" and hasattr(e, "act")
    ] == ["bet", "copper"]
    assert len(game.table.view.table.turns) == 1


def test_moving_an_object_in_the_map_moves_it_in_the_game(sit, tmp_path):
    folder = tmp_path / "own" / "assets"
    folder.mkdir(parents=True)
    shutil.copy(SHIPPED_ASSETS / "table.tmx", folder)
    text = (folder / "table.tmx").read_text()
    (folder / "table.tmx").write_text(text.replace('x="356" y="940"', 'x="356" y="660"'))
    game = sit(library=Library(folder.parent))
    game.drag((402, 986), "K")
    assert bets(game) == {}
    game.drag((402, 706), "K")
    assert bets(game) == {"K": 500}


def test_the_bankers_turn_is_announced_and_not_told_as_a_stand_off(sit):
    game = sit(rules="pharaon", pack="7D")
    game.click("run-on")
    game.settle()
    assert "The last turn is the bank's. A bet can only lose." in game.texts()
    game.drag("chip-5", "K")
    game.click("deal", "deal")
    assert {"Queen loses, King wins.", "The bank pays nothing on the last turn."} <= set(
        game.texts()
    )
    assert "A stand-off" not in game.texts()


@pytest.mark.parametrize(
    ("rules", "term"),
    [
        ("maskelyne", "The first card of a turn wins, and the second loses."),
        ("stuss", "On a split, the bank takes the whole bet."),
        ("pharaon", "No soda and no call. On the 26th turn, a bet can only lose."),
    ],
)
def test_a_house_that_differs_says_so_at_the_table_and_in_how_to_play(sit, rules, term):
    game = sit(rules=rules)
    assert term in game.texts()
    game.click("help")
    assert game.texts().count(term) == 1


def test_the_slip_lies_clear_of_the_box_and_of_the_middle_of_every_place(sit):
    layout = sit().table.layout
    slip = layout.fixture("slip")
    assert slip.y >= layout.fixture("box").bottom
    assert slip.bottom < min(place.zone.bounds.centre[1] for place in layout.places) - 8


def test_a_note_does_not_outlast_its_deal(sit):
    game = sit()
    game.click("run-on")
    game.settle()
    game.click("calling", "deal", "deal")
    assert "The hock" in game.texts()
    game.key("d")
    game.settle()
    assert "The hock" not in game.texts()
