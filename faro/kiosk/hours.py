"""Whether the exhibit is open. Nothing is remembered, so a clock that jumps cannot wedge it."""

from datetime import date, datetime, time, timedelta

from faro.content.kiosk import KioskSetup
from faro.content.opening_hours import ALL_DAY, DAY_MINUTES, Closure, Span

# A computer with no battery clock wakes in the past, and is better lit by night than dark by day.
EARLIEST_TRUE_YEAR = 2025
_DAYS_AHEAD = 365  # the closed sign names no year


def clock_is_set(now: datetime) -> bool:
    return now.year >= EARLIEST_TRUE_YEAR


def is_open(setup: KioskSetup, now: datetime) -> bool:
    """`now` is local time. Hours that run past midnight belong to the day on which they began."""
    if not clock_is_set(now):
        return True
    for days_ago in (0, 1):
        day = now.date() - timedelta(days_ago)
        minute = now.hour * 60 + now.minute + days_ago * DAY_MINUTES
        if any(span.opens <= minute < span.closes for span in hours_on(setup, day)):
            return True
    return False


def ever_closes(setup: KioskSetup) -> bool:
    return bool(setup.closed) or any(ALL_DAY not in spans for spans in setup.hours)


def hours_on(setup: KioskSetup, day: date) -> tuple[Span, ...]:
    closed = any(_covers(closure, day) for closure in setup.closed)
    return () if closed else setup.hours[day.weekday()]


def next_opening(setup: KioskSetup, now: datetime) -> datetime | None:
    for days in range(min(_DAYS_AHEAD, (date.max - now.date()).days)):
        day = now.date() + timedelta(days)
        midnight = datetime.combine(day, time())
        openings = (midnight + timedelta(minutes=span.opens) for span in hours_on(setup, day))
        if soonest := min((opens for opens in openings if opens > now), default=None):
            return soonest
    return None


def _covers(closure: Closure, day: date) -> bool:
    if not closure.yearly:
        return closure.first <= day <= closure.last
    first, last, today = ((d.month, d.day) for d in (closure.first, closure.last, day))
    return first <= today <= last if first <= last else not last < today < first
