"""Turning gamepads and arcade sticks into keys, so that they reach all that a keyboard can."""

import os
from contextlib import suppress

import pygame

from faro.gui.inputs import Key
from faro.sdl.keyboard import REPEAT_AFTER, REPEAT_EVERY

_DEAL, _RULES = "d", "?"
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_START: "enter",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_X: _DEAL,
    pygame.CONTROLLER_BUTTON_Y: _RULES,
}
_MOVING_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
}
# A device that SDL has no layout for, such as a home-made panel, has only numbered buttons.
_NUMBERED = dict(enumerate(("enter", "back", _DEAL, _RULES, "previous", "next")))
_AXES = (("left", "right"), ("up", "down"))
_PUSHED, _LET_GO = 0.6, 0.35  # apart, so that a stick that trembles at either moves only once
_FULL_TILT = 32768
_LONGEST_HOLD = 8.0  # seconds; a jammed stick must not keep the game from resting
_NAMED_EVENTS = (
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
    pygame.CONTROLLERAXISMOTION,
)
_NUMBERED_EVENTS = (
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    *(pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
)
EVENTS = (*_NAMED_EVENTS, *_NUMBERED_EVENTS, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)


class Gamepads:
    def __init__(self) -> None:
        self._is_started = False
        self._pads: dict[int, _Pad] = {}

    def start(self) -> None:
        """Looking for devices can be slow, so the loop leaves it until there is a picture."""
        if self._is_started:
            return
        self._is_started = True
        # pygame would hear the buttons while another program is in front.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "0")
        with suppress(pygame.error):
            pygame.joystick.init()

    def read(self, event: pygame.Event, now: float) -> list[Key]:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # it has gone again, or is not ours to read
                added = _Pad(event.device_index)
                self._pads[added.joystick.get_instance_id()] = added
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        elif pad := self._pads.get(event.instance_id):
            return [Key(name) for name in pad.read(event, now) if name]
        return []

    def repeats(self, now: float) -> list[Key]:
        return [Key(name, repeated=True) for p in self._pads.values() if (name := p.repeat(now))]


class _Pad:
    """One device. It moves one way at a time, so a stick that grazes a corner moves only once."""

    def __init__(self, index: int) -> None:
        from pygame._sdl2 import controller

        if not controller.get_init():
            controller.init()
            pygame.register_quit(controller.quit)  # pygame itself does so for one window only
        self.joystick = pygame.Joystick(index)
        self._layout = controller.Controller(index) if controller.is_controller(index) else None
        self._held: dict[str, str] = {}  # the direction that each part is holding, oldest first
        self._since = self._due = 0.0

    def read(self, event: pygame.Event, now: float) -> list[str | None]:
        if self._layout and event.type in _NUMBERED_EVENTS:
            return []  # SDL tells of each twice
        if event.type == pygame.JOYHATMOTION:
            across, up = event.value
            return [self._tilt("hat", 0, across, now), self._tilt("hat", 1, -up, now)]
        if event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            tilt = event.value / _FULL_TILT if self._layout else event.value
            return [self._tilt("stick", event.axis, tilt, now)] if event.axis < len(_AXES) else []
        name = (_BUTTONS | _MOVING_BUTTONS if self._layout else _NUMBERED).get(event.button)
        is_down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        pressed, moves = name if is_down else None, name in _MOVING_BUTTONS.values()
        return [self._hold(f"button {event.button}", pressed, now) if moves else pressed]

    def repeat(self, now: float) -> str | None:
        if not (self._held and self._due <= now < self._since + _LONGEST_HOLD):
            return None
        self._due = now + REPEAT_EVERY
        return next(iter(self._held.values()))

    def _tilt(self, lever: str, axis: int, tilt: float, now: float) -> str | None:
        part, name = f"{lever} {axis}", _AXES[axis][tilt > 0]
        enough = _LET_GO if self._held.get(part) == name else _PUSHED
        return self._hold(part, name if abs(tilt) > enough else None, now)

    def _hold(self, part: str, name: str | None, now: float) -> str | None:
        """The direction to move in at once, if there is one."""
        if self._held.get(part) == name:
            return None
        self._held.pop(part, None)
        self._since, self._due = now, now + REPEAT_AFTER
        if name:
            self._held[part] = name
        return name if len(self._held) == 1 else None
