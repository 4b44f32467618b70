"""The frame loop: events in, time on, and a picture out when something has changed."""

import time
from typing import Protocol

import pygame

from faro.content.cloth import Point
from faro.content.library import Library
from faro.gui.inputs import Input, Key
from faro.gui.picture import Frame
from faro.gui.stage import Ambience
from faro.sdl import gamepads
from faro.sdl.canvas import Canvas
from faro.sdl.cursor import Cursor
from faro.sdl.dissolve import Dissolve
from faro.sdl.keyboard import FULL_SCREEN, Keyboard
from faro.sdl.memory import give_back_memory
from faro.sdl.pictures import opaque
from faro.sdl.pointer import Pointers
from faro.sdl.window import Window
from faro.store.settings import Settings

_BUSY_RATE = 60
_GLANCES, _GLANCE_SECONDS = 8, 1 / 30
_IDLE_AFTER = 2.0
_RESIZE_SETTLES = 0.15
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_UNCOVERED = (
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED),
    pygame.WINDOWDISPLAYCHANGED,  # another screen may have another density
)


class App(Protocol):
    """What the loop runs: the desktop game or the kiosk."""

    shape: float

    @property
    def library(self) -> Library: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def finished(self) -> bool: ...

    def handle(self, given: Input) -> None: ...

    def update(self, seconds: float) -> bool: ...

    def frame(self) -> Frame: ...

    def drain_sounds(self) -> list[str]: ...

    def ambience(self) -> Ambience | None: ...

    def close_requested(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...


class Loop:
    def __init__(self, show: App, window: Window, *, dissolves: bool = True) -> None:
        self.show = show
        self.window = window
        self._library = show.library
        self.canvas = Canvas(self._library, window.surface.size)
        self._keyboard = Keyboard()
        self._gamepads = gamepads.Gamepads()
        self._pointers = Pointers(self._to_design)
        self._cursor = Cursor()
        self._dissolves = dissolves
        self._dissolve: Dissolve | None = None
        self._scene, self._is_tidy = 0, False
        self._now = self._changed_at = 0.0
        self._uncovered = True
        self._resized_at: float | None = None
        self._last_picture: pygame.Surface | None = None

    def run(self) -> None:
        # Windows' monotonic clock moves in steps of a whole frame, before Python 3.13.
        clock, last = pygame.Clock(), time.perf_counter()
        while not self.show.finished:
            now = time.perf_counter()
            self.step(now - last)
            last = now
            if self._now - self._changed_at < _IDLE_AFTER:
                clock.tick(_BUSY_RATE)
            else:
                _doze()

    def step(self, seconds: float) -> None:
        """One frame. Time is an argument, so that tests and tools can bring their own clock."""
        self._now += seconds
        width, height = self.window.size
        self.show.shape = height / max(width, 1)
        changed = self.show.update(seconds)
        inputs = self._inputs()
        for given in inputs:
            if given == Key(FULL_SCREEN):
                self.show.toggle_fullscreen()
            else:
                self.show.handle(given)
        self.window.set_fullscreen(self.show.settings.fullscreen)
        if self.show.library is not self._library:
            self._library, self._uncovered = self.show.library, True
            self.canvas = Canvas(self._library, self.window.surface.size)
        if changed or inputs or self._uncovered or self._dissolve:
            self._changed_at, self._is_tidy = self._now, False
            self._draw()
        elif not self._is_tidy and self._now - self._changed_at >= _IDLE_AFTER:
            self._is_tidy = True
            give_back_memory()
        self._sound(seconds)
        self._gamepads.start()

    def _sound(self, seconds: float) -> None:
        audio, settings = self.window.audio, self.show.settings
        for name in self.show.drain_sounds():
            audio.play(self._library, name, settings.volume, self._now)
        if audio.follow(self._library, self.show.ambience(), settings, self._now, seconds):
            self._changed_at = self._now  # a fade needs the frames' pace, though it draws nothing

    def _inputs(self) -> list[Input]:
        inputs = self._pointers.stale(self._now)
        events = pygame.event.get()
        if any(event.type in _LEAVING for event in events):
            # SDL reports the buttons as released first, which would stake a chip in the hand.
            inputs += self._pointers.cancel_all()
        for event in events:
            if event.type in _CLOSING:
                self.show.close_requested()
            elif event.type in _UNCOVERED:
                self._uncovered = True
                if event.type == pygame.WINDOWSIZECHANGED:
                    self._resized_at = self._now
            elif event.type in _LEAVING:
                inputs += self._pointers.cancel_all()
                self._left()
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self.window.audio.lose_device()
            elif event.type == pygame.KEYDOWN:
                inputs += self._keyboard.read(event, self._now)
            elif event.type in gamepads.EVENTS:
                inputs += self._gamepads.read(event, self._now)
            else:
                inputs += self._pointers.read(event, self.window.size, self._now)
        return [*inputs, *self._keyboard.repeats(self._now), *self._gamepads.repeats(self._now)]

    def _left(self) -> None:
        """The window has been hidden, or has lost the keyboard."""

    def _draw(self) -> None:
        screen = self.window.surface
        if screen.size != self.canvas.viewport.size:
            if self._resized_at is not None and self._now - self._resized_at < _RESIZE_SETTLES:
                self._draw_roughly(screen)
                return
            self.canvas, self._uncovered = Canvas(self._library, screen.size), True
        self._last_picture = None
        frame = self.show.frame()
        if (frame.theme, frame.screen) != (self.canvas.theme, self.canvas.viewport.screen):
            self.canvas = Canvas(self._library, screen.size, frame.theme, frame.screen)
            self._uncovered = True
        self._cursor.show(frame.invites)
        if self._uncovered:
            self._dissolve = None
        elif (
            frame.scene != self._scene and self._dissolves and not self.show.settings.reduced_motion
        ):
            self._dissolve = Dissolve(screen, self._now)
        if dissolve := self._dissolve:
            dissolve.draw(screen, self.canvas, frame, self._now)
            self._dissolve = None if dissolve.is_over else dissolve
            self.window.flip()
        elif areas := self.canvas.draw(screen, frame, whole=self._uncovered):
            self.window.flip(areas)
        self._scene, self._uncovered = frame.scene, False

    def _draw_roughly(self, screen: pygame.Surface) -> None:
        """While the window's edge is being dragged, the old picture is only scaled."""
        if self._last_picture is None:
            self._last_picture = opaque(self.canvas.viewport.size)
            self.canvas.draw(self._last_picture, self.show.frame(), whole=True)
        area = self._last_picture.get_rect().fit(screen.get_rect())
        screen.fill((30, 14, 8))
        screen.blit(pygame.transform.scale(self._last_picture, area.size), area)
        self.window.flip()

    def _to_design(self, share: Point) -> Point:
        width, height = self.window.surface.size
        shown = self.canvas.viewport
        viewport = shown.filling((width, height), shown.down, shown.screen)
        return viewport.point((share[0] * width, share[1] * height))


def _doze() -> None:
    """Until an event comes or a timer may be due. `event.wait` polls, at thrice the cost."""
    for _ in range(_GLANCES):
        time.sleep(_GLANCE_SECONDS)
        if pygame.event.peek():
            return
