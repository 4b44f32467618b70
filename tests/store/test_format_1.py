"""Files that format 1 really wrote. The set only ever grows, and no file in it may change."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from faro.api.records import read_record
from faro.game.story.progress import Progress
from faro.store.record_file import header_line, step_line
from faro.store.settings import Settings
from faro.store.store import Store
from faro.store.usage import DayUsage, daily_usage

FOLDER = Path(__file__).parent / "format-1"
BALANCES = json.loads((FOLDER / "balances.json").read_text("utf-8"))


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.jsonl")), ids=lambda file: file.stem)
def test_a_record_opens_with_its_balances_and_would_be_written_the_same(file):
    record = read_record(str(file))
    table = record.table
    assert BALANCES[file.name] == {
        "ending": record.ending,
        "bank": table.bank,
        "purses": table.purses,
        "staked": {punter: table.staked(punter) for punter in table.purses},
    }
    header, steps = file.read_bytes().split(b"\n", 1)
    written = json.loads(header_line(record.opening, record.started))
    assert json.loads(header)["opening"].items() <= written["opening"].items()
    assert steps.startswith(b"".join(map(step_line, record.steps)))


def test_settings_and_usage_open(tmp_path):
    store = Store(shutil.copytree(FOLDER, tmp_path / "home"))
    assert store.settings == Settings(speed="fast", volume=3, language="es", company=("pete",))
    assert daily_usage(store) == {date(2027, 3, 1): DayUsage(1, 95, 1, {"fr": 1})}


def test_a_whole_home_opens_with_a_night_of_every_kind(tmp_path):
    store = Store(shutil.copytree(FOLDER / "home", tmp_path / "home"))
    assert [(n.mode, n.house, n.ending, n.net) for n in store.nights()] == [
        ("play", "", None, 1000),
        ("play", "tent", "cashed_in", 1000),
        ("bank", "", None, -25900),
        ("brace", "", "called_brace", -1000),
    ]
    assert store.open(store.records()[2]).record.table.rules.limit == 50_000  # it was raised
    assert store.unfinished().path == store.records()[0]
    progress = store.load("circuit", Progress)
    assert (progress.house, progress.purse, progress.best.purse) == ("tent", 11000, 11000)
    assert store.settings == Settings(explained=("parlay",))
    assert store.drain_notices() == []
