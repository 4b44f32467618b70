import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from faro.api.scripts import run_script
from faro.game.bank.books import Books
from faro.game.bank.grades import decisions_in
from faro.game.bank.leased import LeasedNight
from faro.game.bank.open_house import OpenHouse
from faro.game.bank.prospects import MEASURED, at_limit, dealing_on, trial
from faro.game.boxes import HonestBox
from faro.game.export import script_of
from faro.game.port import LiveGame
from faro.game.record import Guest, Note, Step
from faro.rules.events import Left, Seated, Settled, Turned
from faro.rules.house import HouseRules
from faro.store.record_file import header_line, parse_record, read_record, step_line
from faro.store.summary import summarise
from tools.tune_bank import PUNTERS, averages, opened, play

RELEASED = next((Path(__file__).parents[1] / "store/format-1/home/nights").glob("000003*"))


def lines_of(record):
    return [header_line(record.opening, ""), *map(step_line, record.steps)]


def until(game, reached):
    while not reached(game.night.books):
        assert not game.night.ending
        if door := game.night.door():
            game.night.seat(door[0])
        else:
            game.advance()
    return game.night, game.night.books


def books_with(*ways, bank=5000):
    books = Books(opened(1, fortune=bank).opening)
    books.guests = {f"{at}": Guest(f"{at}", way, 125_00, "vouched") for at, way in enumerate(ways)}
    return books


def test_a_careful_banker_does_better_than_a_careless_one_apart_from_luck():
    careful, careless = (averages(12, 250, careful) for careful in (True, False))
    earned = [
        sum(n[p] for p in ("seating", "limit", "closing", "cheats")) for n in (careful, careless)
    ]
    assert earned[0] > 0 > earned[1]
    assert careful["unsound"] == 0 and careless["unsound"] > 4
    assert careful["broken"] < careless["broken"]
    assert careful["false alarms"] > 1 and careful["true alarms"] > 1


@pytest.mark.parametrize("careful", [True, False])
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_night_is_read_back_whole_from_an_honest_box_and_its_parts_add_up(seed, careful):
    record = play(opened(seed), careful)
    reading = parse_record(b"".join(lines_of(record)), Path())
    assert (reading.bad_line, reading.record.steps) == (None, record.steps)
    assert record.table.seen == HonestBox(seed).pack(record.table.deal)[: len(record.table.seen)]
    summary, books = summarise(record, Path()), Books(record.opening, record.steps)
    won = -sum(event.gain for event in record.events if isinstance(event, Settled))
    slate = sum(step.note.slate for step in record.steps if step.note)
    assert sum(books.parts.values()) == summary.net == max(won + slate, -5000_00)
    assert summary.net - summary.expected == books.parts["luck"]


def test_luck_is_not_charged_with_what_a_cheat_takes():
    game = opened(8)
    _, books = until(game, lambda books: books.stolen)
    steps = game.record.steps
    at = next(at for at, step in enumerate(steps) if step.late)
    honest = LiveGame(game.opening, HonestBox(8), PUNTERS, kind=OpenHouse)
    honest.resume(replace(game.record, steps=steps[:at])).advance()
    assert honest.table.bank - game.table.bank == books.stolen == -books.parts["cheats"]
    assert honest.night.books.parts["luck"] == books.parts["luck"]


def test_the_ways_of_playing_are_worth_what_a_fresh_trial_finds():
    for way, (edge, swing) in MEASURED.items():
        found = trial(way, HouseRules())
        assert found == (pytest.approx(edge, rel=0.2), pytest.approx(swing, rel=0.2))
    assert trial("cases", HouseRules(hock="bank"), 20)[0] > 0.1


def test_closing_and_raising_can_each_cut_either_way():
    good = "caller", "groups", "caller", "flat"
    assert dealing_on(books_with(*good)).worth(5000_00) > 0
    assert dealing_on(books_with("cases", "cases", "flat")).worth(5000_00) < 0
    assert dealing_on(books_with(*good, bank=600)).worth(600_00) < 0
    for bank, raises in ((20_000, True), (3000, False)):
        books = books_with("plunger", bank=bank)
        now, then = at_limit(books, 250_00), at_limit(books, 350_00)
        assert then.earns > now.earns and then.ruin > now.ruin
        assert (then.worth(bank * 100) > now.worth(bank * 100)) == raises


def test_a_cheat_pays_back_and_an_honest_punter_is_paid_off_and_neither_returns():
    game = opened(8)
    night, books = until(game, lambda books: books.owed)
    ((cheat, owed),), before = books.owed.items(), books.fortune
    honest = next(guest for guest in books.guests.values() if not guest.cheats)
    assert (night.charge(cheat), night.charge(honest.key)) == (owed, -honest.stake)
    assert books.fortune == before + owed - honest.stake
    assert (books.caught, books.wronged) == ([cheat], [honest.key])
    since = len(game.record.steps)
    offered = {
        g.key for step in play(game, False).steps[since:] if step.note for g in step.note.door
    }
    assert offered and not offered & {cheat, honest.key}


def test_a_night_taken_up_has_the_same_door_and_asks_only_what_is_unanswered():
    def taken_up():
        saved = parse_record(b"".join(lines_of(game.record)), Path()).record
        return LiveGame(saved.opening, HonestBox(8), PUNTERS, kind=LeasedNight).resume(saved).night

    game = opened(8)
    night, _ = until(game, lambda _: game.night.wish())
    assert taken_up().wish() == night.wish()
    night.decline(night.wish())
    assert taken_up().wish() is None
    assert decisions_in(game.record)[-1][:3] == ("limit", 1, "keep")
    until(game, lambda books: books.table.deal == 2)
    assert len(night.door()) > 1 and taken_up().door() == night.door()
    assert all(taken_up().profile_of(key) == night.profile_of(key) for key in game.table.purses)


def test_a_seat_that_was_filled_for_a_deal_never_dealt_is_not_judged():
    game = opened(8)
    night, _ = until(game, lambda books: books.table.deal == 2)
    while door := night.door():
        night.seat(door[0])
    assert decisions_in(game.record)[-1][:2] == ("seating", 2)
    closed = decisions_in(replace(game.record, ending="cashed_in"))
    assert [made.kind for made in closed if made.deal == 2] == ["closing"]


def test_a_deal_with_a_sleight_and_a_raise_is_exported_to_the_same_result(tmp_path):
    game = opened(8)
    night, _ = until(game, lambda _: game.night.wish())
    night.submit(night.wish())
    until(game, lambda books: books.stolen and len(books.table.turns) > 20)
    (script := tmp_path / "deal.yaml").write_text(script_of(game.record, 1))
    steps = run_script(script).steps
    assert (steps[-1].bank, {step.refused for step in steps}) == (game.table.bank, {None})


@pytest.mark.parametrize(
    ("kind", "note"),
    [
        (Seated, None),
        (Turned, Note(stolen=5)),
        (Turned, Note(slate=5)),
        (Left, Note(slate=5)),
        (Left, Note(charged=True, slate=10**12)),
    ],
)
def test_a_note_that_no_play_could_make_is_refused(kind, note):
    record = play(opened(8), False)
    at = next(at for at, step in enumerate(record.steps) if isinstance(step.events[-1], kind))
    lines = lines_of(record)
    lines[at + 1] = step_line(Step(record.steps[at].events, note=note))
    assert parse_record(b"".join(lines), Path()).bad_line == at + 2


def test_only_a_night_with_a_lease_can_have_a_sleight():
    record = play(opened(8), False)
    bare = tuple(replace(step, note=None) for step in record.steps)
    lines = lines_of(replace(record, opening=replace(record.opening, lease=None), steps=bare))
    first = next(at for at, step in enumerate(bare) if step.late)
    assert parse_record(b"".join(lines), Path()).bad_line == first + 2


def test_a_released_night_goes_on_with_no_door_rent_or_cheat():
    record = read_record(RELEASED)
    game = LiveGame(record.opening, HonestBox(1), PUNTERS, kind=OpenHouse).resume(record)
    while not game.night.ending:
        game.advance()
    assert not any("note" in json.loads(line) for line in lines_of(game.record))
    # As the release played it.
    assert (len(game.record.steps), sum(game.table.purses.values())) == (244, 1740150)


def test_nobody_who_also_got_a_seat_is_called_the_better_choice():
    for seed in range(6):
        game = opened(seed)
        until(game, lambda books: books.table.turns)
        seatings = [made for made in decisions_in(game.record) if made.kind == "seating"]
        assert seatings
        assert all(
            made.best == made.chosen or made.best not in game.table.purses for made in seatings
        )
