import os
import shutil

from faro.game.boxes import HonestBox
from faro.game.night import Night
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet, Take
from faro.rules.spots import parse_spot
from faro.store.store import Store
from faro.store.summary import thinned
from tests.store.playing import opening, saved_night, told

QUEEN = parse_spot("Q")


class Stacked(HonestBox):
    def pack(self, deal):
        top = ("7D", "5H", "QS", "QH", "2C", "3C", "4C")
        return top + cards_other_than(top)


def queen_wins_then_loses(store, **changes):
    journal = store.begin(opening(seats=0, **changes))
    night = Night(opening(seats=0, **changes), Stacked(), {}, journal.append)
    night.begin(20_000)
    night.submit(Bet("you", QUEEN, 4250))
    night.advance()
    night.submit(Take("you", QUEEN, 3250))
    night.advance()
    night.advance()
    return journal


def test_a_night_in_brief(store):
    queen_wins_then_loses(store, house="alamo", circuit=True).end("cashed_in")
    [night] = store.nights()
    assert (night.rules_name, night.house, night.circuit) == ("saloon", "alamo", True)
    assert (night.ending, night.deals, night.best_win) == ("cashed_in", 1, 4250)
    assert (night.opening_worth, night.final_worth) == (20_000, 23_250)
    assert night.worths == (20_000, 24_250, 23_250, 23_250)
    assert night.expected == round(-4250 / 425 - 1000 * (3 * 2) / (2 * 49 * 48))


def test_a_broken_bank_counts_even_if_the_game_was_killed_before_the_ending(store):
    queen_wins_then_loses(store, bank=1000).close()
    assert [(night.ending, night.best_win) for night in store.nights()] == [("bank_broken", 1000)]


def test_a_long_night_is_thinned_without_losing_its_ends_or_peaks():
    worths = [5, *[100] * 700, 9999, 1, *[100] * 301, 7]
    kept = thinned(worths)
    assert len(kept) == 200
    assert [worth for worth in kept if worth != 100] == [5, 9999, 1, 7]


def test_a_finished_night_is_not_read_again_even_if_the_home_is_moved(tmp_path):
    store = Store(tmp_path / "old")
    path, _ = saved_night(store, 30, "cashed_in")
    status = path.stat()
    path.write_bytes(b"?" * status.st_size)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    [night] = Store(store.home.rename(tmp_path / "new")).nights()
    assert (night.deals, night.path) == (2, tmp_path / "new/nights" / path.name)


def test_a_night_is_summed_up_once_in_a_run_even_if_the_cache_cannot_be_written(store):
    path, _ = saved_night(store)
    (store.home / "cache").touch()
    assert store.summary(path) is store.summary(path) is not None


def test_the_records_are_the_truth(store):
    first, second = (saved_night(store, 30, "cashed_in", seed=seed)[0] for seed in (1, 2))
    nights = store.nights()
    for entry in (store.home / "cache").iterdir():
        entry.write_bytes(b"\0")
    assert store.nights() == nights
    shutil.copyfile(second, first)
    second.unlink()
    assert [night.worths for night in store.nights()] == [nights[1].worths]
    assert told(store) == []
