import pytest

from faro.content.kiosk import KioskSetup
from faro.gui.inputs import Key, Touch
from faro.kiosk.attendant import Attendant


def finger(act, x=500, pointer="finger 1"):
    return Touch(act, pointer, (x, 500))


def tap(attendant, now, x=500):
    return [attendant.admits(finger(act, x), now) for act in ("press", "move", "release")]


@pytest.fixture
def attendant():
    """A visit began at time nought; the warning is due at 45, and lasts 20."""
    attendant = Attendant(KioskSetup())
    assert tap(attendant, 0) == [False, False, False]
    assert attendant.state == "visit"
    return attendant


def test_touches_after_the_first_reach_the_visit(attendant):
    assert tap(attendant, 1) == [True, True, True]
    assert attendant.admits(Key("enter"), 2)
    assert attendant.admits(Touch("move", "mouse", (1, 1)), 3)


def test_an_idle_visit_is_warned_and_ended(attendant):
    tap(attendant, 10, x=900)
    states = [attendant.tick(now, True) for now in (54, 55, 74, 75)]
    assert states == ["visit", "warning", "warning", "attract"]
    assert (attendant.visit, attendant.last_stay) == (None, 10)
    tap(attendant, 80)
    assert attendant.visit == 2


def test_the_warning_shows_in_full_after_a_long_pause(attendant):
    assert attendant.tick(5000, True) == "warning"
    assert attendant.seconds_left(5001) == 19


@pytest.mark.parametrize("press", [finger("press"), Key("enter")])
def test_one_press_extends_ten_times_and_places_no_bet(attendant, press):
    for now in range(50, 550, 50):
        assert attendant.tick(now, True) == "warning"
        assert not attendant.admits(press, now)
        assert (attendant.state, attendant.visit) == ("visit", 1)


def test_a_stuck_finger_does_not_hold_off_the_reset_and_is_still_let_go(attendant):
    attendant.admits(finger("press"), 0)
    for now in range(50):
        attendant.admits(finger("move", 500 + now * 20), now)
        attendant.tick(now, True)
    assert attendant.state == "warning"
    assert attendant.admits(finger("cancel"), 50)


@pytest.mark.parametrize(("period", "ends_by"), [(1, 95), (7, 95), (15, 700), (60, 700)])
@pytest.mark.parametrize("points", [[500, 504, 497], [500, 1400]])
def test_a_chattering_screen_neither_holds_a_visit_nor_starts_one(period, ends_by, points):
    attendant, busy = Attendant(KioskSetup()), []
    for now in range(3000):
        if now % period == 0:
            tap(attendant, now, points[now // period % len(points)])
        if attendant.tick(now, True) != "attract":
            busy.append(now)
    assert 0 < max(busy) <= ends_by + period
    tap(attendant, 3000, x=100)
    assert attendant.visit == 2


def test_two_keys_by_turns_are_a_person(attendant):
    for now in range(300):
        assert attendant.admits(Key(("right", "enter")[now % 2]), now)
        assert attendant.tick(now, True) == "visit"


def test_nothing_wakes_it_while_closed_and_it_follows_a_clock_that_jumps():
    attendant = Attendant(KioskSetup(), is_open=False)
    tap(attendant, 0)
    states = [attendant.tick(1, is_open) for is_open in (False, True, False, True)]
    assert states == ["closed", "attract", "closed", "attract"]


def test_a_visit_may_finish_after_closing_time_but_not_go_on_for_ever(attendant):
    states = []
    for now in range(0, 630, 10):
        tap(attendant, now, x=now * 3)
        states.append(attendant.tick(now, False))
    assert states == ["visit"] * 60 + ["warning"] * 2 + ["closed"]


def test_the_cleaning_lock_ignores_the_cloth_and_lifts_itself(attendant):
    attendant.lock_for_cleaning(10)
    for now in range(10, 70):
        assert tap(attendant, now, x=now * 20) == [False, False, False]
        assert (attendant.tick(now, True), attendant.visit) == ("cleaning", None)
    assert attendant.tick(70, True) == "attract"


@pytest.mark.parametrize("period", [0.5, 1, 4, 20])
def test_a_visitor_may_press_only_enter(attendant, period):
    for now in range(int(600 / period)):
        assert attendant.admits(Key("enter"), 1 + now * period)
        assert attendant.tick(1 + now * period, True) == "visit"


@pytest.mark.parametrize("key", [Key("enter"), Key("right", repeated=True)])
def test_a_key_that_chatters_or_is_held_down_holds_no_visit(attendant, key):
    for now in range(1000):
        attendant.admits(key, now / 8)
        attendant.tick(now / 8, True)
    assert attendant.state == "attract"
