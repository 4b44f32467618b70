"""How a control looks: a plate, with its words and perhaps an icon."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from faro.gui.controls import Control, Look, Presses
from faro.gui.icons import icon
from faro.gui.picture import Item, Run, Shape, Sprite, Stroke, Style, Text, art, text

_LETTERING: dict[Look, Style] = {
    "ivory": Style("display", 29, "ink"),
    "red": Style("display", 36, "light", tracking=0.03),
    "dark": Style("display", 25, "gilt"),
    "brass": Style("display", 27, "ink"),
}
_ICON_ROOM, _LEAST_WITH_ICON = 46, 140


def paint_buttons(controls: Iterable[Control], presses: Presses) -> list[Item]:
    point, held = presses.hovering, presses.held.values()
    return [
        item
        for control in controls
        if control.look != "bare"
        # Without its action, since the cache must keep no scene alive.
        for item in _paint(
            (*control[:3], None, *control[4:]),
            bool(control.action),
            bool(point and control.rect.holds(point)),
            control.name in held,
        )
    ]


@lru_cache(maxsize=96)
def _paint(fields: tuple[Any, ...], enabled: bool, hovered: bool, held: bool) -> list[Item]:
    control = Control(*fields)
    look: Look = "brass" if control.chosen else control.look
    look = "dark" if look == "ivory" and not enabled else look
    rect = control.rect.moved(0, 2) if held else control.rect
    light = 0.7 if not enabled else 0.88 if held else 1.1 if hovered else 1
    shadow = 0 if not enabled else 1 if held else 2
    plate = Sprite(control.art or art(f"button-{look}"), rect, shadow, light=light, plate=True)
    style = _LETTERING[look].sized(control.size or _LETTERING[control.look].size)
    face = _face(control._replace(rect=rect), style)
    items: list[Item] = [plate, *(item._replace(opacity=1 if enabled else 0.45) for item in face)]
    ring = Shape("box", rect.grown(3), "highlight", 3, 8)
    return [*items, ring] if control.chosen else items


def _face(control: Control, style: Style) -> list[Stroke | Text]:
    rect, words = control.rect, control.label if control.face is None else control.face
    if not control.icon:
        label = text(rect.grown(-min(14, rect.w * 0.07), -5), words, style)
        size, ink = 26 if rect.h > 100 and rect.w > 300 else 22, style.colour == "ink"
        note = Run(control.note, Style("italic", size, "ink" if ink else "light"))
        return [label._replace(runs=(*label.runs, note)) if control.note else label]
    if not words:
        return [*icon(control.icon, rect.centre, style.colour, 5)]
    room = rect.grown(-8, -4)
    if rect.w < _LEAST_WITH_ICON:
        return [text(room, words, style)]
    beside = room._replace(x=rect.x + _ICON_ROOM, w=room.right - rect.x - _ICON_ROOM)
    sign = icon(control.icon, (beside.x - 19, rect.centre[1]), style.colour)
    return [*sign, text(beside, words, style)]
