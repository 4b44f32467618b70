"""Bringing the saved progress up to date from the nights' records, which are the truth."""

from msgspec.structs import replace

from faro.errors import FaroError
from faro.game.circuit import Houses, Progress, after, result_of
from faro.game.record import Record
from faro.store.record_file import read_record
from faro.store.store import Store

DOCUMENT = "circuit"


def standing(store: Store, houses: Houses) -> Progress:
    """Safe to repeat, and to be killed in: one write holds both a night's result and its name.

    The last night counts as it stands, but is not saved until it ends, since it may yet go on.
    """
    saved = store.load(DOCUMENT, Progress)
    closed, progress = _caught_up(store, houses, saved)
    if closed != saved:
        store.save(DOCUMENT, closed)
    return progress


def count_night(store: Store, houses: Houses, record: Record, name: str) -> None:
    """Counts a night that has just ended from memory, as the disk may have refused part of it.

    `name` is its file's, or empty if it never had one.
    """
    saved = store.load(DOCUMENT, Progress)
    if name not in saved.counted:
        _, before = _caught_up(store, houses, saved, but=name)
        store.save(DOCUMENT, _counting(before, houses, record, name))


def _caught_up(
    store: Store, houses: Houses, saved: Progress, but: str = ""
) -> tuple[Progress, Progress]:
    """The progress over the nights that are closed, and over them all."""
    closed = progress = saved
    passed_over = {*saved.counted, but}
    nights = [night for night in store.nights() if night.circuit]
    for night in nights:
        if night.path.name in passed_over:
            continue
        try:
            record = read_record(night.path)
        except FaroError:  # it was whole a moment ago; the store will deal with it next time
            break
        progress = _counting(progress, houses, record, night.path.name)
        if night.ending or night is not nights[-1]:
            closed = progress
    return closed, progress


def _counting(progress: Progress, houses: Houses, record: Record, name: str) -> Progress:
    counted = (*progress.counted, name) if name else progress.counted
    return replace(after(progress, result_of(houses, record)), counted=counted)
