"""Gamepads and arcade sticks, as SDL's own virtual devices, which send its real events."""

import ctypes
import sys

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_RIGHTSHOULDER as NEXT
from pygame import CONTROLLER_BUTTON_START as START
from pygame import CONTROLLER_BUTTON_X as X

from faro.sdl.gamepads import EVENTS, Gamepads
from faro.table.scene import TableScene
from tools.exhibit import Exhibit

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through pygame's links")
GAMEPAD, ARCADE_STICK = 1, 3  # SDL has a layout for the first only
HAT_RIGHT, HAT_UP = 2, 1


class Device:
    def __init__(self, step, kind=GAMEPAD):
        self.step, self.sdl = step, ctypes.CDLL(pygame.base.__file__)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 6, 15, int(kind != GAMEPAD))
        assert self.sdl.SDL_IsGameController(self.index) == (kind == GAMEPAD)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        step()

    def set(self, part, number, value):
        assert not getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, number, value)
        self.step()

    def push(self, *buttons):
        for button in buttons:
            self.set("Button", button, 1)
            self.set("Button", button, 0)

    def tilt(self, axis, *shares):
        for share in shares:
            self.set("Axis", axis, round(32767 * share))

    def unplug(self):
        assert not self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.step()


class Listener:
    """Writes down the keys that devices send, with a star after each repeat."""

    def __init__(self):
        self.pads, self.now, self.heard = Gamepads(), 0, []
        self.pads.start()

    def step(self, seconds=0.01):
        self.now += seconds
        keys = [
            key for event in pygame.event.get(EVENTS) for key in self.pads.read(event, self.now)
        ]
        self.heard += [k.name + "*" * k.repeated for k in (*keys, *self.pads.repeats(self.now))]


@pytest.fixture
def listener(launch):
    launch(size=(320, 200))
    return Listener()


def test_a_bet_is_made_and_dealt_with_a_gamepad_plugged_in_at_the_table(sit):
    game = sit()
    game.stop_drawing()
    pad = Device(game.step)
    for target in ("chip-5", "4"):  # the layout is one stop, entered at the Four
        for _ in range(200):
            if game.stage.focused != target:
                pad.push(NEXT)
        assert game.stage.focused == target
        pad.push(A)
    assert game.host.game.table.staked("ann") == 500
    pad.set("Button", X, 1)
    game.wait(6, 0.25)
    assert len(game.host.game.table.turns) == 1
    pad.push(B)
    assert not isinstance(game.stage.top, TableScene)
    pad.push(B)
    assert isinstance(game.stage.top, TableScene)


def test_a_held_direction_repeats_until_it_is_let_go_or_unplugged(listener):
    pad = Device(listener.step)
    for end in (lambda: pad.set("Button", DOWN, 0), pad.unplug):
        listener.heard.clear()
        pad.set("Button", DOWN, 1)
        for seconds in (0.3, 0.15, 0.05, 0.1):
            listener.step(seconds)
        end()
        listener.step(1)
        assert listener.heard == ["down", "down*", "down*"]
    Device(listener.step).push(A)
    assert listener.heard[3:] == ["enter"]


@pytest.mark.parametrize("kind", [GAMEPAD, ARCADE_STICK])
def test_a_stick_that_drifts_trembles_or_grazes_a_corner_moves_once(listener, kind):
    pad = Device(listener.step, kind)
    pad.tilt(0, 0.2, -0.3, 0.5)
    pad.tilt(3, 1)
    assert listener.heard == []
    pad.tilt(0, 0.7, 0.5, 0.7)
    pad.tilt(1, 0.8, 0)
    pad.tilt(0, -1, 0)
    pad.tilt(1, -1)
    assert listener.heard == ["right", "left", "up"]
    listener.step(9)  # it has jammed
    assert len(listener.heard) == 3


def test_a_stick_with_no_layout_works_beside_a_gamepad(listener):
    pad, stick = Device(listener.step), Device(listener.step, ARCADE_STICK)
    for way in (HAT_RIGHT, 0, HAT_UP, 0):
        stick.set("Hat", 0, way)
    stick.push(0, 1, 2, 9)
    pad.push(X)
    assert listener.heard == ["right", "up", "enter", "back", "d", "d"]


def test_a_gamepad_is_not_heard_behind_another_window(listener):
    pad = Device(listener.step)
    pad.sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    other = pygame.Window()
    other.destroy()
    assert not pad.sdl.SDL_GetKeyboardFocus()
    pad.push(A)
    assert listener.heard == []


def test_a_gamepad_wakes_the_kiosk_and_keeps_the_visit_alive(tmp_path):
    game = Exhibit(tmp_path, None, (320, 200), 1)
    pad, attendant = Device(game.step), game.kiosk.attendant
    assert attendant.state == "attract"
    pad.push(START)
    assert (attendant.state, game.stage.focused) == ("visit", None)
    for _ in range(3):
        game.step(0.7 * game.kiosk.setup.idle_seconds)
        pad.push(DOWN)
        assert attendant.state == "visit" and game.stage.focused
    pad.set("Button", DOWN, 1)
    game.step(1)
    game.step(game.kiosk.setup.idle_seconds - 0.5)
    assert attendant.state == "warning"
    game.close()
