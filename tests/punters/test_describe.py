from fractions import Fraction

from faro.punters.describe import description
from faro.punters.profile import Habits, Leaves, Stakes
from tests.punters.seating import punter


def test_every_part_of_a_system_is_told():
    profile = punter(
        stakes=Stakes("doubling", 2_50, most=40_00),
        spots="Q 9-10",
        at_once=2,
        habits=Habits(coppers=0.5, calls=1),
        leaves=Leaves(ahead=1000_00),
    )
    assert description(profile) == [
        ("system.picks.favourite", {"spots": "Q, 9-10"}),
        ("system.picks.at_once", {"count": "2"}),
        ("system.stakes.flat", {"amount": "$2.50"}),
        ("system.stakes.doubling", {}),
        ("system.stakes.most", {"amount": "$40"}),
        ("system.habit.coppers", {}),
        ("system.habit.calls", {}),
        ("system.leaves.ahead", {"amount": "$1,000"}),
    ]


def test_a_share_is_told_as_a_percentage():
    profile = punter("cases", Stakes("fraction", share=Fraction(1, 8)))
    assert description(profile) == [
        ("system.picks.cases", {}),
        ("system.stakes.fraction", {"percent": "12.5"}),
    ]
