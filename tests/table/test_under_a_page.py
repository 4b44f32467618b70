"""Escape reaches the menu at any moment, and no page leaves anything hanging over the table."""

import pytest

from faro.screens.dialogs import Menu, Pause
from faro.screens.summary import Summary
from faro.table.state.messages import Slip
from tools.tours.bank import seat_first_comers


def passing(game):
    table = game.table
    messages, playback = table.messages, table.dealing.playback
    things = {
        "turn": not table.dealing.is_at_rest,
        "chips": playback.reaches or game.seat.sliding,
        "tab": 0 < table.tab_out < 1,
        "slip": messages.slip,
        "talk": messages.talk,
        "climax": table.climax,
    }
    return {name for name, thing in things.items() if thing}


def test_escape_stops_a_run_as_the_bank_and_opens_the_menu(launch):
    game = launch()
    game.click("bank", "open_bank")
    seat_first_comers(game)
    game.click("run-on")
    game.wait(2)
    assert "turn" in passing(game)
    game.key("escape")
    assert (type(game.stage.top), passing(game)) == (Pause, set())
    turns = game.host.game.table.turns
    game.click("resume")
    game.wait(2)
    assert game.host.game.table.turns == turns


@pytest.mark.parametrize("control", ["deal", "run-on"])
def test_escape_ends_a_turn_or_running_on_and_opens_the_menu(sit, control):
    game = sit()
    game.click("tab", control)
    assert passing(game) == {"turn", "tab"}
    game.key("escape")
    assert (type(game.stage.top), passing(game)) == (Menu, set())
    assert len(game.table.dealing.shown.table.turns) == 1


def test_escape_leaves_a_replay_in_the_middle_of_a_turn(sit):
    game = sit()
    game.click("deal", "deal", "menu", "cash_in", "cash_in", "watch", "step")
    assert "turn" in passing(game)
    game.key("escape")
    assert isinstance(game.stage.top, Summary)


def test_a_climax_goes_before_the_reckoning(sit):
    game = sit(bank=25)
    game.drag("chip-25", "Q")
    game.click("deal", "deal")
    game.step()
    assert "climax" in passing(game)
    game.settle()
    assert (type(game.stage.top), passing(game)) == (Summary, set())


def test_a_slip_talk_and_a_sliding_chip_go_when_a_page_opens(sit):
    game = sit()
    game.drag("chip-5", "dealer")
    game.table.messages.say(Slip("Mind the step"))
    game.table.messages.talk = 0, {"en": "Ha"}
    assert passing(game) == {"chips", "slip", "talk"}
    game.key("escape")
    assert passing(game) == set()


def test_a_first_explanation_waits_until_the_page_is_gone(sit):
    game = sit(pack="7D 5H 5S")
    game.drag("chip-5", "5")
    game.click("deal")
    game.key("escape")
    assert "split" not in game.stage.settings.explained
    game.key("escape")
    game.step()
    assert game.stage.words("term.split.note") in game.texts()
