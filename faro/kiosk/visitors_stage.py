"""One visitor's stage, which keeps the strip in reach in front of whatever scene is open."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import LOW_REACH_MAP, VISITORS_MAP, Cloth, Rect
from faro.content.kiosk import KioskSetup
from faro.kiosk import reaching, strip
from faro.kiosk.reduction import EDGE, reduced, reduced_rect, unreduced
from faro.stage.buttons import Action, Button, Presses, button_at
from faro.stage.geometry import overlap
from faro.stage.inputs import Input, Key, Touch
from faro.stage.picture import Frame, Sprite
from faro.stage.props import Props
from faro.stage.scene import Scene
from faro.stage.stage import Stage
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
        """An attraction wants the whole screen, so it is shown reduced, above the strip."""
        beneath = len(self.scenes)
        opening(self)
        self._under_attraction = beneath

    def buttons(self) -> list[Button]:
        places = {name: zone.bounds for name, zone in self.cloth.controls.items()}
        if self.shows_attraction:
            places = dict(strip.UNDER_AN_ATTRACTION)
        if self._is_reaching:
            places = {n: r for n, r in places.items() if not overlap(r, reaching.ROOM)}
        elif self.low_reach and self.shows_attraction and self._too_high():
            places["higher"] = reaching.KEYS
        buttons = [
            Button(
                f"strip {name}",
                places[name],
                self.words(f"strip.{label}"),
                action,
                "red" if label == "leave" else "brass",
                size=strip.LABEL_SIZE,
            )
            for name, (label, action) in self._switches().items()
            if name in places
        ]
        if room := places.get("language"):
            buttons += strip.language_buttons(self, self._setup.languages, room)
        return buttons

    def targets(self) -> dict[str, Rect]:
        return self._scenes_targets() | {button.name: button.rect for button in self.buttons()}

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
            frame.items.append(Sprite("art/rail.jpg", EDGE))
        frame.items.extend(self._presses.paint([*self.buttons(), *keys]))
        if keys:
            frame.items.extend(reaching.explained(self.words, keys))
        return frame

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
        self.focused = self._too_high()

    def _switches(self) -> dict[str, tuple[str, Action]]:
        """Each says what it will do, so that no state is told by colour."""
        now, change = self.settings, self.change
        switches: dict[str, tuple[str, Action]] = {
            "reach": ("raise" if self.low_reach else "lower", self._switch_reach),
            "higher": ("higher", self._reach_higher),
            "text-size": (
                "smaller" if now.larger_text else "larger",
                partial(change, larger_text=not now.larger_text),
            ),
            "motion": (
                "moving" if now.reduced_motion else "still",
                partial(change, reduced_motion=not now.reduced_motion),
            ),
            "done": ("leave", self._leave) if self.shows_attraction else ("finish", self._finish),
        }
        if self._setup.volume:
            switches["sound"] = (
                "mute" if now.volume else "unmute",
                partial(change, volume=0 if now.volume else self._setup.volume),
            )
        return switches

    def _switch_reach(self) -> None:
        if isinstance(self.top, Popup):  # it lies beside a stack that is about to move
            self.close(self.top)
        self.top.let_go()
        self.low_reach = not self.low_reach

    def _leave(self) -> None:
        assert self._under_attraction
        self.close(self.scenes[self._under_attraction])
