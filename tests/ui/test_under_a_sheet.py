"""Escape reaches the menu at any moment, and no sheet leaves anything hanging over the table."""

import pytest

from faro.stage.modes.pause import Pause
from faro.stage.scenes.menu import Menu
from faro.stage.scenes.summary import Summary
from faro.stage.table.slip import Slip


def passing(table):
    asides, playback = table.asides, table.dealing.playback
    things = {
        "turn": not table.dealing.is_at_rest,
        "chips": playback.reaches or table.betting.sliding,
        "tab": 0 < table.tab_out < 1,
        "slip": asides.slip,
        "talk": asides.talk,
        "plate": asides.cheer is not None,
    }
    return {name for name, thing in things.items() if thing}


def test_escape_stops_a_run_as_the_bank_and_opens_the_menu(launch):
    game = launch()
    game.click("bank")
    game.click(next(iter(game.stage.targets())), "run-on")
    game.wait(2)
    assert "turn" in passing(game.table)
    game.key("escape")
    assert (type(game.stage.top), passing(game.table)) == (Pause, set())
    turns = game.table.host.game.table.turns
    game.click("resume")
    game.wait(2)
    assert game.table.host.game.table.turns == turns


@pytest.mark.parametrize("control", ["deal", "run-on"])
def test_escape_ends_a_turn_or_running_on_and_opens_the_menu(sit, control):
    game = sit()
    game.click("tab", control)
    assert passing(game.table) == {"turn", "tab"}
    game.key("escape")
    assert (type(game.stage.top), passing(game.table)) == (Menu, set())
    assert len(game.table.dealing.shown.table.turns) == 1


def test_escape_leaves_a_replay_in_the_middle_of_a_turn(sit):
    game = sit()
    game.click("deal", "deal", "menu", "cash_in", "cash_in", "watch", "step")
    assert "turn" in passing(game.table)
    game.key("escape")
    assert isinstance(game.stage.top, Summary)


def test_a_wins_plate_goes_before_the_reckoning(sit):
    game = sit(bank=25)
    game.drag("chip-25", "Q")
    game.click("deal")
    game.settle()
    assert "plate" in passing(game.table)
    game.wait(3)
    assert (type(game.stage.top), passing(game.table)) == (Summary, set())


def test_a_slip_talk_and_a_sliding_chip_go_when_a_sheet_opens(sit):
    game = sit()
    game.drag("chip-5", "dealer")
    game.table.asides.say(Slip("Mind the step"))
    game.table.asides.talk = 0, {"en": "Ha"}
    assert passing(game.table) == {"chips", "slip", "talk"}
    game.key("escape")
    assert passing(game.table) == set()


def test_a_first_explanation_waits_until_the_sheet_is_gone(sit):
    game = sit(pack="7D 5H 5S")
    game.drag("chip-5", "5")
    game.click("deal")
    game.key("escape")
    assert "split" not in game.stage.settings.explained
    game.key("escape")
    game.step()
    assert game.stage.words("term.split.note") in game.texts()


def test_the_brace_games_shuffle_does_not_hang_under_the_menu(launch):
    game = launch()
    game.click("brace", "take_seat", "deal")
    close_up = game.table.host.paint_over()[0]
    assert close_up in game.stage.frame().items
    game.key("escape")
    assert close_up not in game.stage.frame().items
