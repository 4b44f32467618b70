from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from faro.content.house_rules import presets
from faro.content.library import Library
from faro.content.reader import read_yaml_text
from faro.content.scripts import SCRIPT_KEYS, read_script
from faro.errors import FaroError
from faro.game.export import script_of
from faro.game.record import Record
from faro.game.referee import final_table, mismatches, referee
from faro.rules.commands import Leave, Sit
from faro.rules.events import Closed, Staked
from faro.rules.evolve import evolve
from faro.rules.house import HouseRules
from faro.rules.table import Table
from tests.store.playing import night_of, opening, play, played, whim

RULES = presets(Library()) | {
    "odd": HouseRules(minimum=25, limit=123_456, call_pays=Fraction(9, 2), high_card_pair="push")
}


def ends_of_deals(record):
    table, ends = Table(record.opening.rules, record.opening.bank), {}
    for event in record.events:
        was_open, table = table.is_open, evolve(table, event)
        if was_open and table.phase != "opening":
            ends[table.deal] = table
    return ends


def refereed(record, deal):
    with read_yaml_text(script_of(record, deal), "export") as root:
        script = read_script(Library(), root.fields(*SCRIPT_KEYS))
    rulings = referee(script)
    assert mismatches(script, rulings) == []
    assert script.expect.purses.keys() == script.expect.staked.keys() == script.punters.keys()
    return final_table(script, rulings)


def assert_each_deal_plays_the_same(record):
    for deal, real in ends_of_deals(record).items():
        table = refereed(record, deal)
        for same in ("rules", "bank", "phase", "seen"):
            assert getattr(table, same) == getattr(real, same)
        money = [Counter((t.purses[p], t.staked(p)) for p in t.purses) for t in (real, table)]
        assert money[0] <= money[1]


@pytest.mark.parametrize("rules", RULES)
def test_every_deal_of_seeded_nights_plays_to_the_same_result(rules):
    acts, broken = set(), 0
    for seed in range(12):
        bank = 3000 if seed % 4 == 0 else 500_000
        record = played(opening(seed, seats=3, rules=RULES[rules], bank=bank), 60)
        assert_each_deal_plays_the_same(record)
        acts |= {event.act for event in record.events if isinstance(event, Staked)}
        broken += any(isinstance(event, Closed) and event.broken for event in record.events)
    assert broken
    assert len(acts) >= (11 if rules == "pharaon" else 12)


@pytest.mark.parametrize(
    "name",
    [
        "José",
        "No",
        "turn",
        "you bets",
        "YOU",
        "a: b #c",
        "",
        "  ",
        "~",
        "-",
        "<<",
        "日本",
        "x" * 400,
    ],
)
def test_a_punter_with_an_odd_name_who_comes_and_goes(name):
    steps, random = [], Random(name)
    night = night_of(opening(seats=0), steps.append)
    night.begin(100_000)
    for _ in range(30):
        if name not in night.table.purses:
            night.submit(Sit(name, random.choice((0, 5000))))
        for _ in range(5):
            night.submit(whim(night.table, name, random))
        if random.random() < 0.3 or night.table.takes_calls:
            night.submit(Leave(name))
        play(night, 1, random.random())
    assert_each_deal_plays_the_same(Record(night.opening, tuple(steps)))


def test_an_unfinished_deal_gives_no_card_away():
    record = played(opening(), 3)
    assert f"\npack: {' '.join(record.table.seen)}\n" in script_of(record, 1)
    assert len(record.table.seen) == 7


@pytest.mark.parametrize("deal", [0, -1, 3])
def test_a_deal_that_is_not_there(deal):
    with pytest.raises(FaroError, match=f"no deal {deal}; choose from 1 to 2"):
        script_of(played(opening(), 30), deal)
