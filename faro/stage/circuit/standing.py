"""Bringing the saved progress up to date from the nights' records, which are the truth."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from faro.game.circuit import Houses, Progress, after, result_of
from faro.game.record import Record
from faro.store.store import Store, StoredNight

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


def night_left(store: Store) -> StoredNight | None:
    """The circuit's last night, if it has no ending. An earlier one counts as cashed in."""
    last = next(_uncounted(store, store.load(DOCUMENT, Progress).counted, newest_first=True), None)
    return last if last and not last.record.ending else None


def _caught_up(
    store: Store, houses: Houses, saved: Progress, but: str = ""
) -> tuple[Progress, Progress]:
    """The progress over the nights that are closed, and over them all."""
    closed = progress = saved
    for night in _uncounted(store, (*saved.counted, but)):
        closed, progress = progress, _counting(progress, houses, night.record, night.path.name)
        if night.record.ending:
            closed = progress
    return closed, progress


def _uncounted(
    store: Store, counted: Iterable[str], *, newest_first: bool = False
) -> Iterator[StoredNight]:
    names = set(counted)
    paths = [path for path in store.records(lambda night: night.circuit) if path.name not in names]
    return filter(None, map(store.open, reversed(paths) if newest_first else paths))


def _counting(progress: Progress, houses: Houses, record: Record, name: str) -> Progress:
    counted = (*progress.counted, name) if name else progress.counted
    return replace(after(progress, result_of(houses, record)), counted=counted)
