"""Buttons: how they look, and how a press and a release on one become its action."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from faro.content.cloth import Point, Rect
from faro.stage import inks
from faro.stage.inputs import Touch
from faro.stage.picture import Item, Run, Shape, Sprite, Style, art, text

Action = Callable[[], object]
Look = Literal["ivory", "red", "dark", "brass", "bare"]
_LETTERING: dict[Look, Style] = {
    "ivory": Style("display", 29, inks.INK),
    "red": Style("display", 36, inks.CREAM, tracking=0.03),
    "dark": Style("display", 25, inks.GOLD),
    "brass": Style("display", 27, inks.INK),
}


class Button(NamedTuple):
    name: str
    rect: Rect
    label: str
    action: Action
    look: Look = "ivory"  # a bare button is only an area, and its scene paints it
    enabled: bool = True
    chosen: bool = False
    art: str = ""
    size: float = 0  # of the label, where the look's own will not do
    note: str = ""  # a few plain words under the label


class Presses:
    """Each pointer presses for itself, so a palm resting on one button blocks no other."""

    def __init__(self) -> None:
        self._held: dict[str, str] = {}
        self._hovering: Point | None = None

    def handle(self, touch: Touch, buttons: Sequence[Button]) -> Button | None:
        """The button that this touch completes a press of."""
        under = button_at(buttons, touch.point)
        self._hovering = None if touch.is_finger or touch.act == "cancel" else touch.point
        if touch.act == "press" and under and under.enabled:
            self._held[touch.pointer] = under.name
        elif touch.act in ("press", "release", "cancel"):
            held = self._held.pop(touch.pointer, None)
            if touch.act == "release" and under and under.enabled and under.name == held:
                return under
        return None

    def forget(self) -> None:
        self._held.clear()
        self._hovering = None

    def paint(self, buttons: Sequence[Button]) -> list[Item]:
        hovered = button_at(buttons, self._hovering) if self._hovering else None
        held = self._held.values()
        return [
            item
            for button in buttons
            if button.look != "bare"
            for item in _paint(
                button._replace(action=_nothing), button is hovered, button.name in held
            )
        ]


def button_at(buttons: Sequence[Button], point: Point) -> Button | None:
    return next((button for button in reversed(buttons) if button.rect.holds(point)), None)


def row(rect: Rect, count: int, gap: float = 16) -> list[Rect]:
    width = (rect.w - gap * (count - 1)) / max(count, 1)
    return [Rect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def column(rect: Rect, count: int, gap: float = 16) -> list[Rect]:
    height = (rect.h - gap * (count - 1)) / max(count, 1)
    return [Rect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def _nothing() -> None:
    """Stands in for a button's action in the cache, which must keep no scene alive."""


@lru_cache(maxsize=96)
def _paint(button: Button, hovered: bool, held: bool) -> list[Item]:
    look = button.look
    if look == "ivory":
        look = "dark" if not button.enabled else "brass" if button.chosen else look
    rect = button.rect.moved(0, 2) if held else button.rect
    light = 0.88 if held else 1.1 if hovered and button.enabled else 1
    style = _LETTERING[look]
    style = style._replace(size=button.size or _LETTERING[button.look].size)
    plate = Sprite(button.art or art(f"button-{look}"), rect, 1 if held else 2, light=light)
    label = text(rect.grown(-min(14, rect.w * 0.07), -5), button.label, style)
    if button.note:
        note = Style("italic", 22, inks.CREAM if look in ("dark", "red") else inks.INK)
        label = label._replace(runs=(*label.runs, Run(button.note, note)))
    items: list[Item] = [plate._replace(plate=True), label]
    if not button.enabled:
        items = [plate._replace(plate=True, light=0.7, shadow=0), label._replace(opacity=0.45)]
    if button.chosen:
        items.append(Shape("box", rect.grown(3), inks.LAMP, 3, 8))
    return items
