"""A player's hands: a drag, two taps and the keys all end in the same intents."""

from collections.abc import Collection
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from faro.content.cloth import Point
from faro.gui.inputs import Touch
from faro.table.state.held import Held, control_of, on_cloth, on_rail
from faro.table.state.view import View

_WOBBLE = 14  # a press that strays no farther is still a tap


class LetGo(NamedTuple):
    held: Held
    point: Point
    dragged: bool


class Tap(NamedTuple):
    point: Point


class PickedUp(NamedTuple):
    held: Held


Intent = LetGo | Tap | PickedUp


@dataclass
class Grip:
    held: Held | None
    start: Point
    point: Point
    is_finger: bool
    chosen: bool = False  # it was chosen by an earlier tap, and this press says where it goes
    dragged: bool = False
    may_tap: bool = True  # not if the press was meant to skip a turn


class Hand:
    """Holds no money: nothing reaches the rules until it is let go."""

    def __init__(self) -> None:
        self.grips: dict[str, Grip] = {}
        self.chosen: Held | None = None
        self.hovering: Point | None = None

    def empty(self) -> None:
        self.grips.clear()
        self.chosen = None

    def carry(self, touch: Touch, held: Held) -> None:
        """As if the press had dragged the thing there."""
        self.chosen = None
        self.grips[touch.pointer] = Grip(
            held, touch.point, touch.point, touch.is_finger, dragged=True
        )

    @property
    def carried(self) -> list[tuple[Held, Grip]]:
        """A thing from the rail lifts at once. A stack stays down until it is plainly no tap."""
        return [
            (grip.held, grip)
            for grip in self.grips.values()
            if grip.held and (grip.dragged or grip.chosen or control_of(grip.held))
        ]

    @property
    def aim(self) -> tuple[Held, Point] | None:
        """What would be let go next, and where, for the preview."""
        if carried := self.carried:
            return carried[-1][0], carried[-1][1].point
        return (self.chosen, self.hovering) if self.chosen and self.hovering else None

    def touch(
        self, touch: Touch, view: View, offered: Collection[str], lifts_stacks: bool
    ) -> Intent | None:
        self.hovering = None if touch.is_finger or touch.act == "cancel" else touch.point
        if touch.act == "press":
            return self._press(touch, view, offered, lifts_stacks)
        grip = self.grips.get(touch.pointer)
        if not grip or touch.act == "other":
            return None
        grip.point = touch.point
        grip.dragged = grip.dragged or dist(grip.start, touch.point) > _WOBBLE
        if touch.act == "move":
            return None
        del self.grips[touch.pointer]
        return self._release(grip) if touch.act == "release" else None

    def _press(
        self, touch: Touch, view: View, offered: Collection[str], lifts_stacks: bool
    ) -> Intent | None:
        point = touch.point
        held = on_rail(view, point, offered)
        chosen = held is None and self.chosen is not None
        if not held:
            held = self.chosen or (on_cloth(view, point) if lifts_stacks else None)
        self.grips[touch.pointer] = Grip(held, point, point, touch.is_finger, chosen)
        return PickedUp(held) if held and not chosen else None

    def _release(self, grip: Grip) -> Intent | None:
        if grip.chosen and grip.held != self.chosen:
            return None  # another finger has already put it down
        if grip.held and (grip.dragged or grip.chosen):
            self.chosen = None
            return LetGo(grip.held, grip.point, grip.dragged and not grip.chosen)
        if control_of(grip.held):
            self.chosen = None if grip.held == self.chosen else grip.held
            return None
        return None if grip.dragged or not grip.may_tap else Tap(grip.point)
