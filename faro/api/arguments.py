"""Refusing a list or a value from Python that is too large even to be looked through."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from faro.errors import FaroError

T = TypeVar("T")


def at_most(most: int, what: str, given: Iterable[T]) -> list[T]:
    """Takes no more than it needs, since an iterator may never end."""
    if not isinstance(given, Iterable):
        raise FaroError(f"the {what} must be text or a list, not {as_text(given)}")
    taken = list(islice(given, most + 1))
    if len(taken) > most:
        raise FaroError(f"there are more than {most:,} {what}; name fewer")
    return taken


def as_text(value: object) -> str:
    """Python refuses to write out a whole number of thousands of digits."""
    try:
        return str(value)
    except ValueError:
        return "a number of thousands of digits"
