"""Reading the kiosk's opening hours by weekday, and the dates on which it is closed."""

import re
from datetime import date

from msgspec import Struct

from faro.content.reader import Value
from faro.content.reader.spelling import did_you_mean, plain, quoted
from faro.content.reader.times import parse_clock, parse_date
from faro.content.reader.value import MOST_ITEMS
from faro.errors import FaroError

DAY_MINUTES = 24 * 60
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_RUNS_OF_DAYS = {
    **dict.fromkeys(("daily", "every day"), range(7)),
    "weekdays": range(5),
    **dict.fromkeys(("weekend", "weekends"), range(5, 7)),
}
_LIST = re.compile(r"[,;&]|\band\b")
_THROUGH = r" (?:to|until|till|through) "
_LONGEST_NIGHT = 14 * 60  # minutes; a longer one is more likely a slip between am and pm
_LONGEST_WINTER = 305  # days; a longer yearly closure more likely has its ends swapped
_EXAMPLE = "'monday to friday: 10:00 to 17:00'"
_LEAP_YEAR = 2000  # so that 29 February can be named without a year


class Span(Struct, frozen=True):
    """Minutes since midnight. One that runs overnight closes after minute 1,440."""

    opens: int
    closes: int


class Closure(Struct, frozen=True):
    first: date
    last: date
    yearly: bool = False  # the years of `first` and `last` then mean nothing


Week = tuple[tuple[Span, ...], ...]  # Monday first
ALL_DAY = Span(0, DAY_MINUTES)
ALWAYS: Week = ((ALL_DAY,),) * 7


def clock_time(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def read_hours(value: Value) -> Week:
    if value.is_blank or value.says("always", "always open"):
        return ALWAYS
    if value.is_list and any(item.is_mapping for item in value.items()):
        value.refuse(f"the days are not a list; remove each dash, and indent as in {_EXAMPLE}")
        return ALWAYS
    week = _week(value) if value.is_mapping else (_spans(value),) * 7
    if value.ok and not any(week):
        value.refuse(
            "it would never open, since a day that is left out is closed; "
            f"give the open days too, as in {_EXAMPLE}"
        )
    return week


def names_days(text: str) -> bool:
    try:
        return bool(_days(text))
    except FaroError:
        return False


def _week(value: Value) -> Week:
    week: dict[int, tuple[Span, ...]] = {}
    for key, entry in value.entries().items():
        try:
            days = _days(key)
        except FaroError as error:
            entry.refuse(str(error))
            days = []
        spans = _spans(entry)
        for day in days:
            if day in week:
                entry.refuse(f"{_WEEKDAYS[day].title()} has its hours already; name each day once")
            week[day] = spans
        value.ok &= entry.ok
    return tuple(week.get(day, ()) for day in range(7)) if week else ALWAYS


def read_closures(value: Value) -> tuple[Closure, ...]:
    if value.says("none", "never"):
        return ()
    stand_in = Closure(date.min, date.min)
    closures = (found for item in value.lines() for found in item.convert(_closures, [stand_in]))
    return tuple(value.at_most(closures))


def _parted(text: str) -> list[str]:
    parts = _LIST.split(text, MOST_ITEMS)
    if len(parts) > MOST_ITEMS:
        raise FaroError(f"this line has more than {MOST_ITEMS:,} entries; shorten it")
    return parts


def _days(text: str) -> list[int]:
    days: list[int] = []
    for part in map(str.strip, _parted(plain(text).replace("_", " "))):
        if part in _RUNS_OF_DAYS:
            days += _RUNS_OF_DAYS[part]
        else:
            ends = [_weekday(word) for word in re.split(f"{_THROUGH}|-+", part, maxsplit=1)]
            days += [(ends[0] + later) % 7 for later in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _weekday(text: str) -> int:
    word = text.strip(" .")
    for day, name in enumerate(_WEEKDAYS):
        if len(word) >= 2 and (f"{name}s".startswith(word) or word == f"{name[:3]}s"):
            return day
    raise FaroError(f"{quoted(text)} is not a day of the week; {did_you_mean(word, _WEEKDAYS)}")


def _spans(value: Value) -> tuple[Span, ...]:
    if value.says("closed"):
        return ()
    if value.is_blank:
        value.refuse(f"{quoted(value.key)} has no hours; write 10:00 to 17:00, or closed")
    stand_in: list[Span] = []
    items = value.items()
    found = (span for item in items for span in item.convert(_parse_spans, stand_in))
    spans = tuple(value.at_most(found))
    value.ok &= all(item.ok for item in items)
    return spans


def _parse_spans(text: str) -> list[Span]:
    if plain(text) in ("all day", "always", "24 hours"):
        return [ALL_DAY]
    if names_days(re.split(r"[\d:]", text)[0].strip()):
        raise FaroError(
            f"{quoted(text)} has days among its times; "
            f"put them on an indented line below 'hours:', with a colon, as in {_EXAMPLE}"
        )
    return [_span(part.strip()) for part in _parted(plain(text)) if part.strip()]


def _span(text: str) -> Span:
    ends = re.split(f"{_THROUGH}|-+", text.removeprefix("from "))
    if len(ends) != 2:
        raise FaroError(f"{quoted(text)} is not a span of time; write it as in 10:00 to 17:00")
    opens, closes = (clock.hour * 60 + clock.minute for clock in map(parse_clock, ends))
    if opens == closes != 0:
        raise FaroError(f"{quoted(text)} opens and closes at once; write 'all day' or 'closed'")
    # By the 24-hour clock, 1:00 to 5 pm opens in the small hours and 10:00 to 5:00 stays open all
    # night. Neither is likely to be what was meant.
    for end, doubtful in zip(ends, (opens < 7 * 60, closes < opens < 13 * 60), strict=True):
        if doubtful and re.fullmatch(r"[1-9][:.]\d\d", end.strip()):
            raise FaroError(f"{quoted(end)} is ambiguous in {quoted(text)}; add am or pm")
    if 0 < closes < opens and closes + DAY_MINUTES - opens > _LONGEST_NIGHT:
        noon = DAY_MINUTES // 2
        meant = (opens, closes + noon) if closes < noon else (opens - noon, closes)
        raise FaroError(
            f"{quoted(text)} stays open all night; write {_written(*meant)}, or if that is meant, "
            f"{_written(opens, DAY_MINUTES)} and on the next day {_written(0, closes)}"
        )
    return Span(opens, closes if closes > opens else closes + DAY_MINUTES)


def _written(*minutes: int) -> str:
    return " to ".join(map(clock_time, minutes))


def _closures(text: str) -> list[Closure]:
    # The comma of `March 14, 2027` parts nothing.
    parts = _parted(re.sub(r",(?= ?\d{4}(?![-/.\d]))", " ", plain(text)))
    return [_closure(part.strip()) for part in parts if part.strip()]


def _closure(text: str) -> Closure:
    if names_days(text.removeprefix("every ").removeprefix("on ")):
        raise FaroError(
            f"{quoted(text)} is not a date; to close on a day of the week, "
            f"give only the other days under 'hours:', as in {_EXAMPLE}"
        )
    ends = re.split(rf"{_THROUGH}| -+ |(?<=\d{{4}}-\d\d-\d\d)-+", _in_full(text), maxsplit=1)
    (first, yearly), (last, last_yearly) = _date(ends[0]), _date(ends[-1])
    if yearly != last_yearly:
        raise FaroError(f"only one end of {quoted(text)} has a year; give both a year, or neither")
    if last < first and not yearly:
        raise FaroError(f"{quoted(text)} ends before it begins; put the earlier date first")
    if last < first and 366 - (first - last).days > _LONGEST_WINTER:
        raise FaroError(
            f"{quoted(text)} closes for nearly the whole year; "
            "put the earlier date first, or give both a year"
        )
    return Closure(first, last, yearly)


def _in_full(text: str) -> str:
    """`24-26 december` and `december 24-26` name their month, and any year, only once."""
    days = rf"(?P<first>\d\d?)(?:st|nd|rd|th)?(?:{_THROUGH}| ?-+ ?)(?P<last>\d\d?)(?:st|nd|rd|th)?"
    month = r"(?P<month>[a-z]+)\.?"
    for form in (f"{days} {month}", f"{month} {days}"):
        if found := re.fullmatch(rf"{form}(?P<year> +\d{{4}}|)", text):
            return found.expand(r"\g<first> \g<month>\g<year> to \g<last> \g<month>\g<year>")
    return text


def _date(text: str) -> tuple[date, bool]:
    if re.fullmatch(r"\d\d?(st|nd|rd|th|\.)? [a-z]+\.?|[a-z]+\.? \d\d?(st|nd|rd|th)?", text):
        try:
            return parse_date(f"{text} {_LEAP_YEAR}"), True
        except FaroError:
            raise FaroError(f"{quoted(text)} is not a date; write it as in 25 December") from None
    return parse_date(text), False
