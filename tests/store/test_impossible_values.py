import json
from pathlib import Path
from random import Random

import pytest

from faro.cli.main import main
from faro.content.house_rules import presets
from faro.content.library import Library
from faro.errors import FaroError
from faro.game.crooked import box_of
from faro.game.night import Night
from faro.game.record import BOXES, Record
from faro.game.story.progress import Progress
from faro.store.record_file import header_line, parse_record, read_record, step_line
from faro.store.settings import Settings
from faro.store.summary import summarise
from tests.store.editing import edited_records
from tests.store.playing import opening, play, profiles, saved_night, set_aside, told

HUGE = 10**400


def with_value(line, key, value):
    """The first key of that name, at any depth, gets the value."""
    left = [value]

    def hook(fields):
        return fields | {key: left.pop()} if left and key in fields else fields

    edited = json.dumps(json.loads(line, object_hook=hook)).encode()
    assert not left
    return edited


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("minimum", (0, -1, 5001)),
        ("limit", (0, HUGE)),
        ("case_limit", (0, HUGE)),
        ("running_limit", (-1, HUGE)),
        ("parlays", (-1, HUGE)),
        ("call_pays", ("0", str(HUGE), f"1/{HUGE}")),
        ("cat_hop_pays", ("0", "9" * 30)),
        ("bank", (0, -5, HUGE)),
        ("seats", (-1, 5, HUGE)),
        ("deals", (0, -1, 100)),
        ("seed", (HUGE,)),
        ("player", ("",)),
        ("box", ("brace",)),
        ("started", ("yesterday", "2027-13-01")),
    ],
)
def test_a_night_with_an_impossible_header_is_set_aside(store, key, values):
    path, _ = saved_night(store)
    header, steps = path.read_bytes().split(b"\n", 1)
    for value in values:
        path.write_bytes(edited := with_value(header, key, value) + b"\n" + steps)
        with pytest.raises(FaroError, match=f"header is damaged.*{key}"):
            read_record(path)
        assert store.unfinished() is None
        assert edited in set_aside(store)


@pytest.mark.parametrize(
    ("event", "key", "value"),
    [
        ("seated", "purse", HUGE),
        ("seated", "punter", "stranger"),
        ("shuffled", "soda", None),
        ("staked", "amount", HUGE),
        ("staked", "serial", -3),
        ("staked", "spot", "9 8"),
        ("staked", "act", "undo"),
        ("staked", "act", "move"),
        ("turned", "first", "AS\n"),
        ("turned", "first", "AS"),
        ("settled", "gain", -HUGE),
        ("returned", "amount", 10**6),
        ("closed", "hock", None),
    ],
    ids=lambda value: str(value)[:10],
)
def test_a_night_opens_above_an_impossible_event(store, event, key, value):
    path, steps = saved_night(store, 28)
    lines = path.read_bytes().split(b"\n")
    at = next(at for at, line in enumerate(lines) if f'"event":"{event}"'.encode() in line)
    lines[at] = with_value(lines[at], key, value)
    path.write_bytes(edited := b"\n".join(lines))
    assert parse_record(edited, path).record.steps == steps[: at - 1]
    store.open(path)
    assert (told(store), set_aside(store)) == (["damaged"], [edited])


def test_only_the_brace_box_can_have_reversed_a_turn():
    (worked,) = (Path(__file__).parent / "format-1/home/nights").glob("000004*")
    header, steps = worked.read_bytes().split(b"\n", 1)
    honest = with_value(header, "box", "honest") + b"\n" + steps
    assert parse_record(worked.read_bytes(), worked).bad_line is None
    assert b'"turned"' in honest.splitlines()[parse_record(honest, worked).bad_line - 1]


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize("rules", presets(Library()).values(), ids=presets(Library()))
def test_whatever_play_can_write_opens_whole(rules, box):
    for seed, bank in enumerate((rules.minimum, 50 * rules.minimum, 10**14)):
        opened, steps = opening(seed, 4, rules=rules, bank=bank, box=box, mode="brace"), []
        night = Night(opened, box_of(opened), profiles(), steps.append)
        night.begin(10**14)
        play(night, 58, seed)
        record = Record(opened, tuple(steps), "2027-03-14T20:00:00+01:00")
        data = header_line(opened, record.started) + b"".join(map(step_line, steps))
        assert parse_record(data, Path()).record == record


def test_an_edited_night_that_still_opens_can_be_summed_up_and_played_on(store):
    path, _ = saved_night(store, 3)
    opened = 0
    for edited in Random(1).sample(list(edited_records(path.read_bytes())), 600):
        try:
            record = parse_record(edited, path).record
        except FaroError:
            continue
        if record.steps:
            night = Night(record.opening, box_of(record.opening), profiles())
            night.restore(record.steps)
            play(night, 3)
            assert abs(summarise(record, path).net) <= 10**18
            opened += 1
    assert opened > 300


@pytest.mark.parametrize(
    ("name", "kind", "fields"),
    [
        ("circuit", Progress, {"purse": HUGE}),
        ("circuit", Progress, {"wins": -1}),
        ("circuit", Progress, {"best": {"purse": -1, "house": "tent"}}),
        ("settings", Settings, {"company": ["pete"] * 1001}),
        ("settings", Settings, {"explained": ["split"] * 1001}),
    ],
)
def test_an_impossible_value_of_a_document_is_reset(store, name, kind, fields):
    store.home.mkdir()
    (store.home / f"{name}.json").write_text(json.dumps({"format": 1} | fields))
    assert (store.load(name, kind), told(store)) == (kind(), ["damaged"])


def test_usage_survives_a_stay_of_400_digits(store, capsys):
    (store.home / "usage").mkdir(parents=True)
    day = {"format": 1, "visits": 2, "seconds": HUGE}
    (store.home / "usage/2027-03-01.json").write_text(json.dumps(day))
    assert main(["usage"]) == 0
    out, err = capsys.readouterr()
    assert (out.splitlines()[1], "is damaged" in err) == ("2027-03-01,2,0,0,0", True)


@pytest.mark.parametrize(
    ("key", "value"),
    [("final_worth", HUGE), ("expected", -HUGE), ("worths", []), ("worths", [HUGE]), ("right", -1)],
    ids=lambda value: str(value)[:12],
)
def test_an_impossible_summary_is_made_again_from_its_record(store, key, value):
    saved_night(store)
    nights = store.nights()
    (entry,) = (store.home / "cache").iterdir()
    entry.write_bytes(with_value(entry.read_bytes(), key, value))
    assert store.nights() == nights
