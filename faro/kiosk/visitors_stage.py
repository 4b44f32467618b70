"""One visitor's stage, which keeps the strip in reach in front of whatever scene is open."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import LOW_REACH_MAP, VISITORS_MAP, Cloth, Rect
from faro.content.kiosk import KioskSetup
from faro.kiosk import reaching, strip
from faro.kiosk.reduction import reduced, reduced_rect, unreduced
from faro.stage.buttons import Action, Button, Presses, button_at
from faro.stage.geometry import overlap
from faro.stage.inputs import Input, Key, Touch
from faro.stage.picture import Frame
from faro.stage.props import Props
from faro.stage.scene import Scene
from faro.stage.stage import Stage
from faro.stage.table.scene import TableScene
from faro.stage.table.stack_menu import Popup
from faro.store.settings import Settings

SECOND_TAP_SECONDS = 1.0


class VisitorsStage(Stage):
    def __init__(self, props: Props, setup: KioskSetup, finish: Action) -> None:
        settings = Settings(language=setup.language, volume=setup.volume, plain_layout=True)
        super().__init__(props, settings)
        self.low_reach = False
        self._setup, self._finish = setup, finish
        self._presses = Presses()
        self._on_strip: set[str] = set()  # the pointers whose press began there
        self._under_attraction: int | None = None  # how many scenes lie beneath it
        self._over_table: Scene | None = None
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
    def cloth(self) -> Cloth:
        return self.props.cloth(LOW_REACH_MAP if self.low_reach else VISITORS_MAP)

    @property
    def shows_attraction(self) -> bool:
        if self._under_attraction and len(self.scenes) <= self._under_attraction:
            self._under_attraction = None
        return self._under_attraction is not None

    def open_attraction(self, opening: Callable[[Stage], object]) -> None:
        """An attraction wants the whole screen, so it is shown reduced, above the strip.

        What is opened straight over the visitor's table is about that table, which keeps still.
        """
        beneath, at_table = len(self.scenes), isinstance(self.top, TableScene)
        opening(self)
        if at_table:
            self._over_table = self.top
        else:
            self._under_attraction = beneath

    def buttons(self) -> list[Button]:
        buttons = [switch.button for switch in self._switches()]
        if room := self._place("language"):
            buttons += strip.language_buttons(self, self._setup.languages, room)
        return buttons

    def targets(self) -> dict[str, Rect]:
        on_strip = {button.name: button.rect for button in self.buttons() if button.enabled}
        return self._scenes_targets() | on_strip

    def arrow_keys(self) -> list[Button]:
        if not self._is_reaching:
            return []
        return reaching.arrow_keys(self.words, lambda key: self.handle(Key(key)))

    def handle(self, given: Input) -> None:
        if self._is_reaching and isinstance(given, Touch) and reaching.ROOM.holds(given.point):
            self.touch(given)  # and the focus stays where it is
        else:
            super().handle(given)

    def touch(self, touch: Touch) -> None:
        buttons = [*self.buttons(), *self.arrow_keys()]
        if touch.act == "press":
            self._on_strip.discard(touch.pointer)
            if button_at(buttons, touch.point):
                self._on_strip.add(touch.pointer)
        if touch.pointer not in self._on_strip:
            point = unreduced(touch.point) if self.shows_attraction else touch.point
            super().touch(touch._replace(point=point))
            return
        if touch.act in ("release", "cancel"):
            self._on_strip.discard(touch.pointer)
        if pressed := self._presses.handle(touch, buttons):
            self._presses.handle(touch._replace(act="cancel"), buttons)  # leaves none lit
            self.sound("press")
            pressed.action()

    def scenery(self) -> Frame:
        frame, keys = super().scenery(), self.arrow_keys()
        if self.shows_attraction:
            frame = reduced(frame)
        frame.items.extend(self._presses.paint([*self.buttons(), *keys]))
        for switch in self._switches():
            frame.items.extend(switch.face(self.words))
        if keys:
            frame.items.extend(reaching.explained(self.words, keys))
        return frame._replace(down=1) if self.low_reach else frame

    @property
    def _is_reaching(self) -> bool:
        """The arrows stay for as long as the ring does, which any other press puts away."""
        return self.low_reach and self.shows_attraction and self.focused is not None

    def _scenes_targets(self) -> dict[str, Rect]:
        targets = super().targets()
        if self.shows_attraction:
            return {name: reduced_rect(rect) for name, rect in targets.items()}
        return targets

    def _too_high(self) -> str | None:
        return reaching.out_of_reach(self._scenes_targets())

    def _reach_higher(self) -> None:
        self.low_reach, self.focused = True, self._too_high()

    def _place(self, control: str) -> Rect | None:
        """The map lays out the strip on every screen, so that nothing on it shifts."""
        zone = self.cloth.controls.get(control)
        if not zone or (self._is_reaching and overlap(zone.bounds, reaching.ROOM)):
            return None
        return zone.bounds

    def _switches(self) -> list[strip.Switch]:
        now, switches = self.settings, []

        def offer(control: str, sign: str, action: Action | None, lit: bool = False) -> None:
            if rect := self._place(control):
                name = "higher" if sign == "higher" else control
                switches.append(strip.Switch(f"strip {name}", rect, sign, action, lit))

        if self.shows_attraction:  # which has no low layout
            reach = self._reach_higher if self._too_high() else None
            offer("reach", "higher", reach, self._is_reaching)
        else:
            offer("reach", "raise" if self.low_reach else "lower", self._switch_reach)
        larger, still, muted = now.larger_text, now.reduced_motion, not now.volume
        offer("text-size", "larger", partial(self.change, larger_text=not larger), larger)
        offer("motion", "still", partial(self.change, reduced_motion=not still), still)
        if volume := self._setup.volume:
            offer("sound", "mute", partial(self.change, volume=volume * muted), muted)
        if self.shows_attraction:
            offer("done", "leave", self._go_back)
        elif not self._card_offers_finish:
            offer("done", "finish", self._finish)
        return switches

    @property
    def _card_offers_finish(self) -> bool:
        """The strip then has none, so that one press too many on Go back ends no visit."""
        return any(b.name == "finish" for scene in self.scenes[1:] for b in scene.buttons())

    def _switch_reach(self) -> None:
        if isinstance(self.top, Popup) or self.top is self._over_table:
            self.close(self.top)  # it lies beside something that is about to move
        self.top.let_go()
        self.low_reach = not self.low_reach

    def _go_back(self) -> None:
        """One level. A table's own way back would only open its menu."""
        if isinstance(self.top, TableScene):
            self.close(self.top)
        else:
            self.top.back()
