import shutil

import pytest

from faro.game.story.progress import Progress
from faro.modes import adding_up
from faro.modes.adding_up import AddingUp
from tests.store.playing import saved_night

NIGHTS = 24


@pytest.fixture(autouse=True)
def _one_night_a_frame(monkeypatch):
    monkeypatch.setattr(adding_up, "FIRST_SECONDS", 0)
    monkeypatch.setattr(adding_up, "SLICE_SECONDS", 0)


def uncached(store, ending, **changes):
    path, _ = saved_night(store, 1, ending, seats=0, **changes)
    for number in range(2, NIGHTS + 1):
        shutil.copy(path, path.with_name(f"{number:06}_copy.jsonl"))
    shutil.rmtree(store.home / "cache")


def counts_shown(game):
    shown = []
    while isinstance(game.stage.top, AddingUp):
        shown += [int(text.split()[5]) for text in game.texts() if "adding up" in text]
        game.step()
    return shown


def test_the_story_counts_its_nights_again_under_a_page_that_shows_how_far(launch, store):
    uncached(store, "cashed_in", circuit=True, house="tent")
    game = launch()
    game.stop_drawing()
    game.click("story")
    assert counts_shown(game) == [*range(1, NIGHTS + 1), NIGHTS]
    assert len(store.load("circuit", Progress).counted) == NIGHTS
    assert "story" not in game.controls()


def test_going_on_with_a_round_can_be_called_off_and_tried_again(launch, store):
    uncached(store, "called_square", mode="brace")
    saved_night(store, mode="brace")
    game = launch()
    game.stop_drawing()
    game.click("go_on")
    game.key("escape")
    assert 0 < len(list(store.home.glob("cache/*"))) < NIGHTS
    game.click("go_on")
    assert counts_shown(game)
    game.click("call_it", "name brace")
    game.settle()
    assert f"{NIGHTS} of {NIGHTS + 1}" in game.texts()


def test_the_narrator_tells_the_count_only_a_few_times(launch, store):
    uncached(store, "called_square", mode="brace")
    game, heard = launch(), []
    game.stop_drawing()
    game.stage.narrator.transcribe = heard.append
    game.click("brace")
    counts_shown(game)
    assert [line.split()[5] for line in heard if "adding up" in line] == ["0", "7", "14", "21"]
    assert "take_seat" in game.controls()
