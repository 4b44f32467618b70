"""The stack of scenes, with what they share: the settings, the words and the sounds to play."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from faro.content.cloth import Point, Rect
from faro.content.library import Library
from faro.stage import focus
from faro.stage.inputs import KEYS, MOUSE, Input, Key, Touch
from faro.stage.picture import Backdrop, Frame, Item
from faro.stage.props import Props
from faro.stage.scene import Scene
from faro.store.settings import Settings

LARGER_TEXT = 1.25


class Stage:
    a_tap_bets = True  # on a place, with an empty hand

    def __init__(
        self,
        props: Props,
        settings: Settings,
        keep: Callable[[dict[str, object]], None] = lambda changes: None,
    ) -> None:
        self.props = props
        self.settings = settings
        self.words = props.words(settings.language)
        self.scenes: list[Scene] = []
        self.finished = False
        self.focused: str | None = None
        self._keep = keep
        self._sounds: list[str] = []
        self._mouse: Point | None = None

    @property
    def library(self) -> Library:
        return self.props.library

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Replaces every scene."""
        self.scenes = []
        self.open(scene)

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.top.let_go()
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
        """Closes a scene and any in front of it. The last scene stays."""
        if scene in self.scenes[1:]:
            del self.scenes[self.scenes.index(scene) :]

    def quit(self) -> None:
        self.finished = True

    def close_requested(self) -> None:
        self.quit()

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self.words = self.props.words(self.settings.language)
        self._keep(settings)

    def sound(self, name: str) -> None:
        self._sounds.append(name)

    def drain_sounds(self) -> list[str]:
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))

    def handle(self, given: Input) -> None:
        if isinstance(given, Key):
            self._key(given.name)
            return
        self._mouse = given.point if given.pointer == MOUSE else None
        if given.act == "press":
            self.focused = None
        self.touch(given)

    def targets(self) -> dict[str, Rect]:
        return self.top.targets()

    def touch(self, touch: Touch) -> None:
        self.top.touch(touch)

    def update(self, seconds: float) -> bool:
        top = self.top
        return top.update(seconds) or top is not self.top

    def frame(self) -> Frame:
        frame = self.scenery()
        if self.focused and (rect := self.targets().get(self.focused)):
            frame.items.extend(focus.ring(rect))
        return frame._replace(invites=self._mouse is not None and self.top.invites(self._mouse))

    def scenery(self) -> Frame:
        """The frame without the focus ring."""
        items: list[Item] = []
        backdrop = None
        for scene in reversed(self.scenes):
            items[:0] = scene.picture()
            if backdrop := scene.backdrop():
                break
        scale = LARGER_TEXT if self.settings.larger_text else 1
        return Frame(backdrop or Backdrop(()), items, scale, self.top.number)

    def _key(self, name: str) -> None:
        scene = self.top
        targets = self.targets()
        if name == "enter" and self.focused in targets:
            point = targets[self.focused].centre
            self.touch(Touch("press", KEYS, point))
            self.touch(Touch("release", KEYS, point))
            if self.focused not in (now := self.targets()):
                self.focused = next(iter(now), self.focused)
        elif scene.key(name):
            return
        elif name == "back":
            scene.back()
        elif name == "enter" or name in focus.DIRECTIONS or name in focus.STEPS:
            self.focused = focus.moved(targets, self.focused, name)
            if self.focused:
                self.touch(Touch("move", KEYS, targets[self.focused].centre))
