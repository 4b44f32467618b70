"""The charts of the report on visits, as labels and counts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from itertools import count
from typing import NamedTuple

from babel.dates import format_skeleton

from faro.content.locales import local_time, locale_of
from faro.content.words import Words
from faro.listing import kiosk_offers
from faro.store.usage import STAYS, DayUsage

_MOST_DAYS = 400  # more are shown by the month
_MOST_TICKS = 6
_ON_THE_STRIP = ("lower", "larger", "contrast", "still", "mute")
_STAGES = ("before_bet", "in_deal", "last_turn", "closing")


class Bar(NamedTuple):
    label: str
    visits: int
    tick: str = ""  # what the axis says under it


class Chart(NamedTuple):
    name: str  # under `report.chart`
    bars: list[Bar]
    base: int  # the visits of which these are shares
    is_in_time: bool = False  # and so drawn as columns
    remark: str = ""  # under `report`

    @property
    def tallest(self) -> Bar:
        return max(self.bars, key=lambda bar: bar.visits, default=Bar("", 0))

    @property
    def rules(self) -> range:
        """Up to five round figures, of which the last is at or above the tallest bar."""
        most = self.tallest.visits
        step = next(s for n in count() for s in (10**n, 2 * 10**n, 5 * 10**n) if 5 * s >= most)
        return range(0, max(most, 1) + step, step)


def charts(
    days: Mapping[date, DayUsage], whole: DayUsage, words: Words, languages: Mapping[str, str]
) -> list[Chart]:
    in_full = whole.counted_in_full
    stays = {str(least): words(f"report.stay.{least}") for least in STAYS}
    sizes = range(2, 1 + max((n for n in range(10) if str(n) in whole.groups), default=1))
    groups = {"1": words("report.alone")} | {str(n): words("report.group", count=n) for n in sizes}
    offers = {name: words(f"closing.{name}") for name in kiosk_offers()}
    access = {name: words(f"strip.{name}") for name in _ON_THE_STRIP}
    access["speech"] = words("report.speech")
    stages = {name: words(f"report.left.{name}") for name in _STAGES}
    stages |= {name: label for name, label in offers.items() if name in whole.given_up}
    spoken = {code: name for code, name in languages.items() if code in whole.languages}
    return [
        *(by(days, words, whole.visits) for by in (_by_date, _by_weekday) if len(days) > 1),
        _by_hour(whole, words),
        Chart("stays", _bars(stays, whole.stays), in_full),
        Chart("groups", _bars(groups, whole.groups), in_full, remark="by_seats"),
        Chart("languages", _ranked(_bars(spoken, whole.languages)), whole.visits),
        Chart("offers", _ranked(_bars(offers, whole.offers)), in_full, remark="several"),
        Chart("access", _ranked(_bars(access, whole.access)), in_full, remark="several"),
        Chart("given_up", _bars(stages, whole.given_up), in_full),
    ]


def written(words: Words, day: date, skeleton: str = "yMMMd") -> str:
    return str(format_skeleton(skeleton, day, locale=locale_of(words.code) or "en"))


def _bars(labels: Mapping[str, str], counts: Mapping[str, int]) -> list[Bar]:
    """What has no label, as a language that has since been taken away, goes by its key."""
    return [Bar(labels.get(key, key), counts.get(key, 0)) for key in {**labels, **counts}]


def _ranked(bars: Iterable[Bar]) -> list[Bar]:
    return sorted(bars, key=lambda bar: -bar.visits)


def _by_date(days: Mapping[date, DayUsage], words: Words, base: int) -> Chart:
    """A day with no visit keeps its place."""
    first, length = min(days), (max(days) - min(days)).days + 1
    is_long = length > _MOST_DAYS
    visits = Counter[date]()
    for day in (first + timedelta(n) for n in range(length)):
        visits[day.replace(day=1) if is_long else day] += days[day].visits if day in days else 0
    firsts = [day for day in visits if day.day == 1]
    by_month = is_long or len(firsts) > 3
    ticks = _thinned(firsts if by_month else list(visits))
    label, tick = "yMMMM" if is_long else "yMMMEd", "yMMM" if by_month else "MMMd"
    bars = [
        Bar(written(words, day, label), number, written(words, day, tick) if day in ticks else "")
        for day, number in visits.items()
    ]
    return Chart("months" if is_long else "days", bars, base, is_in_time=True)


def _by_weekday(days: Mapping[date, DayUsage], words: Words, base: int) -> Chart:
    bars = (
        Bar(
            words(f"calendar.weekday.{n + 1}").capitalize(),
            sum(totals.visits for day, totals in days.items() if day.weekday() == n),
        )
        for n in range(7)
    )
    return Chart("weekdays", list(bars), base)


def _by_hour(whole: DayUsage, words: Words) -> Chart:
    counts = [whole.hours.get(f"{hour:02}", 0) for hour in range(24)]
    used = [hour for hour in range(24) if counts[hour]] or [12]
    hours = range(max(used[0] - 1, 0), min(used[-1] + 2, 24))
    ticks = hours[:: len(hours) // 5 + 1]
    labels = {hour: local_time(words.code, time(hour)) for hour in hours}
    bars = [Bar(label, counts[hour], label * (hour in ticks)) for hour, label in labels.items()]
    return Chart("hours", bars, whole.counted_in_full, is_in_time=True)


def _thinned(days: list[date]) -> list[date]:
    return days[:: (len(days) - 1) // _MOST_TICKS + 1]
