import pytest
from msgspec.structs import replace

from faro.content.houses import load_houses
from faro.content.library import Library
from faro.game.circuit import Best, Progress, Result, after, next_stop, opening_at, result_of
from faro.game.record import Record, Step
from faro.rules.commands import Bet, Turn
from faro.rules.decide import decide
from faro.rules.events import Seated, Shuffled
from faro.rules.spots import parse_spot
from tools.tune_circuit import play_circuits

HOUSES = TENT, HOTEL, SALOON = load_houses(Library())


def night(house, purse, bets, regular=0):
    """One turn, on which the Five loses and the Queen wins. A regular backs the Queen first."""
    seats = (Seated("you", purse), Seated("pete", 10_000_00), Shuffled("7D"))
    record = Record(opening_at(house, "you", None, circuit=True), (Step(seats),))
    commands = [Bet("pete", parse_spot("Q"), regular)] if regular else []
    commands += [Bet("you", parse_spot(spot), amount) for spot, amount in bets.items()]
    for command in (*commands, Turn("5H", "QS")):
        record = replace(record, steps=(*record.steps, Step(tuple(decide(record.table, command)))))
    return record


@pytest.mark.parametrize(
    ("house", "purse", "bets", "outcome", "reached", "left"),
    [
        (TENT, 100_00, {"Q": 25_00, "K": 10_00}, "stays", TENT, 125_00),
        (TENT, 249_99, {"Q": 25_00}, "stays", TENT, 274_99),
        (TENT, 250_00, {"Q": 25_00}, "has_stake", HOTEL, 275_00),
        (TENT, 990_00, {"Q": 25_00}, "has_stake", SALOON, 1015_00),
        (HOTEL, 250_00, {"5": 100_00}, "stays", HOTEL, 150_00),
        (HOTEL, 101_99, {"5": 100_00}, "ruined", HOTEL, 1_99),
        (SALOON, 90_000_00, {"Q": 500_00}, "stays", SALOON, 90_500_00),
        (replace(TENT, bank=20_00), 30_00, {"Q": 25_00}, "broke_bank", HOTEL, 50_00),
        (replace(SALOON, bank=20_00), 30_00, {"Q": 25_00}, "won", SALOON, 50_00),
    ],
)
def test_what_a_night_comes_to(house, purse, bets, outcome, reached, left):
    assert result_of(HOUSES, night(house, purse, bets)) == (outcome, reached, left, purse)


@pytest.mark.parametrize(
    ("regular", "outcome"), [(20_00, "broke_bank"), (20_01, "others_broke_bank")]
)
def test_a_bank_is_the_players_only_if_they_won_half_of_it(regular, outcome):
    record = night(replace(TENT, bank=40_00), 100_00, {"Q": 25_00}, regular)
    assert record.table.phase == "broken"
    assert result_of(HOUSES, record).outcome == outcome


def test_whoever_breaks_a_bank_can_bet_at_the_next_house():
    dear = replace(HOTEL, rules=replace(HOTEL.rules, minimum=90_00))
    houses = (TENT, dear)
    result = result_of(houses, night(replace(TENT, bank=20_00), 30_00, {"Q": 25_00}))
    assert next_stop(houses, after(Progress(), result)) == (dear, 90_00)


def test_a_night_at_a_house_that_has_gone_keeps_its_purse():
    record = night(replace(HOTEL, key="gone"), 400_00, {"5": 100_00})
    assert result_of(HOUSES, record)[:3] == ("stays", HOTEL, 300_00)


@pytest.mark.parametrize(
    ("house", "purse", "stop"),
    [
        ("", 0, (TENT, TENT.stake)),
        ("hotel", 40_00, (HOTEL, 40_00)),
        ("gone", 400_00, (HOTEL, 400_00)),
        ("gone", 40_00, (TENT, 40_00)),
        ("tent", 400_00, (HOTEL, 400_00)),  # the hotel's stake has been lowered since
        ("saloon", 3_00, (HOTEL, 3_00)),  # and here the saloon's minimum raised
        ("saloon", 50, (TENT, TENT.stake)),
    ],
)
def test_there_is_always_a_table_that_the_purse_can_play(house, purse, stop):
    assert next_stop(HOUSES, Progress(house=house, purse=purse)) == stop


def test_the_best_outlasts_its_circuit():
    progress = after(Progress(), Result("has_stake", HOTEL, 280_00, 100_00))
    progress = after(progress, Result("ruined", HOTEL, 0, 280_00))
    assert next_stop(HOUSES, progress) == (TENT, TENT.stake)
    progress = after(progress, Result("stays", TENT, 900_00, 100_00))
    assert progress.best == Best(False, HOTEL.stake, 280_00, "hotel")
    progress = after(progress, Result("won", SALOON, 5000_00, 1000_00))
    progress = after(progress, Result("stays", SALOON, 9000_00, 1000_00))
    assert (progress.best, progress.wins) == (Best(True, SALOON.stake, 5000_00, "saloon"), 1)


def test_the_shipped_houses_are_in_tune():
    tries = 100
    tent, _, saloon = play_circuits(Library(), tries, seed=2).values()
    passed = [stay for stay in tent if stay.passed]
    assert 0.22 < sum(stay.seconds < 20 * 60 for stay in passed) / tries < 0.48
    assert 3 * 60 < sum(stay.seconds for stay in passed) / len(passed) < 15 * 60
    assert sum(stay.outcome == "broke_bank" for stay in tent) >= 3
    assert sum(stay.lost_banks for stay in tent) < 0.1 * tries
    assert saloon
    assert sum(stay.passed for stay in saloon) < 0.06 * tries
