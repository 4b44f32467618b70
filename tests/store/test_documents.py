import json

import pytest
from msgspec import Struct

from faro.store.settings import Settings
from faro.store.store import Store
from tests.store.playing import disk_full_at, set_aside, told


class Progress(Struct, frozen=True, omit_defaults=True):
    town: int = 0
    beaten: tuple[str, ...] = ()


def write_settings(home, **fields):
    (home / "settings.json").write_text(json.dumps({"format": 1} | fields))
    return (home / "settings.json").read_bytes()


def test_the_settings_file_keeps_its_keys_and_defaults(tmp_path):
    Store(tmp_path).save_settings(Settings())
    assert json.loads((tmp_path / "settings.json").read_text()) == {
        "format": 1,
        "speed": "normal",
        "volume": 6,
        "music": 4,
        "plain_signs": False,
        "reduced_motion": False,
        "plain_layout": False,
        "larger_text": False,
        "high_contrast": False,
        "speech": False,
        "odds_line": True,
        "fullscreen": False,
        "language": "en",
        "rules": "",
        "company": None,
        "explained": [],
    }


@pytest.mark.parametrize("company", [None, (), ("josé", "no")])
def test_settings_come_back(tmp_path, company):
    chosen = Settings(speed="fast", volume=0, company=company)
    Store(tmp_path).save_settings(chosen)
    assert Store(tmp_path).settings == chosen


def test_an_unknown_key_is_kept(tmp_path):
    write_settings(tmp_path, volume=3, spittoon={"brass": True})
    store = Store(tmp_path)
    store.save_settings(Settings(volume=store.settings.volume + 1))
    saved = json.loads((tmp_path / "settings.json").read_text())
    assert (saved["volume"], saved["spittoon"], told(store)) == (4, {"brass": True}, [])


@pytest.mark.parametrize("bad", [11, -1, "loud", None, 2.5, True, [3]])
def test_a_bad_value_loses_no_other_and_is_told_of_once(tmp_path, bad):
    original = write_settings(tmp_path, volume=bad, speed="slow")
    store, next_launch = Store(tmp_path), Store(tmp_path)
    assert store.settings == next_launch.settings == Settings(speed="slow")
    assert (told(store), told(next_launch), set_aside(store)) == (["damaged"], [], [original])


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "damaged"),
        (b"\0" * 200, "damaged"),
        (b'{"format": 1, "vol', "damaged"),
        (b'{"format": 1, "language": "\xff"}', "damaged"),
        (b"[1]", "damaged"),
        (b'{"format": 2, "volume": 1}', "newer"),
    ],
)
def test_a_damaged_or_newer_document_is_never_overwritten(tmp_path, data, kind):
    (tmp_path / "settings.json").write_bytes(data)
    store = Store(tmp_path)
    store.save_settings(Settings(volume=9))
    assert (told(store), set_aside(store)) == ([kind], [data])
    assert Store(tmp_path).settings.volume == 9


def test_a_newer_document_that_cannot_be_moved_stays_as_it_is(tmp_path):
    newer = write_settings(tmp_path, format=2)
    (tmp_path / "set-aside").write_text("in the way")
    store = Store(tmp_path)
    store.save_settings(Settings(volume=9))
    assert (tmp_path / "settings.json").read_bytes() == newer
    assert told(store) == ["newer", "cannot_save"]


def test_a_full_disk_leaves_the_old_document_and_remembers_the_new(tmp_path):
    store = Store(tmp_path)
    store.save("circuit", Progress(1))
    with disk_full_at(10):
        store.save("circuit", Progress(2, ("dodge",)))
    assert store.load("circuit", Progress) == Progress(2, ("dodge",))
    assert Store(tmp_path).load("circuit", Progress) == Progress(1)
    assert [file.name for file in tmp_path.iterdir()] == ["circuit.json"]


def test_a_value_can_go_back_to_its_default(tmp_path):
    Store(tmp_path).save("circuit", Progress(3))
    Store(tmp_path).save("circuit", Progress())
    assert Store(tmp_path).load("circuit", Progress) == Progress()
