import shutil

import pytest

from faro.content.house_rules import presets
from faro.content.library import Library
from faro.content.opening_hours import Span
from faro.content.punters import load_punter
from faro.kiosk.content import choose_content
from tests.content.folders import library_with
from tests.content.tiled.workshop import png

GOOD = "pin: 0123\nhours: 10:00-17:00\nvolume: 2\n"
PUNTER = "name: Zed\npurse: 9\npicks: cases\nstakes: flat\nportrait: zed\n"


@pytest.fixture
def folder(tmp_path):
    files = {"kiosk.yaml": GOOD, "rules/ours.yaml": "limit: 20"}
    return library_with(tmp_path / "content", files).overlay


@pytest.fixture
def choose(folder, tmp_path):
    """Gives the source, the PIN, the volume and the limit of the curator's rules."""

    def choose(files=None):
        if files:
            library_with(folder, files)
        content = choose.content = choose_content(folder, tmp_path / "home")
        assert content.setup.hours[0] == (Span(600, 1020),)
        ours = presets(content.library).get("ours")
        return content.source, content.setup.pin, content.setup.volume, ours and ours.limit // 100

    return choose


def test_with_no_folder_the_shipped_content_is_used(tmp_path):
    content = choose_content(Library(), tmp_path)
    assert (content.source, content.library.overlay, content.problems) == ("shipped", None, ())


def test_a_bad_file_with_no_copy_is_left_out(choose):
    assert choose({"rules/ours.yaml": "\nlimt: 20"}) == ("own", "0123", 2, None)
    assert str(*choose.content.problems).startswith("rules/ours.yaml:2: unknown key 'limt'")
    assert str(*choose.content.fallbacks) == "rules/ours.yaml: it is left out"


def test_each_file_falls_back_to_its_own_latest_good_copy(choose):
    assert choose() == ("own", "0123", 2, 20)
    edits = {"kiosk.yaml": GOOD.replace("volume: 2", "volume: 3"), "rules/ours.yaml": "["}
    assert choose(edits) == choose() == ("own", "0123", 3, 20)
    edits = {"kiosk.yaml": "pin: 4567\nvolume: [", "rules/ours.yaml": "limit: 30"}
    assert choose(edits) == ("own", "4567", 3, 30)
    assert choose({"kiosk.yaml": b""}) == ("own", "0123", 3, 30)
    assert str(*choose.content.fallbacks) == "kiosk.yaml: its last good copy is in use"


def test_a_picture_falls_back_without_the_punter_who_names_it(choose):
    choose({"punters/zed.yaml": PUNTER, "punters/zed.png": png(4, 5)})
    choose({"punters/zed.yaml": PUNTER.replace("9", "8"), "punters/zed.png": "spoilt"})
    library = choose.content.library
    zed = load_punter(library, "zed")
    assert (zed.purse, library.source(library.asset(zed.portrait)).read_bytes()) == (800, png(4, 5))


def test_a_stray_is_named_and_costs_nothing(choose):
    assert choose({"punters/zed.yaml.txt": PUNTER}) == ("own", "0123", 2, 20)
    assert [problem.file for problem in choose.content.problems] == ["punters/zed.yaml.txt"]


def test_a_deleted_file_does_not_come_back(folder, choose):
    choose()
    (folder / "rules/ours.yaml").unlink()
    assert choose() == ("own", "0123", 2, None)
    shutil.rmtree(folder)
    assert choose() == ("last_good", "0123", 2, None)


def test_a_folder_that_is_gone_or_empty_keeps_the_last_good(folder, choose):
    choose()
    shutil.rmtree(folder)
    assert choose() == ("last_good", "0123", 2, 20)
    folder.mkdir()
    assert choose() == ("last_good", "0123", 2, 20)


def test_a_spoilt_copy_still_gives_its_pin_and_is_made_again(choose, tmp_path):
    choose()
    next(tmp_path.glob("home/last-good/*/kiosk.yaml")).write_text(GOOD + "purse: [")
    assert choose({"kiosk.yaml": "["}) == ("own", "0123", 6, 20)
    choose({"kiosk.yaml": GOOD})
    assert choose({"kiosk.yaml": "["}) == ("own", "0123", 2, 20)


def test_a_copy_that_the_first_release_kept_is_used(choose, tmp_path):
    library_with(tmp_path / "home/last-good/9f86d081884c7d65", {"rules/ours.yaml": "limit: 40"})
    assert choose({"rules/ours.yaml": "["}) == choose() == ("own", "0123", 2, 40)


def test_clean_content_is_used_where_no_copy_can_be_kept(choose, tmp_path):
    (tmp_path / "home").touch()
    assert choose() == ("own", "0123", 2, 20)
