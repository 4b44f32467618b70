from collections import deque
from itertools import pairwise, product

import pygame
import pytest

from faro.content.cloth import HEIGHT, Rect
from faro.content.library import Library
from faro.content.tiled import load_cloth
from faro.gui import focus
from faro.gui.geometry import overlap
from faro.gui.picture import Sprite
from faro.kiosk.attract import TABLE_SECONDS
from faro.kiosk.fitting import strip_of
from faro.kiosk.guidance import DRAWN_BACK, motto, pointing_at
from faro.kiosk.screens.closing import Closing
from faro.kiosk.screens.posters import POSTERS
from faro.table.paint.pointer_hint import LEVEL_HAND

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
LOW = 0.6 * HEIGHT


def bets(game):
    return {s.spot.name: s.amount for s in game.visit.host.game.table.stacks_of("you")}


def live_cards(game):
    view = game.table.view
    return [place.name for rank, place in view.layout.cards.items() if view.table.unseen[rank]]


def sprites(game, art):
    items = game.kiosk.frame().items
    return [item for item in items if isinstance(item, Sprite) and item.art == art]


def ways_from_focus(game):
    """Each target that arrows reach, nearest first, with the fewest that do."""
    targets = game.stage.targets()
    ways = deque([(game.stage.focused, [])])
    seen = set()
    while ways:
        name, keys = ways.popleft()
        yield name, keys
        for key in focus.DIRECTIONS:
            if (onward := focus.moved(targets, name, key)) not in seen:
                seen.add(onward)
                ways.append((onward, [*keys, key]))


def keys_to(game, goal):
    return next(keys for name, keys in ways_from_focus(game) if name == goal)


def test_two_fingers_bet_at_once_beside_a_resting_palm(visitor):
    first, second = live_cards(visitor)[:2]
    visitor.finger(DOWN, "strip text-size", 8)
    visitor.finger(DOWN, "deal", 9)
    for kind, *places in ((DOWN, "chip-5", second), (MOVE, first, second), (UP, first, second)):
        for finger, place in enumerate(places):
            visitor.finger(kind, place, finger)
    assert bets(visitor) == {first: 500, second: 500}


def test_a_twin_click_acts_once(exhibit):
    game = exhibit()
    game.tap("4")
    game.click("4")
    assert bets(game) == {}
    game.step(1)
    card = game.table.layout.cards[4].zone.bounds.at(0.5, 0.1)
    for twice in (card, "strip text-size"):
        game.tap(twice)
        game.click(twice)
    assert (bets(game), game.kiosk.settings.larger_text) == ({"4": 500}, True)


def test_a_chip_shows_above_the_finger_and_a_lost_release_does_not_strand_it(visitor):
    card = visitor.point(visitor.asked.target)
    visitor.finger(DOWN, "chip-5")
    visitor.finger(MOVE, card)
    assert sprites(visitor, "art/chips/red.png")[-1].rect.bottom < card[1] - 20
    visitor.wait(9, 1)
    assert (visitor.seat.hand.carried, bets(visitor)) == ([], {})
    assert visitor.table.view.table.purses["you"] == 10_000


def test_taps_do_all_that_drags_do(visitor):
    first, second = live_cards(visitor)[:2]
    visitor.tap(first, "chip-5", first)
    assert bets(visitor) == {first: 1000}
    visitor.visit.host.more_bets = True  # which brings the menu of a stack
    visitor.tap(first, "move", second)
    assert bets(visitor) == {second: 1000}
    visitor.tap(second, "take")
    assert bets(visitor) == {}


@pytest.mark.parametrize("low", [False, True])
def test_arrows_and_enter_alone_play_a_whole_visit(exhibit, low):
    def press(name):
        game.key(*keys_to(game, name))
        assert game.stage.frame().items[-2:] == focus.ring(game.stage.targets()[name])
        game.key("return")
        game.settle()

    game = exhibit()
    game.key("return")
    game.step()
    assert next(iter(game.stage.targets())) == game.asked.target, "the focus starts at the hand"
    if low:
        press("strip reach")
    pressed = []
    while not isinstance(game.stage.top, Closing):
        assert set(game.stage.targets()) <= set(dict(ways_from_focus(game)))
        if step := game.visit.host.step:
            pressed.append(step.ask)
            press(step.target)
        game.step(1)
    assert {"bet", "deal", "copper_where", "call_second"} <= set(pressed)
    assert game.visit.stage.low_reach == low
    game.step(1)
    game.step(1)
    press("finish")
    assert game.kiosk.visit is None


@pytest.mark.parametrize(("name", "top"), [("visitor", 0), ("low-reach", LOW)])
def test_every_spot_and_control_of_a_map_is_large_enough(name, top):
    cloth = load_cloth(Library(), name)
    zones = cloth.controls | {place.name: place.zone for place in cloth.places}
    assert len(cloth.places) == 13 + 5 + 18 + 6
    for label, zone in zones.items():
        assert min(zone.bounds.w, zone.bounds.h) >= 44 and zone.bounds.y >= top, label
    assert cloth.controls["reach"].bounds.bottom >= HEIGHT - 10


@pytest.mark.parametrize("low", [False, True])
def test_the_pointing_hand_keeps_off_the_strip_and_at_a_card_off_the_motto(visitor, low):
    visitor.tap(*["strip reach"] * low)
    view = visitor.table.view
    (rule,) = motto(view)
    for place in view.layout.cards.values():
        hand = pointing_at(place.zone.bounds, view.layout.board, DRAWN_BACK)
        turned = Rect.around(hand.rect.centre, hand.rect.w, hand.rect.w * 0.9)
        assert not overlap(turned, rule.rect) and not overlap(
            turned, strip_of(view.layout.screen)
        ), place.name


def test_one_touch_changes_the_language_at_any_time(exhibit, add_languages):
    def choose(code):
        game.tap(f"language {code}")
        assert game.kiosk.settings.language == code

    add_languages(it="Italiano", nl="Nederlands")
    game = exhibit("pin: none")
    choose("it")
    assert "DEAL-IT" in game.texts()
    game.obey_until("deal")
    game.tap("deal")
    choose("nl")
    assert not game.table.dealing.is_at_rest
    game.settle()
    game.finish("strip done")
    choose("en")
    game.tap("gallery")
    choose("it")
    game.step(45)
    choose("nl")
    assert game.kiosk.attendant.state == "visit"
    for seconds in (45, 21, TABLE_SECONDS):
        game.step(seconds)
    assert isinstance(game.stage.top, POSTERS)
    choose("it")


@pytest.mark.parametrize("count", [5, 6, 12])
def test_a_curators_languages_all_fit(exhibit, add_languages, count):
    codes = ["it", "nl", "pt", "pl", "sv", "da", "fi", "cs", "hu", "ro", "tr"][: count - 1]
    add_languages(**dict.fromkeys(codes, "Nederlands"))
    game = exhibit(f"languages: en, {', '.join(codes)}")
    game.wake()
    game.tap("strip reach")
    widths = [r.w for name, r in game.stage.targets().items() if name.startswith("language ")]
    assert len(widths) == count and min(widths) >= 44
    assert game.overflowing() == []


def test_with_less_motion_the_pointing_hand_is_still_and_no_chip_travels(visitor):
    def hand_moves():
        before = sprites(visitor, LEVEL_HAND.art)
        visitor.step(0.4)
        return sprites(visitor, LEVEL_HAND.art) != before

    assert hand_moves()
    visitor.tap("strip motion", visitor.asked.target)
    assert not hand_moves() and not visitor.table.dealing.playback.reaches


def flashing_area(frames, rate):
    """The most cells that flash over three times in any second, as WCAG 2.3.1 counts flashes."""
    worst = 0
    for start in range(0, len(frames) - rate, rate // 4):
        cells = zip(*frames[start : start + rate + 1], strict=True)
        worst = max(worst, sum(_swings(cell) > 6 for cell in cells))
    return worst


def _swings(lights):
    swings, rising, extreme = 0, None, lights[0]
    for _, light in pairwise(lights):
        if rising is not None and (light > extreme) == rising:
            extreme = light
        elif abs(light - extreme) >= 0.1:
            swings, rising, extreme = swings + 1, light > extreme, light
    return swings


def test_nothing_flashes_while_the_deal_runs_on(exhibit):
    def lights():
        small = pygame.transform.smoothscale(game.window.surface, (32, 18))
        pixels = (small.get_at(at) for at in product(range(32), range(18)))
        return [sum(w * (c / 255) ** 2.2 for w, c in zip(weights, p, strict=False)) for p in pixels]

    weights = 0.2126, 0.7152, 0.0722
    assert flashing_area([[frame // 2 % 2] * 99 for frame in range(30)], 20) == 99
    game = exhibit(size=(480, 270))
    game.wake()
    game.table.dealing.run_on()
    frames = []
    for _ in range(120):
        game.step(1 / 20)
        frames.append(lights())
    assert len(game.table.view.table.turns) >= 20
    # A quarter of a ninth of the screen is the most that may flash.
    assert flashing_area(frames, 20) < 32 * 18 / 9 / 4
