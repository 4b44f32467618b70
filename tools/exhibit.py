"""Driving the kiosk through the real loop, with a wall clock that moves only as frames do."""

from datetime import datetime, timedelta
from pathlib import Path

import pygame

from faro.content.library import Library
from faro.kiosk.app import Kiosk
from faro.kiosk.coach import Step
from faro.kiosk.screens.closing import Closing
from faro.kiosk.staff import CORNER, HOLD_SECONDS
from faro.kiosk.visit import Visit
from faro.kiosk.visitors_host import VisitorsHost
from faro.kiosk.visitors_stage import SECOND_TAP_SECONDS
from faro.sdl.canvas import Canvas
from faro.sdl.kiosk_launch import KioskLoop
from faro.sdl.loop import Loop
from faro.sdl.window import Window
from faro.store.store import Store
from faro.table.scene import TableScene
from tools.driver import FRAME, Driver

MONDAY_NOON = datetime(2027, 3, 1, 12)
BARE_CLOTH = (700, 292)  # where a touch means nothing on either map


def content_folder(folder: Path, kiosk_yaml: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kiosk.yaml").write_text(kiosk_yaml, encoding="utf-8")
    return folder


class _UnlitLoop(Loop):
    """Composes each picture and paints only when asked, which is many times quicker."""

    def _draw(self) -> None:
        frame, size = self.show.frame(), self.window.surface.size
        if frame.screen != self.canvas.viewport.screen:  # by which touches are placed
            self.canvas = Canvas(self.show.library, size, frame.theme, frame.screen)
        self._uncovered = False

    def paint(self) -> None:
        super()._draw()


class Exhibit(Driver):
    """A failure is raised, unless `guard` has been called. Unless `lit`, only `paint` paints."""

    def __init__(
        self, home: Path, content: Path | None, size: tuple[int, int], seed: int, lit: bool = False
    ) -> None:
        self.time = MONDAY_NOON
        self.told: list[str] = []  # what would go to standard error
        self.kiosk = Kiosk(
            content or Library(),
            Store(home),
            clock=lambda: self.time,
            seed=seed,
            tell=self.told.append,
        )
        self.show = self.kiosk
        self.window = Window(Library(), "Faro", size, fullscreen=False)
        self.loop = (Loop if lit else _UnlitLoop)(self.kiosk, self.window, dissolves=False)
        pygame.event.clear()
        self.step()

    def paint(self) -> None:
        assert isinstance(self.loop, _UnlitLoop)
        self.loop.paint()

    def guard(self) -> None:
        self.loop = KioskLoop(self.kiosk, self.window)

    def settle(self, step: float = 0.25) -> float:
        """Waits out the turn, and the holding of its result. Paints only the last frame."""
        waited = 0.0
        while isinstance(top := self.stage.top, TableScene) and waited < 60:
            visit = self.kiosk.visit
            holds = visit is not None and top.host is visit.host and visit.host.is_holding
            holds = holds or top.table.climax is not None
            if top.table.dealing.is_at_rest and not (top.table.dealing.playback.reaches or holds):
                break
            self.kiosk.update(step)
            waited += step
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        self.step(step)
        return waited

    def step(self, seconds: float = FRAME) -> None:
        self.time += timedelta(seconds=seconds)
        super().step(seconds)

    @property
    def visit(self) -> Visit:
        assert self.kiosk.visit, "nobody is playing"
        return self.kiosk.visit

    @property
    def visitors_host(self) -> VisitorsHost:
        assert isinstance(self.visit.host, VisitorsHost), "there are several seats"
        return self.visit.host

    @property
    def asked(self) -> Step:
        step = self.visitors_host.step
        assert step, "nothing is being asked"
        return step

    def wake(self) -> None:
        self.tap(BARE_CLOTH)

    def deal_to_result(self) -> None:
        """Presses Deal, and stops as the result begins to be held."""
        self.tap("deal")
        while not self.table.dealing.is_at_rest:
            self.kiosk.update(0.05)
        self.step()

    def obey(self) -> None:
        """Does what the hand points at, or waits for it to point."""
        if step := self.visitors_host.step:
            self.tap(step.target)
        self.settle()

    def obey_until(self, ask: str = "") -> None:
        """With no instruction named, plays on to the closing card."""
        for _ in range(100):
            step = self.visitors_host.step
            if step and step.ask == ask:
                return
            if isinstance(self.stage.top, Closing):
                assert not ask, f"the visitor was never asked for {ask}"
                return
            self.obey()
        raise AssertionError("the visit goes on for ever")

    def finish(self, *names: str) -> None:
        """Presses each Finish after a pause, since a hasty press is ignored."""
        for name in names:
            self.step()
            self.step(SECOND_TAP_SECONDS)
            self.tap(name)

    def leave_attraction(self) -> None:
        """Go back goes one level at a press."""
        for _ in self.stage.scenes[:]:
            if self.visit.stage.shows_attraction:
                self.tap("strip done")

    def hold_corner(self) -> None:
        self.finger(pygame.FINGERDOWN, CORNER.centre)
        self.step(HOLD_SECONDS)
        self.finger(pygame.FINGERUP, CORNER.centre)

    def enter_pin(self, pin: str) -> None:
        self.tap(*pin, "enter")
        self.step()
