import pytest

from faro.gui.inputs import Key, Touch
from faro.kiosk.staff import StaffDoor


def hold_corner(door, now, point=(30, 30)):
    door.handle(Touch("press", "finger 1", point), now - 3)
    door.tick(now)
    return door


def enter(door, digits, now):
    for digit in digits:
        door.type(digit)
    return door.submit(now)


@pytest.mark.parametrize(
    ("point", "state"), [((30, 30), "pad"), ((-200, 5), "pad"), ((200, 5), "shut")]
)
def test_holding_the_corner_opens_the_pad(point, state):
    assert hold_corner(StaffDoor("0123"), 3, point).state == state


@pytest.mark.parametrize(
    ("then", "state"),
    [
        (Touch("release", "finger 1", (30, 30)), "shut"),
        (Touch("move", "finger 1", (400, 30)), "shut"),
        (Touch("move", "finger 1", (40, 35)), "pad"),
        (Touch("release", "finger 2", (900, 900)), "pad"),
    ],
)
def test_the_hold_must_be_unbroken(then, state):
    door = StaffDoor("0123")
    door.handle(Touch("press", "finger 1", (30, 30)), 0)
    door.tick(2.9)
    assert door.state == "shut"
    door.handle(then, 2.9)
    door.tick(3)
    assert door.state == state


def test_with_no_pin_there_is_no_way_in():
    door = hold_corner(StaffDoor(None), 3)
    assert not any(enter(door, digits, 4) for digits in ("", "0000", "None"))
    assert door.state == "shut"


@pytest.mark.parametrize(
    ("typed", "opens"),
    [("01234567", True), ("1234567", False), ("012345678", False), ("0123", False)],
)
def test_only_the_whole_pin_opens_the_menu(typed, opens):
    door = hold_corner(StaffDoor("01234567"), 3)
    assert enter(door, typed, 4) is opens
    assert (door.state, door.digits_typed) == ("menu" if opens else "pad", 0)


def test_wrong_tries_are_slowed_even_if_the_pad_is_closed_between_them():
    door, now, waits = StaffDoor("0123"), 10, []
    for _ in range(10):
        enter(hold_corner(door, now), "9999", now)
        waits.append(door.wait(now))
        assert not enter(door, "0123", now + waits[-1] - 0.1)
        door.shut()
        now += waits[-1]
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    now += 900
    enter(hold_corner(door, now), "9999", now)
    assert enter(door, "0123", now + 2)


def test_the_pad_closes_by_itself_and_a_stuck_finger_does_not_reopen_it():
    door = hold_corner(StaffDoor("0123"), 3)
    door.type("0")
    for now in (23, 30):
        door.tick(now)
        assert (door.state, door.digits_typed) == ("shut", 0)


def test_the_menu_closes_a_minute_after_the_last_press():
    door = hold_corner(StaffDoor("0123"), 3)
    enter(door, "0123", 5)
    door.handle(Key("down"), 50)
    door.tick(109)
    assert door.state == "menu"
    door.tick(110)
    assert door.state == "shut"
