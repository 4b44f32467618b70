"""Windows will not replace a file that is open. Elsewhere these saves go straight through."""

import sys
from threading import Event

import pytest

from faro.store.disk import Disk
from faro.store.settings import Settings
from faro.store.store import Store
from tests.store.playing import set_aside, told

REFUSED = ["cannot_save"] if sys.platform == "win32" else []


@pytest.fixture
def reader(store):
    store.save_settings(Settings(volume=1))
    store.settle()
    with (store.home / "settings.json").open("rb") as file:
        yield file


def test_quick_saves_neither_wait_for_a_slow_flush_nor_are_refused(tmp_path):
    disk, path = Disk(tmp_path), tmp_path / "file"
    opened, saved, outlasted = Event(), Event(), []

    def slow_flush():
        with path.open("rb"):
            opened.set()
            outlasted.append(saved.wait(60))

    disk.replace(path, b"first")
    disk.later(slow_flush)
    assert opened.wait(60)
    for number in range(40):
        disk.replace(path, b"%d" % number)
        assert disk.read(path) == b"%d" % number
    saved.set()
    disk.settle()
    assert (outlasted, disk.drain_notices()) == ([True], [])
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"file": b"39"}


def test_the_last_of_many_saves_wins_its_race_with_the_flushes(store):
    for number in range(200):
        store.save("settings", Settings(rules=str(number)))
        assert store.load("settings", Settings).rules == str(number)
    store.settle()
    assert (Store(store.home).settings.rules, told(store)) == ("199", [])


def test_a_save_is_made_once_a_reader_lets_go(store, reader):
    store.save("settings", Settings(volume=2))
    assert store.load("settings", Settings).volume == 2
    reader.close()
    store.settle()
    assert (Store(store.home).settings.volume, told(store)) == (2, [])


def test_a_reader_that_stays_is_told_of_and_costs_nothing_in_the_end(store, reader):
    store.save("settings", Settings(volume=2))
    store.settle()
    assert (store.load("settings", Settings).volume, told(store)) == (2, REFUSED)
    reader.close()
    store.settle()
    assert Store(store.home).settings.volume == 2
    assert [file.name for file in store.home.iterdir()] == ["settings.json"]


def test_a_bad_value_in_a_file_that_is_being_read_is_set_aside_once(store, reader):
    (store.home / "settings.json").write_bytes(bad := b'{"format": 1, "volume": 99}')
    for volume in range(3):
        store.save_settings(Settings(volume=volume))
    reader.close()
    store.settle()
    assert (Store(store.home).settings.volume, set_aside(store)) == (2, [bad])
