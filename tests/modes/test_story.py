import json
import shutil
from pathlib import Path

import pytest

from faro.desktop.app import Desktop
from faro.game.script import DealTurns
from faro.game.story import work
from faro.game.story.progress import Progress
from faro.game.truth import Truth
from faro.modes.story.house import InTheHouse
from faro.modes.story.mentor import Mentoring
from faro.modes.story.standing import standing
from faro.rules.cards import RANK_OF
from faro.store.store import Store
from tests.content.folders import library_with
from tools.tours.brace import play_on
from tools.tours.story import arrive, read_scenes

RELEASED = Path(__file__).parents[1] / "store/format-1/home"
SMALL = (320, 180)


@pytest.fixture
def start(launch):
    """Each call drops the last launch, as a kill would."""

    def start(**options):
        game = launch(SMALL, **options)
        game.stop_drawing()
        return game

    return start


def progress(game):
    return standing(game.stage.store, game.stage.assets.tale)


def reach_the_house(game):
    while not isinstance(game.stage.top, InTheHouse):
        read_scenes(game)
        if "leave" in game.controls():
            game.click("leave")


def do_the_lesson(game):
    """By the gestures that the pointing hand shows."""
    host = game.host
    assert isinstance(host, Mentoring)
    while step := host.course.step:
        game.settle()
        gesture = host.gesture
        if step.action is None:
            game.click("onward")
        elif isinstance(step.action, DealTurns):
            game.click("deal")
        else:
            game.drag(gesture.start.centre, gesture.end.centre)
    game.settle()
    won = host.game.table.worth("you") - host.course.lesson.purse
    game.click("done")
    return won


def test_the_title_has_five_entries_and_the_rest_one_press_below(start):
    game = start()
    assert set(game.stage.stops()) == {"story", "free", "learning", "ledger", "settings", "quit"}
    game.click("free")
    assert {"play", "bank", "houses", "house_rules", "company"} < set(game.stage.stops())
    game.click("back", "learning")
    assert {"lessons", "brace", "gallery", "how_to_play"} < set(game.stage.stops())


def test_a_newcomer_is_taught_faro_and_the_first_trick_by_play(start):
    game = start()
    game.click("story")
    read_scenes(game)
    assert [do_the_lesson(game), do_the_lesson(game)] == [0, 25_00]
    assert isinstance(game.stage.top, InTheHouse)
    assert (progress(game).purse, progress(game).learned) == (5_00, ("faro", "brace"))


@pytest.mark.parametrize(
    ("trick", "won"), [("stripped", 100_00), ("needle", 50_00), ("stacked", -25_00)]
)
def test_each_later_trick_is_taught_where_it_is_first_met(start, trick, won):
    game, known = start(), {"faro", "brace", "stripped", "needle", "stacked"} - {trick}
    arrive(game, "steamer", "brace", learned=tuple(known))
    assert do_the_lesson(game) == won
    assert trick in progress(game).learned


def test_a_kill_loses_nothing_and_draws_no_lot_again(start):
    game = start(seed=None)
    arrive(game, "tent", "brace")
    rumours = game.texts()
    game = start(seed=None)
    game.click("story")
    assert game.texts() == rumours
    game.click("table 1")
    opening, pack = game.host.game.opening, game.host.live.record.pack
    game = start(seed=None)
    game.click("story")
    assert (game.host.game.opening, game.host.live.record.pack) == (opening, pack)
    play_on(game, 1)
    game.click("sign edge")
    record = game.host.live.record
    game = start(seed=None)
    game.click("go_on")
    assert game.host.live.record == record and game.host.truth.now.caught


def test_a_call_is_paid_once_wherever_the_record_was_cut(start, tmp_path):
    game = start()
    arrive(game, "tent", "brace")
    before = (game.stage.store.home / "circuit.json").read_bytes()
    game.click("table 1", "call_it", "name brace", "purse")
    assert "It was a brace box" in game.texts() and progress(game).purse == 6_00
    (file,) = game.stage.store.records()
    lines = file.read_bytes().splitlines(keepends=True)
    for kept in (len(lines) - 1, len(lines)):
        file.write_bytes(b"".join(lines[:kept]))
        (file.parents[1] / "circuit.json").write_bytes(before)
        game = start()
        game.click("story")
        game.wait(9, 1)
        assert progress(game).purse == 6_00 and game.stage.store.nights()[0].net == 1_00


def test_a_choice_is_kept_even_if_its_outcome_is_not_read(start):
    game = start()
    arrive(game, "tent", "brace", purse=25_00, seen=())
    game.click("ride_on", "skip", "answer 1")
    chosen = progress(game)
    game = start()
    game.click("story")
    assert progress(game) == chosen and chosen.keepsakes and chosen.house == "depot"


def test_progress_outlasts_either_its_document_or_the_records(start, store):
    game = start()
    arrive(game, "tent", "brace", night=4)
    game.click("table 1", "call_it", "name brace", "purse")
    store.settle()
    kept, tale = progress(game), game.stage.assets.tale
    (store.home / "circuit.json").write_text("{")
    for _ in range(2):
        found = standing(Store(), tale)
        assert (found.house, found.purse, found.seed, found.night, found.deals) == (
            "tent",
            6_00,
            kept.seed,
            4,
            1,
        )
        shutil.rmtree(store.home / "nights", ignore_errors=True)


def test_the_story_goes_on_when_nothing_can_be_saved(start, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FARO_HOME", str(tmp_path / "file" / "home"))
    game = start()
    arrive(game, "tent", "brace")
    game.click("table 1", "call_it", "name brace", "purse", "go_on")
    reach_the_house(game)
    assert "$6" in game.texts()


def test_a_second_window_cannot_stake_the_same_purse(start):
    game = start()
    arrive(game, "tent", "brace")
    other = Desktop(game.stage.assets, Store(), 1)
    other.show_title()
    other.press(other.stops()["story"])
    game.click("table 1")
    other.press(other.stops()["table 2"])
    assert other.top.heading() == "In another window"


def test_a_released_circuit_goes_on_at_its_house_with_its_purse_and_its_best(start, store):
    shutil.copytree(RELEASED, store.home)
    game = start()
    game.click("story")
    assert (progress(game).house, progress(game).purse) == ("tent", 110_00)
    reach_the_house(game)
    assert {"The Tent at Dry Gulch", "$110"} <= set(
        game.texts()
    ) and "ride_on" in game.stage.stops()
    saved = json.loads((store.home / "circuit.json").read_text())
    assert saved["best"] == json.loads((RELEASED / "circuit.json").read_text())["best"]


def test_a_released_circuit_night_that_was_left_goes_on_and_counts(start, store):
    (store.home / "nights").mkdir(parents=True)
    (file,) = RELEASED.glob("nights/000002*")
    (store.home / "nights" / file.name).write_bytes(
        b"".join(file.read_bytes().splitlines(True)[:-1])
    )
    game = start()
    game.click("go_on")
    assert {"Old Cal", "Move up"} <= set(game.texts())
    game.click("deal", "deal", "leave", "get_up", "stay_here")
    reach_the_house(game)
    assert (progress(game).house, progress(game).purse) == ("tent", 110_00)


def test_a_released_house_is_played_and_then_taken_away(start, tmp_path):
    ferry = "name: The Ferry\nstake: 500\nbank: 900\ndealer: Sam\ncloth: wine\n"
    game = start(library=library_with(tmp_path / "own", {"houses/ferry.yaml": ferry}))
    arrive(game, "ferry", "honest")
    game.click("work")
    assert "lookout" not in game.stage.stops()
    game.click("not_tonight", "table 1", "deal", "deal")
    assert "Sam" in game.texts() and game.host.game.opening.box == "honest"
    game = start()
    game.click("go_on", "leave", "get_up", "go_on")
    reach_the_house(game)
    assert (progress(game).house, progress(game).purse) == ("hotel", 500_00)


def test_a_replay_has_the_signs_and_marks_the_tricks_only_once_the_sitting_is_over(start):
    game = start()
    arrive(game, "tent", "brace")
    game.click("table 1")
    play_on(game, 2)
    moments = game.host.truth.moments
    game.click("menu", "save_and_leave", "ledger", "watch")
    assert Truth.of(game.stage.store.latest().record).moments == moments
    assert game.host.marked == [] and "Old Cal" in game.texts()
    game.click("leave", "done", "story", "leave", "get_up", "watch_round", "sleight")
    game.settle()
    assert len(game.host.marked) == 2
    assert any(text.startswith("Two cards came as one") for text in game.texts())


def test_the_gauge_and_the_goal_give_no_card_away(start):
    game = start()
    arrive(game, "hotel", "needle", purse=590_00)
    game.click("table 1")
    game.step()
    game.click("resume")
    while not any(sign.name == "pin" and not sign.fidget for sign in game.host.truth.now.signs):
        play_on(game, 0, turns=1)
    game.drag("chip-100", "J-Q-K")
    game.click("J-Q-K", button=3)
    game.click("deal")
    assert game.host.suspicion == 0 and "move_up" not in game.controls()
    game.settle()
    assert game.host.suspicion == pytest.approx(0.35) and "move_up" in game.controls()


def test_the_case_keeper_is_paid_for_each_turn_kept_and_a_kill_keeps_the_marks(start):
    game = start()
    arrive(game, "tent", "brace", purse=0)
    game.click("work", "keeper")
    for turn in range(work.TURNS["keeper"]):
        if turn == 5:
            game = start()
            game.click("story")
        while len(game.host.game.table.turns) <= turn:
            game.step(0.25)
        game.settle()
        first, second = (RANK_OF[card] for card in game.host.game.table.turns[-1])
        game.click(*[f"wire {first % 13 + 1}"] * (turn < 4), f"wire {first}", f"wire {second}")
    game.wait(1, 0.25)
    assert "You got 4 of 8 turns right." in game.texts()
    game.click("go_on")
    assert (progress(game).purse, progress(game).night) == (2_25, 2)
    assert list(progress(game).known.values()) == [("brace",)]


def test_a_lookout_who_sees_everything_earns_the_full_wage(start):
    game = start()
    arrive(game, "hotel", "needle", purse=0)
    game.click("work", "lookout")
    faults = set()
    for _ in range(work.TURNS["lookout"]):
        game.click("deal")
        game.settle()
        game.click("look_again")
        game.settle()
        turn = game.host.turn
        faults.add(turn.fault)
        game.click(
            "all_square" if turn.culprit is None else f"blame {turn.culprit}".strip(), "next"
        )
    game.click("go_on")
    assert len(faults) > 2 and progress(game).purse == 62_50


def test_free_play_at_a_house_is_honest_and_leaves_the_story_alone(start):
    game = start()
    game.click("houses", "house saloon", "deal", "deal")
    opening = game.host.game.opening
    assert (opening.box, opening.sitting) == ("honest", None) and "Black Jake" in game.texts()
    assert progress(game) == Progress()


def test_a_hasty_enter_makes_no_choice(start):
    game = start()
    arrive(game, "tent", "brace", purse=25_00, seen=())
    game.click("ride_on")
    game.key("tab", *["return"] * 20)
    assert "answer 1" in game.stage.stops() and progress(game).seen == ()


def test_a_shift_shows_the_tables_usual_bank(start):
    game = start()
    arrive(game, "tent", "brace", purse=0)
    game.click("work", "keeper")
    assert "Bank $100" in game.texts()
