"""A night as the bank, on the desktop and on a stage that saves nothing."""

import os
import shutil
from pathlib import Path

import pygame
import pytest

from faro.content.assets import Assets
from faro.content.library import Library
from faro.gui.picture import Sprite
from faro.gui.stage import Scene, Stage
from faro.modes.bank.another_deal import AnotherDeal
from faro.modes.bank.door import Door
from faro.modes.bank.request import Request
from faro.modes.loading import mode_named
from faro.modes.nights import Nights
from faro.rules.money import dollars
from faro.store.settings import Settings
from tools.driver import Driver
from tools.tours.bank import SEED, run, seat_first_comers

either_motion = pytest.mark.parametrize("reduced_motion", [False, True])


def bank(launch, **options):
    game = launch(seed=SEED, **options)
    game.click("bank", "open_bank")
    seat_first_comers(game)
    return game


def said(game, start):
    return any(words.startswith(start) for words in game.texts())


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
    sprites = [item for item in game.show.frame().items if isinstance(item, Sprite)]
    card = [sprite for sprite in sprites if sprite.art == f"art/cards/{loser}.png"][-1]
    assert card.rect.centre[0] == pytest.approx(x - 120, abs=4)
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
    assert said(game, ("You take $", "You pay $"))
    game.wait(2, 0.25)
    assert game.table.view.table.turns == turns


@either_motion
def test_a_run_stops_at_a_commotion_and_a_second_look_shows_the_sleight(launch, reduced_motion):
    game = bank(launch, reduced_motion=reduced_motion)
    host = game.host
    books = host.night.books
    run(game, lambda: books.commotion and books.owed)
    moment, late = books.moment, [s.late for s in host.live.record.steps if s.late][-1]
    game.wait(5, 0.25)
    assert (books.moment, host.running) == (moment, False)
    assert said(game, "Did a bet move before the paying?")

    game.click("look_again")
    assert late.before[0] in game.table.dealing.playback.stacks
    while late not in game.table.shown.act:
        game.step(0.1)
    assert game.table.shown.table.bank == game.table.shown.before_act.bank  # nothing is yet paid
    fortune = books.fortune + books.owed[late.punter]
    game.click(f"blame {late.punter}")
    assert said(game, "Caught!") and dollars(fortune) in game.texts()
    assert late.punter not in game.table.shown.seats

    game.click("look_again", "all_square", "look_again", f"blame {next(iter(books.guests))}")
    assert said(game, "It costs you $")
    game.click("menu", "close_bank")
    assert any("Wrongly accused" in words for words in game.texts())
    game.click("watch", "pause")
    game.host.seek(moment[1])
    game.settle()
    assert any("whisked off" in words or "moved a bet" in words for words in game.texts())
    assert dollars(books.fortune) in game.texts()


def test_the_door_can_be_put_away_and_is_the_same_after_a_kill(launch):
    game = launch(seed=None)
    game.click("bank", "limit $25", "open_bank")
    seat_first_comers(game)
    run(game, lambda: isinstance(game.stage.top, Door))
    door = game.host.night.door()
    game.key("escape")
    game.wait(1)
    assert game.stage.top is game.scene
    game.click("deal")
    assert isinstance(game.stage.top, Door)
    game = launch(seed=None)
    game.click("go_on")
    game.settle()
    assert isinstance(game.stage.top, Door) and game.host.night.door() == door


def test_a_night_with_a_raised_limit_outlasts_a_kill_and_is_closed_between_deals(launch):
    game = bank(launch)
    run(game, lambda: isinstance(game.stage.top, Request))
    assert {"At $250", "At $350"} <= set(game.texts())
    game.click("raise_limit")
    table = game.host.game.table
    game = launch()
    game.click("go_on")
    game.settle()
    assert (game.table.view.table, table.rules.limit) == (table, 350_00)
    run(game, lambda: isinstance(game.stage.top, AnotherDeal))
    fortune = game.host.game.table.bank - 40_00
    game.click("close_bank")
    assert {"You close the bank", "−$40", dollars(fortune)} <= set(game.texts())
    game.click("leave_table")
    (night,) = game.show.store.nights()
    assert (night.ending, night.deals, night.final_worth) == ("cashed_in", 1, fortune)


def test_a_bank_can_be_closed_before_anyone_sits(launch):
    game = launch()
    game.click("bank", "open_bank")
    game.step()
    game.click("see_table", "menu", "close_bank", "watch", "leave", "leave_table")
    game = launch()
    assert game.show.store.drain_notices() == []


def test_a_released_night_goes_on_to_its_reckoning_and_is_watched(launch):
    nights = Path(os.environ["FARO_HOME"], "nights")
    nights.mkdir()
    shutil.copy(next(Path(__file__).parents[1].glob("store/format-1/home/nights/000003*")), nights)
    game = launch()
    game.click("go_on")
    assert "look_again" not in game.controls()
    run(game)
    assert game.texts().count("No call to make") == 4
    game.click("watch")
    assert "YOUR FORTUNE" in game.texts()


def test_a_plain_stage_saves_nothing_and_is_played_from_the_bottom():
    stage = Stage(Assets(Library()), Settings())
    stage.show(beneath := Scene(stage))
    mode_named("bank").open(Nights(stage, seed=SEED))
    game = Driver(stage, (640, 360))
    presses = "open_bank,seat,seat,seat,seat,deal,deal,deal,deal,look_again,all_square,menu"
    for start in f"{presses},close_bank,watch,leave,leave_table".split(","):
        game.wait(3, 0.25)
        name = next(name for name in stage.targets() if name.startswith(start))
        assert stage.targets()[name].y >= 0.6 * 1080, name
        game.tap(name)
    game.close()
    assert stage.scenes == [beneath]
    assert not list(Path(os.environ["FARO_HOME"]).iterdir())


@pytest.mark.parametrize(
    ("thing", "title"),
    [
        ("dealer", "You, the dealer"),
        ("run-on", "Let it run"),
        ("purse", "Your fortune"),
        ("look_again", "Look again"),
    ],
)
def test_what_is_this_speaks_to_a_banker_as_a_banker(launch, thing, title):
    game = bank(launch)
    point = game.point(thing)
    game.click("explain", point)
    assert game.texts()[-3] == title


def test_the_banks_menu_explains_both_exits_and_has_the_settings(launch):
    game = bank(launch)
    game.click("menu")
    assert any("“Close the bank”" in words and "“Leave”" in words for words in game.texts())
    game.click("settings", "fast", "done", "resume")
    assert game.stage.settings.speed == "fast" and game.stage.top is game.scene
