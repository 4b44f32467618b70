import codecs
from random import Random

import pytest

from faro.errors import FaroError
from faro.store.record_file import parse_record, read_record
from faro.store.store import Store
from tests.store.playing import saved_night, set_aside, told


def whole_steps(data, size):
    """A line that lacks only its line end is whole."""
    return data[: size + 1].count(b"\n") - 1


@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["truncated", "zero-filled"])
@pytest.mark.exhaustive
def test_a_file_cut_at_any_byte_reads_to_the_last_whole_step(store, filler):
    path, steps = saved_night(store, 2, seats=1)
    data = path.read_bytes()
    for size in range(len(data)):
        path.write_bytes(data[:size] + filler * (len(data) - size))
        if (whole := whole_steps(data, size)) < 0:
            with pytest.raises(FaroError, match=r"damaged|empty"):
                read_record(path)
        else:
            assert read_record(path).steps == steps[:whole]


@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["truncated", "zero-filled"])
@pytest.mark.exhaustive
def test_a_cut_night_can_be_played_on_and_no_byte_is_lost(tmp_path, filler):
    path, steps = saved_night(Store(tmp_path), 4, seats=0)
    data = path.read_bytes()
    for size in range(len(data) - 330, len(data)):
        cut = data[:size] + filler * (len(data) - size)
        store = Store(tmp_path / str(size))
        (store.home / "nights").mkdir(parents=True)
        (store.home / "nights" / path.name).write_bytes(cut)
        saved = store.unfinished()
        whole = whole_steps(data, size)
        assert saved.record.steps == steps[:whole]
        journal = store.resume(saved)
        for step in steps[whole:]:
            journal.append(step)
        journal.close()
        assert saved.path.read_bytes() == data
        undamaged = not filler and b"\n" in data[size - 1 : size + 1]
        assert (told(store), set_aside(store)) == (([], []) if undamaged else (["damaged"], [cut]))


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        (b"", "damaged", "empty"),
        (b"\0" * 4096, "damaged", "empty"),
        (Random(1).randbytes(4096), "damaged", "not a file that Faro saved"),
        (b'{"a":' * 100_000, "damaged", "not a file that Faro saved"),
        (b'{"format":"1"}\n', "damaged", "not a file that Faro saved"),
        (b'{"format":1,"started":""}\n', "damaged", "header is damaged.*opening"),
        (b'{"format":2,"all":"new"}\n', "newer", "newer Faro"),
    ],
    ids=["empty", "zeros", "garbage", "deep", "text-format", "no-opening", "newer"],
)
def test_an_unreadable_night_is_set_aside_whole(store, data, kind, cause):
    earlier, _ = saved_night(store)
    path, _ = saved_night(store)
    path.write_bytes(data)
    with pytest.raises(FaroError, match=cause):
        read_record(path)
    assert store.unfinished().path == earlier
    [notice] = store.drain_notices()
    assert (notice.kind, notice.file.read_bytes()) == (kind, data)
    assert [night.path for night in store.nights()] == [earlier]


@pytest.mark.parametrize(
    "line",
    [
        b"\0\0\0\0",
        b"\xff\xfe",
        b"{}",
        b'{"events":[{"event":"sneezed"}]}',
        b'{"events":[{"event":"turned","first":"1X","second":"2S"}]}',
        b'{"events":[{"event":"shuffled","soda":"2S"}],"pack":["2S"]}',
        b'{"events":[{"event":"seated","punter":"x","purse":-1}]}',
        b'{"events":[{"event":"returned","punter":"x","spot":"K","amount":1,"why":"dead"}]}',
        b'{"events":[{"event":"settled","punter":"you","spot":"K/K","outcome":"won","gain":1}]}',
    ],
)
def test_damage_in_the_middle_is_named_and_the_night_opens_above_it(store, line):
    path, steps = saved_night(store, 12)
    lines = path.read_bytes().split(b"\n")
    damaged = b"\n".join([*lines[:20], line, *lines[20:]])
    path.write_bytes(damaged)
    with pytest.raises(FaroError, match=":21: this line is damaged"):
        read_record(path)
    assert path.read_bytes() == damaged
    assert store.unfinished().record.steps == steps[:19]
    assert (told(store), set_aside(store)) == (["damaged"], [damaged])


@pytest.mark.exhaustive
def test_no_changed_byte_gives_anything_but_a_night_or_a_message(store):
    path, steps = saved_night(store, 4)
    data, random, opened = path.read_bytes(), Random(3), 0
    for _ in range(200):
        changed = bytearray(data)
        changed[random.randrange(len(data))] = random.choice(b'0912-"AKx\xff')
        path.write_bytes(changed)
        try:
            opened += len(parse_record(bytes(changed), path).record.steps) < len(steps)
        except FaroError as error:
            assert str(path) in str(error)
        assert len(store.nights()) <= 1
    assert opened > 50


def test_a_record_that_has_been_through_notepad_reads_the_same(store):
    path, steps = saved_night(store)
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert store.unfinished().record.steps == steps
    assert told(store) == []


def test_files_set_aside_under_one_name_are_all_kept(store):
    store.home.mkdir()
    for data in (b"one", b"two"):
        (store.home / "settings.json").write_bytes(data)
        assert Store(store.home).settings.volume == 6
    assert set_aside(store) == [b"one", b"two"]


def test_read_record_names_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FaroError, match="no such file"):
        read_record(tmp_path / "absent.jsonl")
    with pytest.raises(FaroError, match="not a file"):
        read_record(tmp_path)
