"""The opening hours and the clock, in words."""

from datetime import date, datetime, time

from faro.content.kiosk import KioskSetup
from faro.content.opening_hours import ALL_DAY, DAY_MINUTES
from faro.content.words import Words
from faro.kiosk.hours import hours_on, next_opening


def when_it_opens(words: Words, setup: KioskSetup, now: datetime) -> str:
    opens = next_opening(setup, now)
    if not opens:
        return words("closed.text")
    when = {0: "today", 1: "tomorrow"}.get((opens.date() - now.date()).days, "later")
    return words(f"closed.{when}", date=words.date(opens), time=words.time(opens.time()))


def clock_reading(words: Words, now: datetime) -> str:
    return words(
        "staff.clock.now", date=words.date(now), year=now.year, time=words.time(now.time())
    )


def days_hours(words: Words, setup: KioskSetup, day: date) -> str:
    spans = hours_on(setup, day)
    if not spans or ALL_DAY in spans:
        return words("staff.clock.all_day" if spans else "staff.clock.closed")
    ends = ((_clock(words, span.opens), _clock(words, span.closes)) for span in spans)
    hours = (words("calendar.span", opens=opens, closes=closes) for opens, closes in ends)
    return words("staff.clock.hours", hours=", ".join(hours))


def _clock(words: Words, minute: int) -> str:
    return words.time(time(*divmod(minute % DAY_MINUTES, 60)))
