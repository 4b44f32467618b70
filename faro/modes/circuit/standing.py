"""Bringing the saved progress up to date from the nights' records, which are the truth."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from faro.game.circuit import Houses, Progress, after, result_of
from faro.game.record import Record
from faro.store.record_file import read_opening
from faro.store.store import Store, StoredNight

DOCUMENT = "circuit"


def standing(store: Store, houses: Houses, but: str = "") -> Progress:
    return deque(catching_up(store, houses, but), maxlen=1).pop()


def catching_up(store: Store, houses: Houses, but: str = "") -> Iterator[Progress]:
    """The progress before each night's file is looked at, and then after them all.

    Safe to repeat, and to be killed in: one write holds both a night's result and its name.
    The last night counts as it stands, but is not saved until it ends, since it may yet go on.
    """
    saved = closed = progress = store.load(DOCUMENT, Progress)
    passed_over = {*saved.counted, but}
    for path in store.records():
        yield progress
        if path.name not in passed_over and (night := _circuit_night(store, path)):
            closed, progress = progress, _counting(progress, houses, night.record, path.name)
            if night.record.ending:
                closed = progress
    if closed != saved:
        store.save(DOCUMENT, closed)
    yield progress


def count_night(store: Store, houses: Houses, record: Record, name: str) -> None:
    """Counts a night that has just ended from memory, as the disk may have refused part of it.

    `name` is its file's, or empty if it never had one.
    """
    if name not in counted(store):
        store.save(DOCUMENT, _counting(standing(store, houses, but=name), houses, record, name))


def counted(store: Store) -> set[str]:
    return set(store.load(DOCUMENT, Progress).counted)


def night_left(store: Store) -> StoredNight | None:
    """The circuit's last night, if it has no ending. An earlier one counts as cashed in."""
    names = counted(store)
    paths = (path for path in reversed(store.records()) if path.name not in names)
    last = next(filter(None, (_circuit_night(store, path) for path in paths)), None)
    return last if last and not last.record.ending else None


def _circuit_night(store: Store, path: Path) -> StoredNight | None:
    opening = read_opening(path)
    return store.open(path) if opening and opening.circuit else None


def _counting(progress: Progress, houses: Houses, record: Record, name: str) -> Progress:
    names = (*progress.counted, name) if name else progress.counted
    return replace(after(progress, result_of(houses, record)), counted=names)
