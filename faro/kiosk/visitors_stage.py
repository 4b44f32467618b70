"""One visitor's stage, which keeps the strip in reach in front of whatever scene is open."""

from functools import partial

from faro.content.assets import Assets
from faro.content.cloth import (
    LOW_TABLE_MAP,
    OUT_OF_REACH,
    PORTRAIT,
    PORTRAIT_TABLE_MAP,
    Cloth,
    Rect,
)
from faro.content.kiosk import KioskSetup
from faro.gui.buttons import paint_buttons
from faro.gui.controls import Action, Control, Presses, control_at, group
from faro.gui.inputs import Touch
from faro.gui.picture import Frame
from faro.gui.stage import Scene
from faro.kiosk.fitting import above_strip, strip_of
from faro.kiosk.stage import KioskStage
from faro.kiosk.strip import language_buttons, switch
from faro.store.settings import Settings
from faro.table.explain import Explain
from faro.table.popup import Popup
from faro.table.scene import TableScene

SECOND_TAP_SECONDS = 1.0


class VisitorsStage(KioskStage):
    def __init__(self, assets: Assets, setup: KioskSetup, finish: Action) -> None:
        settings = Settings(language=setup.language, volume=setup.volume, plain_layout=True)
        super().__init__(assets, setup, settings)
        self._finish = finish
        self._presses = Presses()
        self._on_strip: set[str] = set()  # the pointers whose press began there
        self._under_attraction: int | None = None  # how many scenes lie beneath it
        self._shown: Scene | None = None
        self._shown_for = 0.0

    @property
    def has_just_changed(self) -> bool:
        """A tap may then have been meant for what was on the screen before."""
        return self.top is not self._shown or self._shown_for < SECOND_TAP_SECONDS

    def update(self, seconds: float) -> bool:
        self._shown_for = self._shown_for + seconds if self.top is self._shown else 0
        self._shown = self.top
        return super().update(seconds)

    @property
    def down(self) -> float:
        return 1 if self.low_reach else 0.5

    @property
    def reach(self) -> float:
        """On a screen that stands on end, everything is low for everyone."""
        screen = self.screen
        return OUT_OF_REACH * screen.h if self.low_reach or screen == PORTRAIT else super().reach

    @property
    def usual_cloth(self) -> Cloth:
        if self.screen == PORTRAIT:
            return self.fitted(PORTRAIT_TABLE_MAP)
        if self.low_reach:
            return self.fitted(LOW_TABLE_MAP)
        return self._memo("table", (), lambda: above_strip(self.assets.cloth()))

    @property
    def shows_attraction(self) -> bool:
        if self._under_attraction and len(self.scenes) <= self._under_attraction:
            self._under_attraction = None
        return self._under_attraction is not None

    @property
    def room(self) -> Rect:
        whole = super().room
        return whole._replace(h=strip_of(self.screen).y - whole.y)

    def open_attraction(self, opening: Action) -> None:
        beneath = len(self.scenes)
        opening()
        self._under_attraction = beneath

    def own_controls(self) -> list[Control]:
        return [group("strip", strip_of(self.screen), self.words("strip.title"), self.strip())]

    def strip(self) -> list[Control]:
        controls = self._switches()
        if room := self._place("language"):
            controls += language_buttons(self, self.setup.languages, room)
        return controls

    def press(self, control: Control) -> None:
        if control.action and control.name in (own.name for own in self.strip()):
            self.sound("press")
            control.action()
        else:
            super().press(control)

    def touch(self, touch: Touch) -> None:
        buttons = self.strip()
        if touch.act == "press":
            self._on_strip.discard(touch.pointer)
            if control_at(buttons, touch.point):
                self._on_strip.add(touch.pointer)
        if touch.pointer not in self._on_strip:
            super().touch(touch)
            return
        if touch.act in ("release", "cancel"):
            self._on_strip.discard(touch.pointer)
        if pressed := self._presses.handle(touch, buttons):
            self._presses.hovering = None  # leaves none lit
            self.press(pressed)

    def scenery(self) -> Frame:
        frame = super().scenery()
        frame.items.extend(paint_buttons(self.strip(), self._presses))
        return frame

    def _place(self, control: str) -> Rect | None:
        """The map lays out the strip on every screen, so that nothing on it shifts."""
        zone = self.cloth.controls.get(control)
        return zone.bounds if zone else None

    def _switches(self) -> list[Control]:
        now, switches = self.settings, []

        def offer(control: str, sign: str, action: Action | None, lit: bool = False) -> None:
            if rect := self._place(control):
                switches.append(switch(self.words, f"strip {control}", rect, sign, action, lit))

        offer("reach", "raise" if self.low_reach else "lower", self._switch_reach)
        larger, still, muted = now.larger_text, now.reduced_motion, not now.volume
        offer("text-size", "larger", partial(self.change, larger_text=not larger), larger)
        stark = now.high_contrast
        offer("contrast", "contrast", partial(self.change, high_contrast=not stark), stark)
        offer("motion", "still", partial(self.change, reduced_motion=not still), still)
        if volume := self.setup.volume:
            offer("sound", "mute", partial(self.change, volume=volume * muted), muted)
        if self.shows_attraction:
            offer("done", "leave", self._go_back)
        elif not self._card_offers_finish:
            offer("done", "finish", self._finish)
        return switches

    @property
    def _card_offers_finish(self) -> bool:
        """The strip then has none, so that one press too many on Go back ends no visit."""
        return any(b.name == "finish" for scene in self.scenes[1:] for b in scene.controls())

    def _switch_reach(self) -> None:
        if isinstance(self.top, Popup | Explain):
            self.close(self.top)  # it lies beside something that is about to move
        self.top.let_go()
        self.low_reach = not self.low_reach

    def _go_back(self) -> None:
        """One level. A table's own way back would only open its menu."""
        if isinstance(self.top, TableScene):
            self.close(self.top)
        else:
            self.top.back()
