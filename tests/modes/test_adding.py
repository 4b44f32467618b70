"""A mode or a page is its own code, one line in the list, and its label."""

from pathlib import Path

import pytest

import faro.modes
import faro.screens
from faro.content.language_file import shipped_messages
from faro.content.library import Library
from faro.listing import ENTRIES, Entry
from faro.screens.summary import Summary
from tests.keys import move_focus

TOYS = Path(__file__).parent / "toys"


@pytest.fixture(params=["pointer", "keys"])
def press(request, launch, monkeypatch):
    for package in (faro.modes, faro.screens):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(TOYS)])
    monkeypatch.setitem(shipped_messages("en"), "title.one_turn", "One turn")
    monkeypatch.setitem(shipped_messages("en"), "title.counter", "Counter")
    ENTRIES.extend([Entry("one_turn", "modes"), Entry("counter", "screens")])
    request.addfinalizer(lambda: ENTRIES.__delitem__(slice(-2, None)))
    game = launch(library=Library())

    def press(*names):
        for name in names:
            if request.param == "pointer":
                game.click(name)
                continue
            move_focus(game, name)
            game.key("return")

    press.game = game
    return press


def test_the_toys_are_short():
    assert [len(toy.read_text().splitlines()) < 40 for toy in TOYS.glob("*.py")] == [True, True]


def test_a_toy_mode_is_on_the_title_and_plays_and_saves(press):
    game = press.game
    press("free")
    assert "One turn" in game.texts() and game.overflowing() == []
    press("one_turn", "chip-5", "K")
    assert "copper" not in game.controls() and game.host.game.table.staked("you") == 500
    press("deal")
    game.wait(6, 0.25)
    assert isinstance(game.stage.top, Summary)
    press("title", "free")
    assert "Counter" in game.texts()
    assert game.show.store.latest().record.ending == "cashed_in"


def test_a_toy_page_is_on_the_title_and_works(press):
    press("free", "counter", "add", "add")
    assert "2" in press.game.texts()
    press("done")
    assert "play" in press.game.controls()


def test_modules_are_loaded_by_name_only_where_no_circle_can_come_of_it():
    root = Path(faro.__file__).parent
    by_name = {
        file.relative_to(root).as_posix()
        for file in root.rglob("*.py")
        if any(way in file.read_text("utf-8") for way in ("import_module", "resolve_name"))
    }
    assert by_name == {"__init__.py", "cli/main.py", "modes/loading.py"}
