"""Driving the real loop with posted SDL events on our own clock, for tests and screenshots."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

from faro.content.cloth import Point, Rect
from faro.desktop.title import Title
from faro.gui.controls import Control, leaves
from faro.gui.picture import Frame, Text
from faro.gui.stage import Stage
from faro.gui.theme import Theme
from faro.listing import ENTRIES
from faro.sdl.canvas import Canvas
from faro.sdl.lettering import Lettering
from faro.sdl.loop import App, Loop
from faro.sdl.sprites import Sprites
from faro.sdl.window import Window
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.seat import Seat
from faro.table.state.table_state import TableState

FRAME = 1 / 60
Where = str | Point


class _Blank(Canvas):
    def draw(
        self, screen: pygame.Surface, frame: Frame, *, whole: bool = False
    ) -> list[pygame.Rect]:
        return []


class Driver:
    """A place is a point in design units, or the name of a target, a control or a spot's place."""

    _fitting: tuple[Theme, Callable[[Text], bool]] | None = None

    def __init__(
        self, show: App, size: tuple[int, int] = (1920, 1080), *, dissolves: bool = False
    ) -> None:
        self.show = show
        self.window = Window(show.library, "Faro", size, fullscreen=False)
        self.loop = Loop(show, self.window, dissolves=dissolves)
        pygame.event.clear()
        self.step()

    @property
    def stage(self) -> Stage:
        stage = getattr(self.show, "stage", self.show)
        assert isinstance(stage, Stage)
        return stage

    @property
    def scene(self) -> TableScene:
        return next(s for s in reversed(self.stage.scenes) if isinstance(s, TableScene))

    @property
    def table(self) -> TableState:
        return self.scene.table

    @property
    def host(self) -> Host:
        return self.scene.host

    @property
    def seat(self) -> Seat:
        return self.host.seat

    def controls(self) -> dict[str, Control]:
        return {control.name: control for control in leaves(self.stage.controls())}

    def step(self, seconds: float = FRAME) -> None:
        self.loop.step(seconds)

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _ in range(round(seconds / step)):
            self.step(step)

    def settle(self, step: float = 0.25) -> float:
        """Lets the table come to rest, and gives the seconds that it took."""
        waited = 0.0
        while self.stage.top is self.scene and (
            not self.table.dealing.is_at_rest
            or self.table.dealing.playback.reaches
            or self.table.climax
        ):
            self.step(step)
            waited += step
            assert waited < 120, "the table never came to rest"
        self.step(step)
        return waited

    def point(self, where: Where) -> Point:
        if not isinstance(where, str):
            return where
        rects: dict[str, Rect] = {}
        if isinstance(scene := self.stage.top, TableScene):
            cloth = scene.table.layout.cloth
            rects = {place.name: place.zone.bounds for place in cloth.places}
            rects |= {name: zone.bounds for name, zone in (cloth.fixtures | cloth.controls).items()}
        rects |= {name: control.rect for name, control in self.controls().items()}
        assert where in rects, f"{type(self.stage.top).__name__} has no {where}: {[*rects]}"
        return rects[where].centre

    def press(self, where: Where, button: int = 1) -> None:
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(where), button=button)

    def move(self, where: Where) -> None:
        self._post(pygame.MOUSEMOTION, pos=self._pixel(where), rel=(0, 0), buttons=(0, 0, 0))

    def release(self, where: Where, button: int = 1) -> None:
        self._post(pygame.MOUSEBUTTONUP, pos=self._pixel(where), button=button)

    def click(self, *wheres: Where, button: int = 1) -> None:
        for where in wheres:
            self._find_on_title(where)
            point = self.point(where)
            self.press(point, button)
            self.release(point, button)

    def drag(self, start: Where, end: Where) -> None:
        start, end = self.point(start), self.point(end)
        self.press(start)
        self.move(end)
        self.release(end)

    def finger(self, kind: int, where: Where, finger: int = 1) -> None:
        self.post_finger(kind, where, finger)
        self.step()

    def post_finger(self, kind: int, where: Where, finger: int) -> None:
        (x, y), (width, height) = self._pixel(where), self.window.size
        pygame.event.post(
            pygame.Event(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)
        )

    def tap(self, *wheres: Where, finger: int = 1) -> None:
        for where in wheres:
            self._find_on_title(where)
            point = self.point(where)
            self.finger(pygame.FINGERDOWN, point, finger)
            self.finger(pygame.FINGERUP, point, finger)

    def key(self, *names: str) -> None:
        for name in names:
            self._post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0, unicode="")

    def texts(self) -> list[str]:
        items = self.show.frame().items
        return [run.text for item in items if isinstance(item, Text) for run in item.runs]

    def overflowing(self) -> list[str]:
        """Words that fit their room only under their style's least size."""
        frame = self.show.frame()
        if not self._fitting or self._fitting[0] != frame.theme:
            self._fitting = frame.theme, self._overflows_in(frame.theme)
        return [
            " / ".join(run.text for run in item.runs)
            for item in frame.items
            if isinstance(item, Text) and self._fitting[1](item)
        ]

    def stop_drawing(self) -> None:
        """Frames are still composed, but no pixels are made of them, which is much quicker."""
        was, size = self.loop.canvas, self.window.surface.size
        self.loop.canvas = _Blank(self.show.library, size, was.theme, was.viewport.screen)

    def paint(self) -> None:
        """Draws the picture as it stands, with no time passing."""
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        self.step(0)

    def screenshot(self, file: Path) -> None:
        pygame.image.save(self.window.surface, file)

    def close(self) -> None:
        self.window.close()

    def _overflows_in(self, theme: Theme) -> Callable[[Text], bool]:
        fit = Lettering(Sprites(self.show.library, 1), 1, theme).fit
        return cache(lambda item: fit(item, (round(item.rect.w), round(item.rect.h))).overflows)

    def _find_on_title(self, where: Where) -> None:
        """An entry that lies one press below the title is reached by that press."""
        if isinstance(self.stage.top, Title) and where not in self.controls():
            self.key("escape")
            self.click(*(e.section for e in ENTRIES if e.name == where and e.section))

    def _pixel(self, where: Where) -> tuple[int, int]:
        return self.loop.canvas.viewport.pixel(self.point(where))

    def _post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        self.step()
