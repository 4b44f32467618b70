"""The strip's buttons, which the attract loop shares. All are dark, and what is on is lit."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui.controls import Action, Control, Role
from faro.gui.geometry import row
from faro.gui.stage import Stage

LOWER, LANGUAGE = "lower", "language "  # the names that a waking touch is heeded on
_SIZE, _MANY_LANGUAGES = 21, 8
_STATELESS = ("lower", "raise", "finish", "leave")
_LETTER_WIDTH, _FEWEST_LETTERS = 12.5, 5  # at the smallest size, with its share of the margins


def switch(
    words: Words, name: str, rect: Rect, sign: str, action: Action | None, lit: bool = False
) -> Control:
    """`sign` names both its icon and its message under `strip`."""
    label = words(f"strip.{sign}")
    role: Role = "button" if sign in _STATELESS else "switch"
    return Control(name, rect, label, action, "dark", role, lit, icon=sign, size=_SIZE)


def lower_switch(words: Words, rect: Rect) -> Control:
    """For the attract loop, where the kiosk takes every press before a button can."""
    return switch(words, LOWER, rect, "lower", lambda: None)


def language_buttons(
    stage: Stage, codes: Sequence[str], room: Rect, size: float = _SIZE
) -> list[Control]:
    buttons, gap = [], 6 if len(codes) <= _MANY_LANGUAGES else 2
    for code, cell in zip(codes, row(room, len(codes), gap), strict=True):
        words, choose = stage.assets.words(code), partial(stage.change, language=code)
        button = Control(LANGUAGE + code, cell, words.name, choose, "dark", "option", size=size)
        buttons.append(button._replace(chosen=code == stage.words.code, face=_fitting(words, cell)))
    return buttons if len(codes) > 1 else []


def _fitting(words: Words, cell: Rect) -> str:
    """A curator may add so many languages that their names must be cut short."""
    letters = int(cell.w / _LETTER_WIDTH)
    if len(words.name) <= letters:
        return words.name
    return f"{words.name[: letters - 1]}." if letters >= _FEWEST_LETTERS else words.code.upper()
