"""A whole visit in each layout: all is large enough for a finger, and low enough if it must be."""

import shutil
from functools import partial
from itertools import chain, combinations

import pytest
from pygame import FINGERDOWN, FINGERUP

from faro.content.cloth import LANDSCAPE, PORTRAIT, Rect
from faro.content.library import SHIPPED_ASSETS
from faro.gui.controls import leaves
from faro.gui.geometry import overlap
from faro.kiosk import guidance
from faro.kiosk.attract import POSTER_SECONDS, TABLE_SECONDS
from faro.kiosk.fitting import corner_of
from faro.kiosk.screens.posters import POSTERS
from faro.modes.bank.request import Request
from faro.modes.lessons.acting import acted_out
from faro.modes.lessons.gestures import Gesture
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.screens.punter_card import PunterCard
from faro.table.scene import TableScene
from tools.exhibit import BARE_CLOTH
from tools.tours.bank import SEED, run, seat_first_comers

WIDE, TALL = (384, 216), (324, 576)


def attract_loop(game):
    for poster in POSTERS:
        yield "attract"
        game.step(TABLE_SECONDS)
        yield poster.name
        game.step(POSTER_SECONDS)


def table(game):
    yield "table"
    game.tap("explain", "about box")
    yield "what is this"
    game.tap("done")
    game.obey_until("copper")
    game.tap("more-bets", "odd", "even", "chip-5")
    yield "more bets"
    game.tap("chip-5", game.table.view.own_pieces[0].centre)
    yield "stack menu"
    game.key("escape")
    game.obey_until("call_first")
    yield "call"
    game.obey_until()
    yield "closing"
    game.step(45)
    yield "warning"
    game.tap("stay", "play_on")
    game.settle()
    game.tap("explore")
    yield "explore"


def gallery(game):
    game.tap("gallery")
    yield "gallery"
    game.leave_attraction()


def lessons(game):
    """Each is done by the hand's own gestures, so the map must have all that they need."""
    game.tap("lessons")
    yield "lessons"
    game.tap("lesson 1", "menu")
    yield "lesson menu"
    game.tap("resume", "help")
    yield "rules"
    game.key("escape")
    while isinstance(game.stage.top, TableScene):
        game.settle()
        host = game.host
        step, gesture = host.course.step, host.gesture
        yield f"lesson {host._number}.{host.course.steps_done}"
        if not (step and step.action):
            game.tap(host.buttons()[0].name)
        elif gesture.start:
            game.drag(gesture.start.centre, gesture.end.centre)
        else:
            game.tap(gesture.end.centre)
            if gesture.choice:
                yield "lesson's stack menu"
                game.tap(gesture.choice)
        game.step(1)  # or a touch would be taken for the click's twin
    assert (host._number, host.course.step) == (5, None)
    game.leave_attraction()


def bank(game):
    game.tap("bank")
    yield "terms"
    game.tap("open_bank")
    game.step()
    yield "door"
    seat_first_comers(game)
    game.tap("run-on")
    game.wait(3, 0.5)
    game.tap("menu")
    yield "pause"
    game.tap(*["resume"] * ("seat 1" not in game.controls()), "seat 1")
    assert isinstance(game.stage.top, PunterCard)
    yield "punter"
    game.tap("done")
    yield "bank"
    game.tap("look_again")
    yield "looking again"
    game.tap("all_square")
    run(game, lambda: isinstance(game.stage.top, Request))
    assert isinstance(game.stage.top, Request)
    yield "request"
    run(game)
    yield "reckoning"
    game.tap("watch")
    yield "replay"
    game.leave_attraction()


def brace(game):
    game.tap("brace")
    while "play_again" not in (offered := game.stage.targets()):
        yield type(game.stage.top).__name__
        game.tap(next(name for name in offered if name.startswith(("accuse", "next"))))
    yield "rogues"
    game.leave_attraction()


def stops(game):
    return chain(*(part(game) for part in (table, gallery, lessons, bank, brace)))


def faults(game, reach):
    stage, screen = game.stage, game.stage.screen
    controls = [c for c in leaves(stage.controls()) if c.action]
    host = getattr(stage.top, "host", None)
    in_menu = [c.name for c in host.too_high()] if isinstance(host, NightHost) else []
    for control in controls:
        if min(control.rect.w, control.rect.h) < 44:
            yield f"{control.name} is too small"
        is_needed = control.is_stop and control.role != "region"  # What is this? has a Next
        if is_needed and control.rect.y < reach and control.name not in in_menu:
            yield f"{control.name} is too high"
        if overlap(control.rect, screen.grown(1)) < 0.99 * control.rect.w * control.rect.h:
            yield f"{control.name} is off the screen"
        if is_needed and overlap(control.rect, corner_of(screen)):
            yield f"{control.name} lies under the speech button"
    for one, other in combinations((c for c in controls if c.look != "bare"), 2):
        if overlap(one.rect, other.rect):
            yield f"{one.name} lies on {other.name}"
    yield from (f"too long: {words}" for words in game.overflowing())


@pytest.fixture(autouse=True)
def seeded_attractions(monkeypatch):
    monkeypatch.setattr("faro.kiosk.visit.Nights", partial(Nights, seed=SEED))


@pytest.mark.parametrize(
    ("size", "low", "screen", "reach"),
    [(WIDE, False, LANDSCAPE, 0), (WIDE, True, LANDSCAPE, 648), (TALL, False, PORTRAIT, 1152)],
    ids=["standing", "seated", "portrait"],
)
def test_every_stop_of_a_visit_is_within_a_fingers_reach(exhibit, size, low, screen, reach):
    game = exhibit("language: de", size=size)
    game.stop_drawing()
    found = {f"{stop}: {fault}" for stop in attract_loop(game) for fault in faults(game, reach)}
    game.tap("lower" if low else BARE_CLOTH)
    game.settle()
    found |= {f"{stop}: {fault}" for stop in stops(game) for fault in faults(game, reach)}
    assert game.kiosk.frame().screen == screen
    assert found == set()


def test_lowering_the_table_in_a_lesson_takes_the_hand_and_the_bet_along(visitor):
    visitor.tap("explore", "lessons", "lesson 1", "strip reach")
    assert visitor.host.gesture.end == visitor.controls()["Q"].rect
    visitor.tap("chip-5", "Q", "strip reach")
    (stack,) = visitor.table.view.own_pieces
    assert visitor.controls()["Q"].rect.holds(stack.centre) and not visitor.visit.stage.low_reach


@pytest.fixture
def released_folder(tmp_path):
    """It has the three maps of the first release, and none that stands on end."""
    (assets := tmp_path / "content/assets").mkdir(parents=True)
    for name in ("table.tmx", "visitor.tmx", "low-reach.tmx"):
        shutil.copy(SHIPPED_ASSETS / name, assets)
    return assets


def test_a_curators_own_maps_are_kept_on_a_portrait_screen(exhibit, released_folder):
    table = released_folder / "table.tmx"
    table.write_text(table.read_text("utf-8").replace('x="1338"', 'x="1300"'), "utf-8")
    game = exhibit("language: en", size=TALL)
    game.wake()
    assert game.kiosk.frame().screen == LANDSCAPE
    assert game.controls()["deal"].rect == (1552, 906, 356, 106)
    game.tap("explore", "lessons", "lesson 1")
    assert game.controls()["deal"].rect.x == pytest.approx(960 + 340 * 1020 / 1080)


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_the_bottom_right_corner_starts_speech(exhibit, size):
    game = exhibit(size=size)
    game.step()
    game.tap(game.stage.screen.grown(-12).at(1, 1))
    assert game.kiosk.settings.speech


@pytest.mark.parametrize(("size", "low"), [(WIDE, False), (WIDE, True), (TALL, False)])
def test_the_pointing_hand_is_on_the_screen_and_off_take_back(exhibit, size, low):
    game = exhibit(size=size)
    game.stop_drawing()
    game.tap("lower" if low else BARE_CLOTH)
    for ask in ("deal", "copper"):
        game.obey_until(ask)
        (hand,), layout = game.host.paint_over(), game.table.layout
        for part in guidance.parts_of(hand):
            assert layout.screen.holds(part.centre), ask
            assert not overlap(part, layout.control("undo").bounds), ask


def test_in_portrait_the_hand_stays_on_the_screen_at_every_card(exhibit):
    game = exhibit(size=(270, 480))
    game.wake()
    layout = game.table.layout
    for card in layout.cards.values():
        hand = guidance.pointing_at(card.zone.bounds, layout.board, guidance.DRAWN_BACK)
        assert all(layout.screen.holds(part.centre) for part in guidance.parts_of(hand)), card.name


def test_in_portrait_a_lessons_hand_touches_the_card_to_be_called(exhibit):
    game = exhibit(size=(270, 480))
    game.wake()
    view = game.table.view
    card = Rect.around(view.layout.board.at(0.3, 0.5), 160, 224)
    _, hand = acted_out(view, Gesture(card), None, False)
    assert overlap(hand.rect, card)


def test_a_second_finger_leaves_deal_while_a_lessons_last_turn_is_being_told(exhibit):
    game = exhibit(size=TALL)
    game.stop_drawing()
    game.wake()
    game.tap("explore", "lessons", "lesson 1")
    course = game.host.course
    while course.steps_done < len(course.lesson.steps) - 1:
        game.settle()
        game.tap(game.host.buttons()[0].name)
    game.settle()
    deal = game.point("deal")
    game.finger(FINGERDOWN, deal, 2)
    game.tap(deal)
    game.finger(FINGERUP, deal, 2)
    game.settle()
    assert not course.step and game.host.buttons()[0].name == "next"
