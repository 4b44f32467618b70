from datetime import date, datetime

import pytest

from faro.content.kiosk import KioskSetup
from faro.content.opening_hours import Closure, Span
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
