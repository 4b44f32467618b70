"""The bank and the brace game, on the desktop and on a stage that saves nothing."""

import itertools
import os
from pathlib import Path

import pygame
import pytest

from faro.content.assets import Assets
from faro.content.library import Library
from faro.game.brace import BOXES, Score, sleights
from faro.game.crooked import box_of
from faro.gui.picture import Shape, Sprite
from faro.gui.stage import Scene, Stage
from faro.modes.bank.reckoning import Reckoning
from faro.modes.bank.request import Request
from faro.modes.brace.tells import SECOND_EDGE
from faro.modes.loading import mode_named, watch
from faro.modes.nights import Nights
from faro.rules.cards import RANK_OF
from faro.store.settings import Settings
from tools.driver import Driver
from tools.tours.bank import run
from tools.tours.brace import play_on, seed_of

either_motion = pytest.mark.parametrize("reduced_motion", [False, True])


def bank(launch, limit="$500", **options):
    game = launch(**options)
    game.click("bank", f"limit {limit}", "open_bank")
    game.settle()
    return game


def brace(launch, box, **options):
    game = launch(seed=seed_of(box), **options)
    game.click("brace", "take_seat")
    return game


def cards_at(game, name):
    items = game.show.frame().items
    return [i.rect for i in items if isinstance(i, Sprite) and i.art == f"art/cards/{name}.png"]


@either_motion
def test_each_card_is_drawn_by_hand_and_follows_the_finger(launch, reduced_motion):
    game = bank(launch, size=(960, 540), reduced_motion=reduced_motion)
    loser = game.host.live.record.pack[1]
    game.tap("box")
    game.wait(3, 0.25)
    assert not game.table.view.table.turns
    assert "That card loses. Draw it, to show the winner." in game.texts()
    x, y = game.point("box")
    game.finger(pygame.FINGERDOWN, (x, y))
    game.finger(pygame.FINGERMOTION, (x - 120, y))
    game.wait(1, 0.25)
    assert cards_at(game, loser)[-1].centre[0] == pytest.approx(x - 120, abs=4)
    game.finger(pygame.FINGERUP, (x - 120, y))
    game.settle()
    assert [first for first, _ in game.table.view.table.turns] == [loser]


def test_the_dealer_is_told_the_banks_side_and_a_press_stops_the_run(launch):
    game = bank(launch)
    game.click("run-on")
    while game.table.view.table.bank == 5000_00:
        game.step(0.25)
    game.click("Q")
    game.settle()
    turns = game.table.view.table.turns
    assert any(words.startswith(("You take $", "You pay $")) for words in game.texts())
    game.wait(2, 0.25)
    assert game.table.view.table.turns == turns


def test_a_night_with_a_raised_limit_outlasts_a_kill_and_reaches_the_ledger(launch):
    game = bank(launch, "$50")
    run(game)
    assert isinstance(game.stage.top, Request)
    game.click("raise_limit")
    table = game.host.game.table
    game = launch()
    game.click("go_on")
    game.settle()
    assert (game.table.view.table, table.rules.limit) == (table, 100_00)
    assert {"YOUR FORTUNE", "$1 to $100"} <= set(game.texts())
    while not isinstance(game.stage.top, Reckoning):
        run(game)
        if isinstance(game.stage.top, Request):
            game.click("keep_limit")
    fortune = game.host.game.table.bank
    assert {"Dawn, and the bank stands", "Raised to", "$100"} <= set(game.texts())
    game.click("leave_table")
    (night,) = game.show.store.nights()
    assert (night.ending, night.deals, night.final_worth) == ("dawn", 6, fortune)
    assert "go_on" not in game.stage.targets()
    game.click("ledger", "watch")
    assert "YOUR FORTUNE" in game.texts()


@either_motion
@pytest.mark.parametrize("box", BOXES)
def test_only_a_stacked_pack_is_woven_evenly_and_haste_does_not_hide_it(
    launch, box, reduced_motion
):
    game = brace(launch, box, reduced_motion=reduced_motion)
    assert "call-brace" not in game.stage.targets()
    game.click("deal", "deal")
    game.wait(2, 0.25)
    shapes = [item for item in game.host.paint_over() if isinstance(item, Shape)]
    lefts = [shape.rect.x for shape in shapes if shape.radius]
    assert len(lefts) > 20
    assert all(a != b for a, b in itertools.pairwise(lefts)) == (box == "stacked")


@either_motion
def test_a_sleight_doubles_an_edge_and_makes_a_bead_late(launch, reduced_motion):
    game = brace(launch, "brace", reduced_motion=reduced_motion)
    game.drag("chip-25", "high-card")
    play_on(game, 1)
    host, playback = game.host, game.table.dealing.playback
    (sleight,) = sleights(host.live.record)
    rank = RANK_OF[sleight.first]
    game.wait(1, 0.25)
    under, top = cards_at(game, sleight.first)[-2:]
    assert under == top.moved(*SECOND_EDGE)
    assert host.setup().beads[rank] == playback.beads[rank] - 1
    game.wait(1.25, 0.25)
    assert host.setup().beads == playback.beads


def test_the_replay_of_a_round_without_a_call_shows_the_tells_and_no_marks(launch):
    game = brace(launch, "brace")
    game.click("deal", "deal")
    play_on(game, 1)
    host = game.host
    first = sleights(host.live.record)[0].turn
    watch(game.show.nights, host.live.record)
    watching = game.host
    for turn in range(first + 1):
        watching.seek(turn)
        assert bool(watching.paint_over()) == (turn == first)
        told = " ".join(game.texts()).lower()
        assert not any(word in told for word in ("sleight", "stacked", "two as one", "honest"))


@pytest.mark.parametrize("box", BOXES)
def test_a_round_outlasts_a_kill_with_its_own_box_and_is_scored_once(launch, box):
    game = brace(launch, box)
    game.drag("chip-25", "high-card")
    game.click("deal", "deal", "deal", "deal")
    table = game.host.game.table
    game = launch(seed=None)
    (night,) = game.show.store.nights()
    assert (night.score, box in repr(night).replace("mode='brace'", "")) == (Score(), False)
    game.click("go_on")
    host = game.host
    assert (host.game.table, box_of(host.game.opening).name) == (table, box)
    play_on(game, 2)
    assert len(sleights(host.live.record)) == 2 * (box != "honest")
    game.click("call-brace")
    right = box != "honest"
    assert any(words.startswith("Right:" if right else "Wrong:") for words in game.texts())
    game.click("watch_round")
    if right:
        game.click("sleight")
        game.settle()
        assert any("1 of 2" in words for words in game.texts())
        assert any(words.startswith("It cost you $") for words in game.texts())
    game = launch(seed=seed_of("honest") - 1)
    game.click("brace", "take_seat", "deal", "deal", "call-square")
    assert f"{right + 1} of 2" in game.texts()
    assert [night.score.rounds for night in game.show.store.nights()] == [1, 1]


def test_a_finished_deal_waits_for_the_call(launch):
    game = brace(launch, "honest")
    play_on(game, 1)
    game.wait(3, 0.25)
    assert "deal" not in game.stage.targets()
    assert "Well, is my box square? Make your call." in game.texts()


@pytest.mark.parametrize(
    ("mode", "presses"),
    [
        ("bank", "limit $25,open_bank,deal,deal,deal,menu,close_bank,watch,leave,leave_table"),
        ("brace", "take_seat,deal,deal,call-square,next_round,menu,leave_table"),
    ],
)
def test_a_plain_stage_saves_nothing_and_is_played_from_the_bottom(mode, presses):
    stage = Stage(Assets(Library()), Settings())
    stage.show(beneath := Scene(stage))
    mode_named(mode).open(Nights(stage))
    game = Driver(stage, (640, 360))
    for name in presses.split(","):
        assert stage.targets()[name].y >= 0.6 * 1080, name
        game.tap(name)
    game.close()
    assert stage.scenes == [beneath]
    assert not list(Path(os.environ["FARO_HOME"]).iterdir())


@pytest.mark.parametrize(
    ("thing", "title"),
    [("dealer", "You, the dealer"), ("run-on", "Let it run"), ("purse", "Your fortune")],
)
def test_what_is_this_speaks_to_a_banker_as_a_banker(launch, thing, title):
    game = bank(launch)
    point = game.point(thing)
    game.click("explain", point)
    assert game.texts()[-3] == title


def test_the_banks_menu_has_the_settings(launch):
    game = bank(launch)
    game.click("menu", "settings", "fast", "done", "resume")
    assert game.stage.settings.speed == "fast" and game.stage.top is game.scene
