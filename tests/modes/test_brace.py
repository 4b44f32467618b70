import os
import shutil
from collections import Counter
from pathlib import Path

import pytest

from faro.content.assets import Assets
from faro.content.library import Library
from faro.game.line_up import line_ups
from faro.game.practice import Score
from faro.game.record import BOXES
from faro.gui.picture import Sprite, Stroke
from faro.gui.stage import Scene, Stage
from faro.modes.loading import mode_named, watch
from faro.modes.nights import Nights
from faro.modes.reading.look_again import LookAgain
from faro.rules.cards import RANK_OF
from faro.store.settings import Settings
from tools.driver import Driver
from tools.tours.brace import play_on, seed_of

either_motion = pytest.mark.parametrize("reduced_motion", [False, True])


def brace(launch, box, **options):
    game = launch(seed=seed_of(box), **options)
    game.stop_drawing()
    game.click("brace", "take_seat", "deal")
    assert isinstance(game.stage.top, LookAgain), "haste does not hide the shuffle"
    game.click("resume")
    return game


def drawn(game, kind):
    return [item for item in game.host.paint_over() if isinstance(item, kind)]


def test_it_has_undo_and_repeat(launch):
    game = brace(launch, "honest")
    game.drag("chip-5", "high-card")
    game.key("u")
    assert not game.table.shown.table.staked("you")
    game.drag("chip-5", "high-card")
    while game.host.game.table.staked("you"):
        game.click("deal", "deal")
    game.click("repeat")
    assert game.table.shown.table.staked("you") == 5_00


@either_motion
def test_a_sleight_doubles_an_edge_and_may_make_a_bead_late(launch, reduced_motion):
    game = brace(launch, "brace", reduced_motion=reduced_motion)
    assert not drawn(game, Sprite)
    while not (sign := game.host.truth.now.sign("bead")) or sign.fidget:
        play_on(game, 0, turns=1)
    rank = RANK_OF[game.table.shown.turn.first]
    out = 4 - game.table.shown.table.unseen[rank]
    assert len(drawn(game, Sprite)) == 2 and game.table.setup.beads[rank] == out - 1
    game.wait(3, 0.25)
    assert len(drawn(game, Sprite)) == 2 and game.table.setup.beads[rank] == out


@pytest.mark.parametrize("plain_signs", [False, True])
def test_a_sign_is_ringed_when_it_is_caught_or_with_the_easier_setting(launch, plain_signs):
    game = brace(launch, "brace", plain_signs=plain_signs)
    play_on(game, 1)
    assert bool(drawn(game, Stroke)) == plain_signs
    game.click("sign edge")
    game.wait(1, 0.25)
    assert drawn(game, Stroke) and "The drawn card has a second edge." in game.texts()


@pytest.mark.parametrize("box", BOXES)
def test_a_round_outlasts_a_kill_with_its_own_box_and_is_scored_once(launch, box):
    play_on(brace(launch, box), 1, turns=9)
    game = launch(seed=99)
    game.click("go_on")
    assert game.host.game.opening.box == box
    game.click("call_it", f"name {box}", "purse")
    assert "You named it. Points scored: 2." in game.texts()
    assert [night.score for night in launch().stage.store.nights()] == [Score(1, 1, 2)]


def test_a_finished_deal_waits_for_the_call(launch):
    game = brace(launch, "honest")
    play_on(game, 0, turns=25)
    game.wait(3, 1)
    assert "Well, is my box square? Make your call." in game.texts()
    assert "deal" not in game.stage.stops() and "call_it" in game.stage.stops()


def test_a_released_round_keeps_its_right_call_and_replays_with_its_tricks(launch, store):
    shutil.copytree(Path(__file__).parents[1] / "store/format-1/home", store.home)
    game = launch()
    assert store.nights()[-1].score == Score(1, 1, 0)
    watch(game.stage.nights, store.latest().record)
    game.click("sleight")
    game.settle()
    assert {sign.name for m in game.host.truth.moments.values() for sign in m.signs} == {
        "edge",
        "bead",
    }
    assert drawn(game, Stroke)


@pytest.mark.parametrize("mistakes", [0, 2])
def test_a_visitor_catches_three_cheats_and_only_a_first_try_counts(mistakes):
    stage = Stage(Assets(Library()), Settings())
    stage.show(beneath := Scene(stage))
    mode_named("brace").open(Nights(stage, seed=5))
    game = Driver(stage, (320, 180))
    for table, sign in enumerate(("pin", "edge", "pull")):
        views = [said.text for said in stage.top.spoken()][-3:]
        (cheat,) = (at for at in range(3) if stage.words(f"read.sign.{sign}.seen") in views[at])
        if table < mistakes:
            game.tap(honest := f"accuse {(cheat + 1) % 3 + 1}")
            assert honest not in stage.stops()
        game.tap(f"accuse {cheat + 1}", "next")
    assert stage.top.heading() == stage.words(f"catch.rank.{3 - mistakes}")
    game.tap("leave_table")
    game.close()
    assert stage.scenes == [beneath]
    assert not list(Path(os.environ["FARO_HOME"]).iterdir())


def test_the_cheat_stands_in_each_place_as_often():
    tables = [table for seed in range(200) for table in line_ups("abcdefghi", seed)]
    places = Counter(table.suspects.index(table.cheat) for table in tables)
    assert len(places) == 3 and min(places.values()) > 160


def test_a_noted_sign_offers_the_tricks_bets_in_one_press(launch):
    game = brace(launch, "brace")
    play_on(game, 1)
    assert "lay brace" not in game.controls()
    game.click("sign edge", "chip-25", "lay brace")
    table, plunger = game.host.game.table, game.host.truth.sitting.plunger
    assert len(table.stacks_of(plunger)) == 2 and game.controls()["lay brace"].chosen
    assert {(s.spot, s.amount, s.coppered) for s in table.stacks_of("you")} == {
        (s.spot, 25_00, True) for s in table.stacks_of(plunger)
    }
    game.click("undo")
    assert not game.host.game.table.staked("you") and not game.controls()["lay brace"].chosen


def test_standing_bets_follow_the_heaviest_bettor_and_the_chip_until_they_are_dropped(launch):
    game = brace(launch, "brace")
    play_on(game, 1)
    game.click("sign edge", "chip-1", "lay brace", "chip-5", "run-on")
    game.settle()
    host, plunger = game.host, game.host.truth.sitting.plunger
    assert sum(bool(moment.gain_of("you")) for moment in host.seen) > 1
    game.click(*["calling"] * game.table.calling.is_open, "lay brace")
    assert not host.game.table.staked("you")
    assert {r.gain for m in host.seen for r in m.results if r.punter == "you"} <= {500, -500, -250}
    assert any(m.gain_of(plunger) < 0 < m.gain_of("you") for m in host.seen)


def test_a_standing_bet_that_outweighs_the_heaviest_is_warned_of(launch):
    game = brace(launch, "brace")
    play_on(game, 1)
    game.click("sign edge", "chip-1", "lay brace")
    assert not game.table.messages.slip
    game.click("chip-100")
    assert game.table.messages.slip.says.startswith("That is more than")


def test_running_on_stops_when_the_heaviest_bettor_wins_or_loses(launch):
    game = brace(launch, "stacked")
    game.click("run-on")
    game.settle()
    gains = [moment.gain_of(game.host.truth.sitting.plunger) for moment in game.host.seen]
    assert gains[-1] and not any(gains[:-1])
