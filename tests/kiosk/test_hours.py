from datetime import date, datetime

import pytest

from faro.content.kiosk import KioskSetup
from faro.content.library import Library
from faro.content.opening_hours import Closure, Span
from faro.content.words import load_words
from faro.kiosk.dates import days_hours, when_it_opens
from faro.kiosk.hours import is_open

DAY, LATE = Span(10 * 60, 17 * 60), Span(20 * 60, 26 * 60)
MUSEUM = KioskSetup(
    hours=((), (DAY,), (DAY,), (DAY,), (DAY,), (DAY,), (DAY, LATE)),
    closed=(
        Closure(date(2027, 3, 14), date(2027, 3, 16)),
        Closure(date(2000, 12, 24), date(2000, 1, 2), yearly=True),
    ),
)


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("2027-03-02 09:59:59", False),
        ("2027-03-02 10:00", True),
        ("2027-03-02 16:59:59", True),
        ("2027-03-02 17:00", False),
        ("2027-03-08 01:59", True),  # Sunday night runs into Monday
        ("2027-03-08 02:00", False),
        ("2027-03-08 12:00", False),
        ("2027-03-15 01:00", False),  # the night of a closed Sunday
        ("2027-03-16 12:00", False),
        ("2027-03-17 12:00", True),
        ("2031-12-23 12:00", True),
        ("2031-12-24 12:00", False),
        ("2032-01-02 12:00", False),
        ("2032-01-03 12:00", True),
        ("9999-12-31 23:59", False),
        ("1970-01-01 00:00", True),  # a clock that was never set
        ("0001-01-01 00:00", True),
    ],
)
def test_opening_hours(when, expected):
    assert is_open(MUSEUM, datetime.fromisoformat(when)) is expected
    assert is_open(KioskSetup(), datetime.fromisoformat(when))


@pytest.mark.parametrize(
    ("when", "sign", "hours"),
    [
        ("2027-03-02 09:59:59", "It opens today at 10:00.", "Today's hours: 10:00 to 17:00"),
        ("2027-03-02 17:00", "It opens tomorrow at 10:00.", "Today's hours: 10:00 to 17:00"),
        (
            "2027-03-07 18:00",
            "It opens today at 20:00.",
            "Today's hours: 10:00 to 17:00, 20:00 to 02:00",
        ),
        ("2027-03-14 12:00", "It opens on Wednesday 17 March at 10:00.", "Closed today"),
        ("2031-12-24 12:00", "It opens on Saturday 3 January at 10:00.", "Closed today"),
        ("9999-12-31 23:59", "Please come back in opening hours.", "Closed today"),
    ],
)
def test_the_hours_in_words(when, sign, hours):
    words, now = load_words(Library()), datetime.fromisoformat(when)
    assert when_it_opens(words, MUSEUM, now) == sign
    assert days_hours(words, MUSEUM, now.date()) == hours
    assert days_hours(words, KioskSetup(), now.date()) == "Open all day today"


def test_a_sign_promises_nothing_that_is_over_a_year_off():
    shut = KioskSetup(closed=(Closure(date(2027, 1, 1), date(2029, 1, 1)),))
    sign = when_it_opens(load_words(Library()), shut, datetime(2027, 3, 1))
    assert sign == "Please come back in opening hours."
