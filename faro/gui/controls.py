"""The tree of all that can be pressed, which the pointer, the keys and the tests all read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from faro.content.cloth import Point, Rect
from faro.gui.inputs import Touch

Action = Callable[[], object]
Look = Literal["ivory", "red", "dark", "brass", "bare"]
# A press and a release work the first three. The scene follows the pointer over the others itself.
Role = Literal["button", "option", "switch", "draggable", "target", "slider", "region", "group"]
PRESSED: tuple[Role, ...] = ("button", "option", "switch")


class Control(NamedTuple):
    name: str  # tells it from every other on the screen
    rect: Rect
    label: str
    action: Action | None  # None dims it
    look: Look = "ivory"  # a bare control is only an area, and its scene paints it
    role: Role = "button"
    chosen: bool = False
    is_stop: bool = True  # for the keyboard's focus
    at_once: bool = False  # it acts even while something is being shown, instead of skipping that
    face: str | None = None  # what is printed on it, if not its label
    note: str = ""  # a few plain words under that
    icon: str = ""
    art: str = ""
    size: float = 0  # of the type, where the look's own will not do
    children: tuple["Control", ...] = ()
    is_one_stop: bool = False  # a group that Tab passes in one step, and the arrows go round in


def group(name: str, rect: Rect, label: str, children: Iterable[Control]) -> Control:
    return Control(name, rect, label, None, "bare", "group", children=tuple(children))


def group_of(controls: Iterable[Control], name: str | None) -> Control | None:
    return next(
        (c for c in controls if any(leaf.name == name for leaf in leaves(c.children))), None
    )


def rounds(controls: Iterable[Control]) -> list[list[str]]:
    """The names of the keyboard's stops. Those of a group that is one stop share a list."""
    found: list[list[str]] = []
    for control in controls:
        names = [c.name for c in leaves([control]) if c.action and c.is_stop]
        found += [names] if control.is_one_stop and names else [[name] for name in names]
    return found


def starting_at(controls: Sequence[Control], name: str) -> list[Control]:
    """With that one first. A group that is one stop comes along, and keeps its order."""
    around = group_of(controls, name)
    if around and around.is_one_stop:
        at = [child.name for child in around.children].index(name)
        turned = around._replace(children=around.children[at:] + around.children[:at])
        return [turned, *without(controls, around.name)]
    return [*(c for c in leaves(controls) if c.name == name), *without(controls, name)]


def leaves(controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        if control.role == "group":
            yield from leaves(control.children)
        else:
            yield control


def without(controls: Iterable[Control], name: str) -> tuple[Control, ...]:
    return tuple(c._replace(children=without(c.children, name)) for c in controls if c.name != name)


def control_at(controls: Iterable[Control], point: Point) -> Control | None:
    """The topmost there of those that a press works."""
    under = [c for c in leaves(controls) if c.role in PRESSED and c.rect.holds(point)]
    return under[-1] if under else None


class Presses:
    """Each pointer presses for itself, so a palm resting on one button blocks no other."""

    def __init__(self) -> None:
        self.held: dict[str, str] = {}
        self.hovering: Point | None = None

    def handle(self, touch: Touch, controls: Sequence[Control]) -> Control | None:
        """The control that this touch completes a press of."""
        self.hovering = None if touch.is_finger or touch.act == "cancel" else touch.point
        if touch.act in ("move", "other"):
            return None
        under, held = control_at(controls, touch.point), self.held.pop(touch.pointer, None)
        if not (under and under.action):
            return None
        if touch.act == "press":
            self.held[touch.pointer] = under.name
        return under if touch.act == "release" and under.name == held else None

    def forget(self) -> None:
        self.held.clear()
        self.hovering = None
