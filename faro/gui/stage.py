"""The stack of scenes, and what each scene offers it."""

from itertools import count
from math import inf
from typing import Any, NamedTuple

from msgspec.structs import replace

from faro.content.assets import Assets
from faro.content.cloth import HEIGHT, LANDSCAPE, WIDTH, Cloth, Point, Rect
from faro.content.library import Library
from faro.content.words import Words
from faro.gui import focus
from faro.gui.buttons import paint_buttons
from faro.gui.controls import Control, Presses, control_at, leaves, rounds
from faro.gui.inputs import KEYS, MOUSE, Input, Key, Touch
from faro.gui.localising import with_local_money
from faro.gui.picture import Backdrop, Frame, Item
from faro.gui.spoken import Said, read_off
from faro.gui.theme import LAMPLIGHT, Theme
from faro.store.settings import Settings

LARGER_TEXT = 1.25
_NUMBERS = count(1)


class Ambience(NamedTuple):
    """What is heard under the effects: a house's room tone, and music."""

    house: str
    is_hushed: bool = False


class Scene:
    room_tone: str | None = None  # a house's key, or "" for the usual; None keeps that beneath

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.presses = Presses()
        self.number = next(_NUMBERS)

    @property
    def words(self) -> Words:
        return self.stage.words

    def backdrop(self) -> Backdrop | None:
        """None for a scene that lies over the one beneath it."""
        return None

    def is_hushed(self) -> bool:
        """Whether its room holds its breath."""
        return False

    def is_telling(self) -> bool:
        """Whether something is being shown that the narrator should not talk across."""
        return False

    def paint(self) -> list[Item]:
        return []

    def controls(self) -> list[Control]:
        """The keyboard's focus starts on the first."""
        return []

    def picture(self) -> list[Item]:
        return [*self.paint(), *paint_buttons(leaves(self.controls()), self.presses)]

    def spoken(self) -> list[Said]:
        """All that it has to tell just now. The narrator says whatever is new in it."""
        return read_off(self.picture(), self.controls())

    def invites(self, point: Point) -> bool:
        """Whether there is something here to press or to pick up."""
        control = control_at(self.controls(), point)
        return bool(control and control.action)

    def touch(self, touch: Touch) -> None:
        if control := self.presses.handle(touch, self.controls()):
            self.press(control)

    def press(self, control: Control) -> None:
        if control.action:
            self.stage.sound("press")
            control.action()

    def key(self, name: str) -> bool:
        """Whether the scene took the key for itself."""
        return False

    def back(self) -> None:
        self.stage.close(self)

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether the picture has changed."""
        return False

    def let_go(self) -> None:
        """Another scene has come in front, so no press here will ever be released."""
        self.presses.forget()


class Stage:
    """It also holds what the scenes share: the settings, the words and the sounds to play."""

    is_touch_screen = True

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.assets, self.settings = assets, settings
        self.words = assets.words(settings.language)
        self.theme = LAMPLIGHT
        self.shape = HEIGHT / WIDTH  # the window's height over its width
        self.scenes: list[Scene] = []
        self.finished = False
        self.focused: str | None = None
        self.is_narrated = False
        self._said: list[str] = []
        self._sounds: list[str] = []
        self._mouse: Point | None = None

    @property
    def library(self) -> Library:
        return self.assets.library

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def down(self) -> float:
        """In a window with height to spare, 1 sets the design on the bottom edge."""
        return 0.5

    @property
    def screen(self) -> Rect:
        """The design, which only the kiosk stands on end."""
        return LANDSCAPE

    @property
    def reach(self) -> float:
        """Whatever has to be pressed must lie below this."""
        return -inf

    @property
    def usual_cloth(self) -> Cloth:
        """The table of a mode that names none of its own."""
        return self.assets.cloth()

    @property
    def room(self) -> Rect:
        """What a page may fill: the design, with whatever the window has above and below it."""
        screen = self.screen
        height = max(screen.h, screen.w * self.shape)
        return Rect(0, (screen.h - height) * self.down, screen.w, height)

    @property
    def text_scale(self) -> float:
        return LARGER_TEXT if self.settings.larger_text else 1

    def show(self, scene: Scene, keeping: int = 0) -> None:
        """Replaces every scene but the lowest so many."""
        del self.scenes[keeping:]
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

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self.words = self.assets.words(self.settings.language)

    def sound(self, name: str) -> None:
        self._sounds.append(name)

    def drain_sounds(self) -> list[str]:
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))

    def say(self, *lines: str) -> None:
        """For words that are only spoken."""
        if self.is_narrated:
            self._said += lines

    def drain_said(self) -> list[str]:
        said, self._said = self._said, []
        return said

    def ambience(self) -> Ambience | None:
        """That of the topmost scene that has a room tone."""
        for scene in reversed(self.scenes):
            if scene.room_tone is not None:
                return Ambience(scene.room_tone, scene.is_hushed())
        return None

    def controls(self) -> list[Control]:
        return [*self.top.controls(), *self.own_controls()]

    def own_controls(self) -> list[Control]:
        """Those that stay, whatever the scene."""
        return []

    def stops(self) -> dict[str, Control]:
        """Where the keyboard's focus can be."""
        return {c.name: c for c in leaves(self.controls()) if c.action and c.is_stop}

    def targets(self) -> dict[str, Rect]:
        return {name: control.rect for name, control in self.stops().items()}

    def focus_on(self, name: str | None) -> None:
        self.focused = name
        if name:
            self.touch(Touch("move", KEYS, self.targets()[name].centre))

    def handle(self, given: Input) -> None:
        if isinstance(given, Key):
            self._key(given.name)
            return
        self._mouse = given.point if given.pointer == MOUSE else None
        if given.act == "press":
            self.focused = None
        self.touch(given)

    def touch(self, touch: Touch) -> None:
        self.top.touch(touch)

    def press(self, control: Control) -> None:
        self.top.press(control)

    def update(self, seconds: float) -> bool:
        top = self.top
        return top.update(seconds) or top is not self.top

    def frame(self) -> Frame:
        frame = self.scenery()
        if self.focused and (rect := self.targets().get(self.focused)):
            frame.items.extend(focus.ring(rect, frame.theme.ring))
        invites = self._mouse is not None and self.top.invites(self._mouse)
        return frame._replace(items=with_local_money(frame.items, self.words), invites=invites)

    def scenery(self) -> Frame:
        """The frame without the focus ring."""
        items: list[Item] = []
        backdrop = None
        for scene in reversed(self.scenes):
            items[:0] = scene.picture()
            if backdrop := scene.backdrop():
                break
        theme = self._theme_in_use().with_fonts(self.words.writing.fonts, self.assets.fonts)
        backdrop, top = backdrop or Backdrop(()), self.top.number
        return Frame(backdrop, items, self.text_scale, top, self.down, theme, screen=self.screen)

    def _theme_in_use(self) -> Theme:
        if not self.settings.high_contrast:
            return self.theme
        from faro.gui.high_contrast import HIGH_CONTRAST  # which brings its fonts with it

        return HIGH_CONTRAST

    def _key(self, name: str) -> None:
        if name == "enter" and (control := self.stops().get(self.focused or "")):
            self.press(control)
            if self.focused not in (now := self.stops()):
                self.focused = next(iter(now), self.focused)
        elif self.top.key(name):
            return
        elif name == "back":
            self.top.back()
        elif name == "enter" or name in focus.DIRECTIONS or name in focus.STEPS:
            # A listener cannot tell what lies where, so the arrows then go in order too.
            if name in focus.STEPS or self.is_narrated:
                self.focus_on(focus.stepped(rounds(self.controls()), self.focused, name))
            else:
                self.focus_on(focus.moved(self.targets(), self.focused, name))


def tap(scene: Scene, point: Point) -> None:
    """The action of a control that the scene works by following the pointer."""
    scene.touch(Touch("press", KEYS, point))
    scene.touch(Touch("release", KEYS, point))
