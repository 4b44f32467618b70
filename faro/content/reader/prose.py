"""Collecting the text that is meant for the screen, as the loaders come upon it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Prose(NamedTuple):
    file: str
    line: int
    text: str
    code: str | None  # the language that it is marked as


_collected: ContextVar[set[Prose]] = ContextVar("collected")


@contextmanager
def collecting_prose() -> Iterator[set[Prose]]:
    found: set[Prose] = set()
    token = _collected.set(found)
    try:
        yield found
    finally:
        _collected.reset(token)


def note_prose(file: str, line: int, text: str, code: str | None) -> None:
    if (found := _collected.get(None)) is not None:
        found.add(Prose(file, line, text, code))
