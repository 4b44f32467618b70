"""The strip's buttons, which the attract loop shares. All are dark, and what is on is lit."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.kiosk.screens.icons import icon
from faro.stage import inks
from faro.stage.buttons import Action, Button, button_at, row
from faro.stage.picture import Item, Stroke, Style, Text, text
from faro.stage.stage import Stage

_LABEL_SIZE = 21
_ICON_ROOM, _LEAST_WITH_ICON = 46, 140
_LANGUAGE, _LOWER = "language ", "lower"
_LETTER_WIDTH, _FEWEST_LETTERS = 12.5, 5  # at the smallest size, with its share of the margins


class Switch(NamedTuple):
    name: str
    rect: Rect
    sign: str  # names both its icon and its message under `strip`
    action: Action | None  # None dims it
    lit: bool = False

    @property
    def button(self) -> Button:
        """A blank plate, for `face` to be painted on."""
        plate = _plate(self.name, self.rect, self.action or _nothing, self.lit)
        return plate._replace(enabled=self.action is not None)

    def face(self, words: Words) -> list[Item]:
        rect, ink = self.rect, inks.INK if self.lit else inks.GOLD
        room, items = rect.grown(-8, -4), list[Stroke | Text]()
        if rect.w >= _LEAST_WITH_ICON:
            room = room._replace(x=rect.x + _ICON_ROOM, w=room.right - rect.x - _ICON_ROOM)
            items += icon(self.sign, (rect.x + _ICON_ROOM - 19, rect.centre[1]), ink)
        items.append(text(room, words(f"strip.{self.sign}"), Style("display", _LABEL_SIZE, ink)))
        return [item._replace(opacity=1 if self.action else 0.45) for item in items]


def language_buttons(
    stage: Stage, codes: Sequence[str], room: Rect, size: float = _LABEL_SIZE
) -> list[Button]:
    if len(codes) < 2:
        return []
    return [
        _plate(
            _LANGUAGE + code,
            cell,
            partial(stage.change, language=code),
            lit=code == stage.settings.language,
        )._replace(label=_fitting_name(stage.props.words(code), cell), size=size)
        for code, cell in zip(codes, row(room, len(codes), 6), strict=True)
    ]


def lower_switch(rect: Rect) -> Switch:
    """For the attract loop, where the kiosk takes every press before a button can."""
    return Switch(_LOWER, rect, "lower", _nothing)


def asks_for_low_reach(buttons: Sequence[Button], point: Point) -> bool:
    return any(button.name == _LOWER and button.rect.holds(point) for button in buttons)


def language_at(buttons: Sequence[Button], point: Point) -> str | None:
    name = button.name if (button := button_at(buttons, point)) else ""
    return name.removeprefix(_LANGUAGE) if name.startswith(_LANGUAGE) else None


def _plate(name: str, rect: Rect, action: Action, lit: bool) -> Button:
    return Button(name, rect, "", action, "brass" if lit else "dark", chosen=lit)


def _nothing() -> None:
    """The action of a switch that is never pressed."""


def _fitting_name(words: Words, cell: Rect) -> str:
    """A curator may add so many languages that their names must be cut short."""
    letters = int(cell.w / _LETTER_WIDTH)
    if len(words.name) <= letters:
        return words.name
    return f"{words.name[: letters - 1]}." if letters >= _FEWEST_LETTERS else words.code.upper()
