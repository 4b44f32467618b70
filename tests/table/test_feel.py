"""What makes the game feel finished: dissolves, the cursor, and tags that keep clear."""

from itertools import combinations

import pygame
import pytest

from faro.content.cloth import Rect
from faro.content.lessons import load_lessons
from faro.gui.geometry import overlap
from faro.gui.picture import Sprite, Text
from faro.modes.free_play.host import FreePlay
from faro.modes.lessons.contents import begin_lesson
from faro.rules.commands import Bet
from faro.rules.spots import parse_spot
from faro.sdl import dissolve
from faro.sdl.canvas import Canvas
from faro.sdl.loop import Loop
from faro.table.paint import company
from faro.table.paint.chips import tag_size
from faro.table.paint.results import results
from faro.table.state.drops import take_back


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def drawn_afresh(game):
    surface = game.window.surface.copy()
    Canvas(game.show.library, surface.size).draw(surface, game.show.frame(), whole=True)
    return pixels(surface)


def dissolving(game):
    game.loop = Loop(game.show, game.window)
    game.step()
    return game


def test_a_new_scene_shows_at_once_and_then_dissolves_in_exactly(sit):
    game = dissolving(sit())
    before = pixels(game.window.surface)
    game.key("escape")
    assert before != pixels(game.window.surface) != drawn_afresh(game)
    game.wait(dissolve.SECONDS + 0.02, 0.02)
    assert pixels(game.window.surface) == drawn_afresh(game)
    game.key("down")
    assert pixels(game.window.surface) == drawn_afresh(game)


def test_a_dissolve_can_be_interrupted_by_another_scene_or_by_a_resize(sit):
    game = dissolving(sit())
    game.key("escape", "escape")
    game.wait(0.3)
    assert pixels(game.window.surface) == drawn_afresh(game)
    game.key("escape")
    game.window.resize((500, 400))
    game.wait(0.5)
    assert pixels(game.window.surface) == drawn_afresh(game)


def test_reduced_motion_cuts_instead_of_dissolving(sit):
    game = dissolving(sit(reduced_motion=True))
    game.key("escape")
    assert pixels(game.window.surface) == drawn_afresh(game)


@pytest.mark.parametrize(
    ("place", "is_hand"),
    [("deal", True), ("chip-5", True), ("Q", True), ("K", False), ("repeat", False)],
)
def test_the_cursor_is_a_hand_over_what_can_be_pressed_or_picked_up(sit, place, is_hand):
    game = sit()
    game.drag("chip-5", "Q")
    game.settle()
    game.move(place)
    assert game.show.frame().invites == is_hand


def test_result_tags_cover_no_chip_and_no_other_tag(sit):
    game = sit()
    for place in ("Q", "J-Q", "Q-K", "2-Q", "5", "4-5"):
        game.drag("chip-5", place)
    game.click("deal")
    game.settle()
    view = game.table.view
    rooms = [
        Rect.around(tag.rect.centre, *tag_size(tag.runs[0].text)) for tag in results(view, None)
    ]
    chips = [Rect.around(p.centre, p.size * 0.8, p.size * 0.8) for p in view.pieces]
    assert len(rooms) == 6
    assert not any(overlap(a, b) for a, b in combinations(rooms, 2))
    assert not any(overlap(room, chip) for room in rooms for chip in chips)


def test_a_punter_who_talks_still_shows_the_purse(launch):
    game = launch()
    game.click("play")
    game.settle()
    view = game.table.view
    seats = company.seats(view, game.show.library)
    purse = [i.runs[0].text for i in seats if isinstance(i, Text)][2]
    said = [i.runs[0].text for i in company.talk(view, 0, {"en": "Howdy"}) if isinstance(i, Text)]
    assert purse.startswith("$") and said == ["Howdy", purse]


def test_the_stacks_menu_says_what_each_word_of_the_game_does(sit):
    game = sit()
    game.drag("chip-5", "Q")
    game.click("Q")
    assert {"Copper", "bet on it to lose", "Halve", "risk only half"} <= set(game.texts())


def test_only_a_winner_ever_lies_in_the_box_over_that_word(sit):
    game = sit()
    box, seen = game.table.layout.fixture("box"), set()
    game.click("deal")
    for _ in range(40):
        game.step(0.05)
        sprites = [item for item in game.show.frame().items if isinstance(item, Sprite)]
        cards = [s.art for s in sprites if "cards/" in s.art and box.holds(s.rect.centre)]
        if "WINNER" in game.texts():
            seen.add(cards[-1])
    assert seen == {"art/cards/QS.png"}


def test_the_menu_adds_a_chip_and_deal_acts_through_it(sit):
    game = sit()
    game.drag("chip-5", "Q")
    deal = game.point("deal")
    game.click("Q", "add", "Q", deal)
    game.settle()
    assert "You win $10 on the Queen." in game.texts()


def test_the_dealer_tells_a_coppered_result_as_the_coppers(sit):
    game = sit()
    game.drag("chip-5", "5")
    game.drag("copper", "5")
    game.click("deal")
    game.settle()
    assert "Your copper on the Five wins $5." in game.texts()


@pytest.mark.parametrize(("is_touch_screen", "staked"), [(True, 500), (False, 0)])
def test_a_tap_with_an_empty_hand_bets_only_on_a_touch_screen(sit, is_touch_screen, staked):
    game = sit()
    game.stage.is_touch_screen = is_touch_screen
    game.click("Q")
    assert game.table.view.table.staked("ann") == staked


def test_half_a_call_is_forgotten_when_the_turn_is_dealt(sit):
    game = sit()
    game.click("run-on")
    game.settle()
    game.wait(1)
    game.click(next(name for name in game.stage.targets() if name.startswith("card ")), "deal")
    game.settle()
    assert "First" not in game.texts() and {"Loser", "Winner"} <= set(game.texts())


def test_a_word_is_explained_once_and_not_again_on_another_night(sit):
    for told in (True, False):
        game = sit(pack="7D 10C 10D")
        game.click("deal")
        game.settle()
        assert ("A split" in game.texts()) == told


def test_bets_on_the_layout_stay_in_sight_behind_the_last_three_cards(sit):
    game = sit()
    game.click("run-on")
    game.settle()
    game.click("calling")
    game.drag("chip-25", "high-card")
    game.click("calling")
    game.wait(1)
    assert "Other bets" in game.texts() and game.texts().count("25") == 2  # one is on the rail


def test_a_shared_card_still_tells_a_heavy_stake(launch):
    game = launch()
    game.click("play")
    dealing = game.table.dealing
    dealing.submit([take_back(stack) for stack in dealing.game.table.stacks])
    dealing.submit([Bet("pete", parse_spot("2"), 4300), Bet("avery", parse_spot("2"), 100)])
    game.settle()
    assert "$43" in game.texts()


def test_the_last_lesson_leads_to_a_night(launch):
    game = launch()
    begin_lesson(game.stage.nights, load_lessons(game.show.library)[-1:], 0)
    while "take_seat" not in (targets := game.stage.targets()):
        game.click("onward" if "onward" in targets else "do_it")
        game.settle()
    game.click("take_seat")
    assert isinstance(game.host, FreePlay) and game.stage.nights.journal
