"""The strip along the bottom edge: where its parts lie, and those that the attract loop shares."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.stage.buttons import Button, button_at, row
from faro.stage.stage import Stage

LABEL_SIZE = 23
# Where the strip's parts lie under an attraction. At the table, the map says where.
UNDER_AN_ATTRACTION = {
    name: Rect(left, 1024, width, 52)
    for name, left, width in (
        ("reach", 12, 204),
        ("language", 230, 620),
        ("text-size", 864, 176),
        ("motion", 1046, 176),
        ("sound", 1228, 140),
        ("done", 1744, 164),
    )
}
_LANGUAGE, _LOWER = "language ", "lower"
_LETTER_WIDTH, _FEWEST_LETTERS = 12.5, 5  # at the smallest size, with its share of the margins


def language_buttons(
    stage: Stage, codes: Sequence[str], room: Rect, size: float = LABEL_SIZE
) -> list[Button]:
    if len(codes) < 2:
        return []
    return [
        Button(
            _LANGUAGE + code,
            cell,
            _fitting_name(stage.props.words(code), cell),
            partial(stage.change, language=code),
            chosen=code == stage.settings.language,
            size=size,
        )
        for code, cell in zip(codes, row(room, len(codes), 6), strict=True)
    ]


def lower_button(words: Words, rect: Rect) -> Button:
    """For the attract loop, where the kiosk takes every press before a button can."""
    return Button(_LOWER, rect, words("strip.lower"), lambda: None, "brass", size=LABEL_SIZE)


def asks_for_low_reach(buttons: Sequence[Button], point: Point) -> bool:
    return any(button.name == _LOWER and button.rect.holds(point) for button in buttons)


def language_at(buttons: Sequence[Button], point: Point) -> str | None:
    name = button.name if (button := button_at(buttons, point)) else ""
    return name.removeprefix(_LANGUAGE) if name.startswith(_LANGUAGE) else None


def _fitting_name(words: Words, cell: Rect) -> str:
    """A curator may add so many languages that their names must be cut short."""
    letters = int(cell.w / _LETTER_WIDTH)
    if len(words.name) <= letters:
        return words.name
    return f"{words.name[: letters - 1]}." if letters >= _FEWEST_LETTERS else words.code.upper()
