"""Turning SDL's mouse and finger events into inputs, and mending what touch screens drop."""

from collections.abc import Callable
from math import dist
from typing import Literal

import pygame

from faro.content.cloth import Point
from faro.gui.inputs import MOUSE, Input, Touch

STALE_SECONDS = 8  # a finger that lies still for so long is a palm, or its release was lost
_TWIN_SECONDS, _TWIN_REACH = 0.35, 48
_TREMOR = 6
_FINGER_ACTS: dict[int, Literal["press", "move", "release"]] = {
    pygame.FINGERDOWN: "press",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "release",
}


class Pointers:
    def __init__(self, to_design: Callable[[Point], Point]) -> None:
        """`to_design` takes a position as fractions of the window's width and height."""
        self._to_design = to_design
        self._down: dict[str, tuple[Point, float]] = {}
        self._last: dict[bool, tuple[Point, float]] = {}  # by whether it was a finger

    def read(self, event: pygame.Event, window: tuple[int, int], now: float) -> list[Input]:
        if event.type in _FINGER_ACTS:
            finger = f"finger {getattr(event, 'touch_id', 0)} {event.finger_id}"
            point = self._to_design((event.x, event.y))
            return self._track(Touch(_FINGER_ACTS[event.type], finger, point), now)
        mouse = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION
        if event.type not in mouse or getattr(event, "touch", False):
            return []
        point = self._to_design((event.pos[0] / window[0], event.pos[1] / window[1]))
        if event.type == pygame.MOUSEMOTION:
            return self._track(Touch("move", MOUSE, point), now)
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            return self._track(Touch("press" if pressed else "release", MOUSE, point), now)
        right_click = pressed and event.button == pygame.BUTTON_RIGHT
        return [Touch("other", MOUSE, point)] if right_click else []

    def cancel_all(self) -> list[Input]:
        return [self._cancel(pointer) for pointer in list(self._down)]

    def stale(self, now: float) -> list[Input]:
        return [
            self._cancel(pointer)
            for pointer, (_, since) in list(self._down.items())
            if pointer != MOUSE and now - since > STALE_SECONDS
        ]

    def _track(self, touch: Touch, now: float) -> list[Input]:
        pointer, held = touch.pointer, self._down.get(touch.pointer)
        if not held and self._is_twin(touch, now):
            return []
        if touch.act == "press":
            lost: list[Input] = [self._cancel(pointer)] if held else []
            self._down[pointer] = self._last[touch.is_finger] = touch.point, now
            return [*lost, touch]
        if not held:
            return [touch] if touch.act == "move" and pointer == MOUSE else []
        if touch.act == "release":
            del self._down[pointer]
            self._last[touch.is_finger] = touch.point, now
        elif dist(held[0], touch.point) > _TREMOR:
            self._down[pointer] = touch.point, now
        return [touch]

    def _is_twin(self, touch: Touch, now: float) -> bool:
        """Some screens send one tap both as a finger and as a mouse, in either order."""
        point, when = self._last.get(not touch.is_finger, (None, 0))
        return bool(point and now - when < _TWIN_SECONDS and dist(point, touch.point) < _TWIN_REACH)

    def _cancel(self, pointer: str) -> Touch:
        return Touch("cancel", pointer, self._down.pop(pointer)[0])
