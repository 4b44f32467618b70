"""Bringing the saved progress up to date from the nights' records, which are the truth."""

from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from faro.game.record import Record
from faro.game.story.progress import Progress
from faro.game.story.road import after_sitting
from faro.game.story.tale import Tale
from faro.store.store import Store, StoredNight

DOCUMENT = "circuit"  # its released name


def standing(store: Store, tale: Tale, but: str = "") -> Progress:
    return deque(catching_up(store, lambda: tale, but), maxlen=1).pop()


def catching_up(store: Store, tale: Callable[[], Tale], but: str = "") -> Iterator[Progress]:
    """The progress before each night's file is looked at, and then after them all.

    Safe to repeat, and to be killed in: one write holds both a sitting's result and its name.
    The last one does not count until it ends, since it may yet go on. The tale is slow to load,
    so it is asked for only when there is a sitting to count.
    """
    saved = closed = progress = store.load(DOCUMENT, Progress)
    passed_over = {*saved.counted, but}
    for path in store.records():
        yield closed
        if path.name not in passed_over and (night := _story_night(store, path)):
            closed, progress = progress, _counting(progress, tale(), night.record, path.name)
            if night.record.ending:
                closed = progress
    if closed != saved:
        store.save(DOCUMENT, closed)
    yield closed


def count_night(store: Store, tale: Tale, record: Record, name: str) -> None:
    """Counts a sitting that has just ended from memory, as the disk may have refused part of it.

    `name` is its file's, or empty if it never had one.
    """
    if name not in counted(store):
        store.save(DOCUMENT, _counting(standing(store, tale, but=name), tale, record, name))


def counted(store: Store) -> set[str]:
    return set(store.load(DOCUMENT, Progress).counted)


def night_left(store: Store) -> StoredNight | None:
    """The story's last sitting, if it has no ending. An earlier one counts as cashed in."""
    names = counted(store)
    paths = (path for path in reversed(store.records()) if path.name not in names)
    last = next(filter(None, (_story_night(store, path) for path in paths)), None)
    return last if last and not last.record.ending else None


def _story_night(store: Store, path: Path) -> StoredNight | None:
    opening = store.opening(path)
    return store.open(path) if opening and opening.circuit else None


def _counting(progress: Progress, tale: Tale, record: Record, name: str) -> Progress:
    names = (*progress.counted, name) if name else progress.counted
    return replace(after_sitting(tale, progress, record), counted=names)
