import shutil

import pytest

from faro.content.library import Library
from faro.content.opening_hours import Span
from faro.errors import FaroError
from faro.kiosk.content import choose_content, next_best

GOOD = "pin: 0123\nhours: 10:00-17:00\nvolume: 2\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "content/rules").mkdir(parents=True)
    (tmp_path / "content/kiosk.yaml").write_text(GOOD)
    (tmp_path / "content/rules/ours.yaml").write_text("limit: 20")
    return tmp_path / "content"


@pytest.fixture
def choose(folder, tmp_path):
    def choose():
        content = choose_content(folder, tmp_path / "home")
        assert content.setup.hours[0] == (Span(600, 1020),)
        assert ("ours" in content.library.yaml_files("rules")) == (content.source != "shipped")
        assert bool(content.problems) == (content.source != "own")
        return content.source, content.setup.pin, content.setup.volume

    return choose


def test_with_no_folder_the_shipped_content_is_used(tmp_path):
    content = choose_content(Library(), tmp_path)
    assert (content.source, content.library.overlay, content.problems) == ("shipped", None, ())


def test_broken_content_with_no_copy_keeps_the_pin_and_hours(folder, choose, tmp_path):
    (folder / "rules/ours.yaml").write_text("\nlimt: 20")
    assert choose() == ("shipped", "0123", 6)
    [problem] = choose_content(Library(folder), tmp_path / "home").problems
    assert str(problem).startswith("rules/ours.yaml:2: unknown key 'limt'")


def test_the_latest_clean_content_is_the_one_kept(folder, choose, tmp_path):
    assert choose() == ("own", "0123", 2)
    (folder / "kiosk.yaml").write_text(GOOD.replace("volume: 2", "volume: 3"))
    assert choose() == ("own", "0123", 3)
    (folder / "kiosk.yaml").write_text("pin: 4567\nvolume: [")
    assert choose() == ("last_good", "4567", 3)
    (folder / "kiosk.yaml").write_bytes(b"")
    assert choose() == ("last_good", "0123", 3)
    assert len(list((tmp_path / "home/last-good").iterdir())) == 2


def test_content_that_fails_in_use_gives_way_to_each_earlier_copy(folder, choose, tmp_path):
    home, fault = tmp_path / "home", FaroError("cloth.jpg cannot be drawn")
    choose()
    for volume in (3, 4):  # a second faulty edit must not push out the good copy
        (folder / "kiosk.yaml").write_text(f"pin: 4567\nvolume: {volume}")
        kept = next_best(choose_content(folder, home), fault, home)
        assert (kept.source, kept.setup.pin, kept.setup.volume) == ("last_good", "4567", 2)
    last = next_best(kept, fault, home)
    assert (last.source, last.setup.pin) == ("shipped", "4567")


def test_a_folder_that_is_pulled_out_in_use_gives_way_to_its_copy(folder, tmp_path):
    own = choose_content(folder, tmp_path / "home")
    shutil.rmtree(folder)
    kept = next_best(own, FaroError("cloth.jpg cannot be read"), tmp_path / "home")
    assert (kept.source, kept.setup) == ("last_good", own.setup)


def test_a_folder_that_is_gone_or_empty_keeps_the_last_good(folder, choose):
    choose()
    shutil.rmtree(folder)
    assert choose() == ("last_good", "0123", 2)
    folder.mkdir()
    assert choose() == ("last_good", "0123", 2)


def test_a_spoilt_copy_still_gives_its_pin_and_is_made_again(folder, choose, tmp_path):
    choose()
    next(tmp_path.glob("home/last-good/*/rules/ours.yaml")).write_bytes(b"\0")
    (folder / "kiosk.yaml").write_text("[")
    assert choose() == ("shipped", "0123", 6)
    (folder / "kiosk.yaml").write_text(GOOD)
    choose()
    (folder / "kiosk.yaml").write_text("[")
    assert choose() == ("last_good", "0123", 2)


def test_clean_content_is_used_where_no_copy_can_be_kept(choose, tmp_path):
    (tmp_path / "home").touch()
    assert choose() == ("own", "0123", 2)


def test_a_broken_folder_that_has_lost_its_kiosk_file_keeps_the_pin(folder, choose):
    choose()
    (folder / "kiosk.yaml").unlink()
    (folder / "rules/saloon.yaml").write_text("limit: lots")
    assert choose() == ("last_good", "0123", 2)
