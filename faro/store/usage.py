"""The kiosk's daily totals, which say nothing of any one visitor."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from faro.game.record import Saved
from faro.store.store import Store

_FOLDER = "usage"
STAYS = (0, 30, 60, 120, 300, 600)  # the seconds at which each band begins
Counts = dict[str, Saved]  # of visits. Each is kept apart, so none can be matched with another.


class DayUsage(Struct, frozen=True):
    visits: Saved = 0
    seconds: Saved = 0  # all the stays together
    completions: Saved = 0
    languages: Counts = {}  # by the language in which they ended
    # Version 0.1 kept none of these.
    hours: Counts = {}  # by the hour in which they began
    stays: Counts = {}
    groups: Counts = {}
    offers: Counts = {}
    access: Counts = {}
    given_up: Counts = {}  # those that were not completed, by where they ended

    @property
    def mean_stay(self) -> int:
        return round(self.seconds / self.visits) if self.visits else 0

    @property
    def counted_in_full(self) -> int:
        return sum(self.hours.values())


def total(days: Collection[DayUsage]) -> DayUsage:
    columns = zip(*map(astuple, (DayUsage(), *days)), strict=True)
    return DayUsage(*map(_added, columns))


def _added(column: tuple[Any, ...]) -> Any:
    if isinstance(column[0], int):
        return sum(column)
    # Sorted, or the order of the keys would tell which came first.
    return dict(sorted(sum(map(Counter, column), Counter[str]()).items()))


def add_usage(store: Store, day: date, more: DayUsage) -> None:
    """One file a day, so a visit costs the same in the tenth year and damage costs one day."""
    name = f"{_FOLDER}/{day:%Y-%m-%d}"
    store.save(name, total([store.load(name, DayUsage), more]))


def daily_usage(
    store: Store, last: int | None = None, since: date | None = None, until: date | None = None
) -> dict[date, DayUsage]:
    """The days that had a visit, oldest first; only the `last` so many, if that is given."""
    days: dict[date, DayUsage] = {}
    for name in reversed(store.documents_in(_FOLDER)):
        if len(days) == last:
            break
        with suppress(ValueError):  # a stray file, whose name is no date
            day = date.fromisoformat(name.removeprefix(f"{_FOLDER}/"))
            is_wanted = (since or day) <= day <= (until or day)
            if is_wanted and (totals := store.load(name, DayUsage)).visits:
                days[day] = totals
    return dict(sorted(days.items()))
