"""The kiosk's daily totals, which say nothing of any one visitor."""

from contextlib import suppress
from datetime import date

from msgspec import Struct

from faro.game.record import Saved
from faro.store.store import Store

_FOLDER = "usage"


class DayUsage(Struct, frozen=True):
    visits: Saved = 0
    seconds: Saved = 0  # all the stays together
    completions: Saved = 0
    languages: dict[str, Saved] = {}  # visits, by the language in which they ended

    @property
    def mean_stay(self) -> int:
        return round(self.seconds / self.visits) if self.visits else 0


def count_visit(store: Store, day: date, seconds: float, completed: bool, language: str) -> None:
    """One file a day, so a visit costs the same in the tenth year and damage costs one day."""
    name = f"{_FOLDER}/{day:%Y-%m-%d}"
    so_far = store.load(name, DayUsage)
    totals = DayUsage(
        so_far.visits + 1,
        so_far.seconds + max(round(seconds), 0),
        so_far.completions + completed,
        so_far.languages | {language: so_far.languages.get(language, 0) + 1},
    )
    store.save(name, totals)


def daily_usage(store: Store, last: int | None = None) -> dict[date, DayUsage]:
    """The days that had a visit, oldest first; only the `last` so many, if that is given."""
    days: dict[date, DayUsage] = {}
    for name in reversed(store.documents_in(_FOLDER)):
        if len(days) == last:
            break
        with suppress(ValueError):  # a stray file, whose name is no date
            day = date.fromisoformat(name.removeprefix(f"{_FOLDER}/"))
            if (totals := store.load(name, DayUsage)).visits:
                days[day] = totals
    return dict(sorted(days.items()))
