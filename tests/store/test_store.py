from fractions import Fraction

import pytest

from faro.game.record import Step
from faro.rules.commands import Bet
from faro.rules.events import Gathered
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from faro.store.record_file import read_record, step_line
from faro.store.settings import Settings
from faro.store.store import Store
from tests.store.playing import disk_full_at, night_of, opening, play, played, saved_night, told


def go_on(store, saved, advances):
    journal, steps = store.resume(saved), list(saved.record.steps)
    night = night_of(saved.record.opening, lambda step: (steps.append(step), journal.append(step)))
    night.restore(saved.record.steps)
    play(night, advances)
    return journal, tuple(steps)


def test_the_next_launch_offers_the_same_night(store):
    rules = HouseRules(call_pays=Fraction(9, 2), parlays=None, case_limit=2500)
    path, steps = saved_night(store, 40, rules=rules, player="José\u2028\n")
    saved = Store(store.home).unfinished()
    assert (saved.path, saved.record.steps) == (path, steps)
    assert saved.record.opening == opening(rules=rules, player="José\u2028\n")


def test_a_resumed_night_goes_on_in_its_own_file(store):
    path, before = saved_night(store)
    journal, steps = go_on(store, store.unfinished(), 5)
    journal.end("cashed_in")
    record = read_record(path)
    assert len(steps) > len(before)
    assert (record.steps, record.ending) == (steps, "cashed_in")
    assert store.unfinished() is None
    assert told(store) == []


def test_only_the_latest_night_is_offered(store):
    saved_night(store)
    saved_night(store, ending="cashed_in")
    assert store.unfinished() is None


def test_an_older_night_that_is_taken_up_is_offered_until_it_ends_or_another_begins(store):
    (older, _), (newer, _) = saved_night(store), saved_night(store)
    for path in (older, newer, older):
        store.resume(store.open(path)).close()
        assert Store(store.home).unfinished().path == path
    newest, _ = saved_night(store)
    assert store.unfinished().path == newest
    store.resume(store.open(older)).end("cashed_in")
    assert store.unfinished().path == newest


def test_nights_are_chosen_by_their_first_lines_alone(store):
    saved_night(store)
    path, _ = saved_night(store, circuit=True)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes() + b"not a step\n")
    (path.parent / "000009_junk.jsonl").write_text("junk")
    openings = map(store.opening, store.records())
    assert [each and each.circuit for each in openings] == [False, True, None]
    assert told(store) == []


def test_the_order_of_nights_owes_nothing_to_the_clock(store):
    first, _ = saved_night(store)
    first = first.rename(first.with_name("000001_2999-01-01_000000.jsonl"))
    second, _ = saved_night(store)
    assert [night.path for night in store.nights()] == [first, second]


@pytest.mark.parametrize("ending", [None, "cashed_in"])
def test_sitting_down_and_getting_up_leaves_nothing(store, ending):
    path, steps = saved_night(store, 0, ending, seats=4)
    assert len(steps) > 6
    assert path is None
    assert not store.home.exists()


def test_the_players_first_bet_saves_all_that_came_before(store):
    journal = store.begin(opening())
    night = night_of(opening(), journal.append)
    night.begin(20_000)
    night.submit(Bet("you", parse_spot("Q"), 500))
    assert read_record(journal.path).table == night.table
    journal.close()


def test_a_step_adds_its_own_line_and_rewrites_nothing(store):
    path, _ = saved_night(store, 25)
    before, inode = path.read_bytes(), path.stat().st_ino
    journal = store.resume(store.unfinished())
    journal.append(Step((Gathered(),)))
    journal.close()
    assert path.read_bytes() == before + b'{"events":[{"event":"gathered"}]}\n'
    assert path.stat().st_ino == inode


def test_nothing_follows_the_ending(store):
    path, steps = saved_night(store)
    journal = store.resume(store.unfinished())
    journal.end("cashed_in")
    journal.append(steps[-1])
    journal.end("dawn")
    assert read_record(path).ending == "cashed_in"


def test_faro_home_names_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FARO_HOME", str(tmp_path))
    assert Store().home == tmp_path
    monkeypatch.setenv("FARO_HOME", "")
    assert Store().home.name == "faro"


def test_a_night_in_play_is_not_offered_to_a_second_copy(store):
    journal = store.begin(opening())
    played(opening(), 3, journal.append)
    second = Store(store.home)
    assert second.unfinished() is None
    assert len(second.nights()) == 1
    journal.close()
    assert second.unfinished().path == journal.path


def test_a_line_that_another_copy_is_writing_is_left_alone(store):
    journal = store.begin(opening())
    record = played(opening(), 3, journal.append)
    with journal.path.open("ab") as file:
        file.write(b'{"events":[{"ev')
    data, second = journal.path.read_bytes(), Store(store.home)
    assert second.latest().record.steps == record.steps
    assert (journal.path.read_bytes(), told(second)) == (data, [])
    journal.close()


@pytest.mark.parametrize("first_has_quit", [False, True])
def test_two_copies_that_take_up_one_night_each_keep_their_own(store, first_has_quit):
    saved_night(store)
    other = Store(store.home)
    offers = store.unfinished(), other.unfinished()
    one, steps_of_one = go_on(store, offers[0], 2)
    if first_has_quit:
        one.close()
    two, steps_of_two = go_on(other, offers[1], 7)
    one.close()
    two.close()
    assert read_record(one.path).steps == steps_of_one
    assert read_record(two.path).steps == steps_of_two != steps_of_one


def test_play_goes_on_with_one_notice_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "home").write_text("in the way")
    store = Store(tmp_path / "home")
    saved_night(store, 30, "cashed_in")
    store.save_settings(Settings(volume=2))
    assert (store.unfinished(), store.nights(), store.settings.volume) == (None, [], 2)
    assert told(store) == ["cannot_save"]
    saved_night(store)
    assert told(store) == []
    assert (tmp_path / "home").read_text() == "in the way"


@pytest.mark.parametrize("room", [0, 100, 1500, 4000])
def test_a_full_disk_costs_nothing_once_there_is_room_again(store, room):
    journal = store.begin(opening())
    steps = played(opening(), 20).steps
    with disk_full_at(room):
        for step in steps[:-1]:
            journal.append(step)
    assert told(store) == ["cannot_save"]
    journal.append(steps[-1])
    journal.close()
    assert read_record(journal.path).steps == steps
    assert list(journal.path.parent.iterdir()) == [journal.path]


def test_a_disk_that_stays_full_keeps_what_fitted(store):
    with disk_full_at(4000):
        path, steps = saved_night(store, 20)
    kept = Store(store.home).unfinished().record.steps
    assert kept == steps[: len(kept)]
    assert path.stat().st_size + len(step_line(steps[len(kept)])) > 4000


def test_a_torn_night_is_not_cut_while_its_bytes_cannot_be_kept(store):
    path, steps = saved_night(store)
    torn = path.read_bytes()[:-9]
    path.write_bytes(torn)
    (store.home / "set-aside").write_text("in the way")
    saved = store.unfinished()
    journal, all_steps = go_on(store, saved, 3)
    journal.close()
    assert (saved.record.steps, path.read_bytes()) == (steps[:-1], torn)
    assert read_record(journal.path).steps == all_steps
