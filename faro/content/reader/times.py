"""Reading clock times and dates, and refusing those that could mean two things."""

import re
from contextlib import suppress
from datetime import date, time

from faro.content.reader.spelling import plain, quoted
from faro.errors import FaroError

_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::(\d\d))?)? ?(?:([ap])\.? ?m?\.?)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0), "24:00": time(0)}
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)


def parse_clock(text: str) -> time:
    words = plain(text)
    if words in _NAMED_TIMES:
        return _NAMED_TIMES[words]
    if found := _CLOCK.fullmatch(words):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        half = found[4]
        if not half and not found[2] and 1 <= hour <= 12:
            raise FaroError(f"{quoted(text)} is ambiguous; write {hour} am or {hour} pm")
        if not half or 1 <= hour <= 12:
            with suppress(ValueError):
                return time(hour % 12 + 12 * (half == "p") if half else hour, minute, second)
    raise FaroError(f"{quoted(text)} is not a time of day; write it as in 17:00 or 5 pm")


def parse_date(text: str) -> date:
    """`2027-03-14`, `14 March 2027`, `Mar 14, 2027`, or `3/14/2027` if it has one meaning."""
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", plain(text)[:60]))
    dates = set()
    for year, month, day in _readings(parts):
        with suppress(ValueError, OverflowError):
            dates.add(date(int(year), int(month), int(day)))
    if len(dates) > 1:
        both = " or ".join(day.isoformat() for day in sorted(dates))
        raise FaroError(f"{quoted(text)} is ambiguous; write {both}")
    if not dates:
        raise FaroError(f"{quoted(text)} is not a date; write it as in 2027-03-14")
    return dates.pop()


def _readings(parts: list[str]) -> list[tuple[str, str, str]]:
    if len(parts) != 3:
        return []
    for number, name in enumerate(_MONTHS, 1):
        rest = [part for part in parts if len(part) < 3 or not name.startswith(part)]
        if len(rest) == 2:
            day, year = sorted(rest, key=len)
            return [(year, str(number), day)] if len(year) == 4 else []
    first, second, third = parts
    if len(first) == 4:
        return [(first, second, third)]
    return [(third, first, second), (third, second, first)] if len(third) == 4 else []
