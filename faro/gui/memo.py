"""Keeping the last result of a piece of work, for as long as what it rests on is unchanged."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Result = TypeVar("Result")


class Memo:
    def __init__(self) -> None:
        self._last: dict[str, tuple[tuple[Any, ...], Any]] = {}

    def __call__(self, name: str, rests_on: tuple[Any, ...], work: Callable[[], Result]) -> Result:
        last = self._last.get(name)
        if last is None or last[0] != rests_on:
            last = self._last[name] = rests_on, work()
        return cast(Result, last[1])
