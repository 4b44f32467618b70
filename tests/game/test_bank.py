from pathlib import Path

import pytest

from faro.api.scripts import run_script
from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.bank import BankNight, amount_decided, bank_opening, plungers_at, with_limits
from faro.game.boxes import HonestBox
from faro.game.export import script_of
from faro.game.port import LiveGame
from faro.game.simulation.ruin import Ruin
from faro.rules.commands import RaiseLimit
from faro.rules.events import Left, Raised, Seated
from faro.rules.house import HouseRules
from faro.store.record_file import header_line, parse_record, step_line
from faro.store.summary import summarise

PUNTERS = load_punters(Library())


def opening(limit, fortune=5000, seed=1):
    return bank_opening(with_limits(HouseRules(), 100, limit * 100), fortune * 100, PUNTERS, seed)


def night(limit, fortune=5000, seed=1):
    return LiveGame(opening(limit, fortune, seed), HonestBox(seed), PUNTERS, kind=BankNight).begin(
        0
    )


def to_the_end(game):
    while not game.night.ending:
        game.advance()
    return game


def test_a_higher_limit_draws_more_plungers_who_bet_it():
    assert [len(plungers_at(n * 100, PUNTERS)) for n in (50, 100, 250, 500)] == [0, 1, 2, 3]
    at_the_limit = {s.punter for s in night(500).table.stacks if s.amount == 500_00}
    assert at_the_limit == {"harlan", "otis", "inez"}


def test_a_quiet_night_ends_at_dawn_and_its_punters_come_and_go():
    record = to_the_end(night(25)).record
    assert (record.ending, record.table.deal) == ("dawn", 6)
    assert sum(isinstance(event, Left) for event in record.events) >= 5
    assert {e.punter for e in record.events if isinstance(e, Seated)} == set(PUNTERS)


def test_the_ledger_follows_the_bank_and_does_not_honour_its_ruin():
    record = to_the_end(night(1000, fortune=1500)).record
    summary = summarise(record, Path())
    assert (record.ending, summary.ending, summary.mode) == ("bank_broken", "broke", "bank")
    assert (summary.opening_worth, summary.final_worth) == (1500_00, 0)
    assert 0 < summary.expected < amount_decided(record) / 20


def test_a_raised_limit_is_saved_taken_up_and_exported(tmp_path):
    game = night(50)
    game.advance()
    assert game.night.wish() == RaiseLimit("harlan", 100_00)
    game.night.submit(game.night.wish())
    for _ in range(5):
        game.advance()
    assert Raised("harlan", 100_00, 400_00) in game.record.events
    assert max(stack.amount for stack in game.table.stacks) >= 100_00

    steps = b"".join(map(step_line, game.record.steps))
    assert b'{"event":"raised","punter":"harlan","limit":10000,"running_limit":40000}' in steps
    saved = parse_record(header_line(game.opening, "") + steps, Path()).record
    again = LiveGame(saved.opening, HonestBox(1), PUNTERS, kind=BankNight).resume(saved)
    assert again.table == game.table
    assert again.night.profile_of("harlan") == game.night.profile_of("harlan") != PUNTERS["harlan"]

    (script := tmp_path / "deal.yaml").write_text(script_of(saved, 1))
    steps = run_script(script).steps
    assert (steps[-1].bank, {step.refused for step in steps}) == (game.table.bank, {None})


def test_the_limit_only_rises_and_nobody_asks_for_more_than_the_bank_has():
    game = night(250, fortune=400)
    assert game.night.wish() is None
    with pytest.raises(ValueError, match="already"):
        game.night.submit(RaiseLimit("harlan", 250_00))


def test_the_chance_of_ruin_comes_from_the_tables_own_nights_however_it_is_sliced():
    ruin, slices = Ruin(opening(1000, seed=None), PUNTERS, nights=6), 0
    while len(ruin.fortunes) < 6:
        ruin.work(0)
        slices += 1
    played = [to_the_end(night(1000, seed=seed)) for seed in range(6)]
    assert ruin.fortunes == [game.table.bank for game in played]
    assert 0 < ruin.broken == sum(game.night.ending == "bank_broken" for game in played) < 6
    assert slices > 150
