"""Turning SDL's key events into keys that mean the same on every layout."""

import sys

import pygame

from faro.gui.inputs import Key

FULL_SCREEN = "full screen"
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.12
_NAMED = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_TAB: "next",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "enter",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "erase",
    pygame.K_F1: "?",
    pygame.K_F11: FULL_SCREEN,
    # The rest are for an audio keypad. SDL numbers a key without a letter by where it lies.
    **{pygame.K_F2 + at: f"f{at + 2}" for at in range(11) if at + 2 != 11},
    **{pygame.K_F13 + at: f"f{at + 13}" for at in range(12)},
    pygame.K_F13 + 24: "volume_up",
    pygame.K_F13 + 25: "volume_down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_INSERT: "insert",
    pygame.K_DELETE: "delete",
    pygame.K_PAGEUP: "page_up",
    pygame.K_PAGEDOWN: "page_down",
    pygame.K_KP_PLUS: "plus",
    pygame.K_KP_MINUS: "minus",
    pygame.K_KP_MULTIPLY: "star",
    pygame.K_KP_DIVIDE: "slash",
}
_KEYPAD = {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}
_KEYPAD_ARROWS = {"8": "up", "2": "down", "4": "left", "6": "right"}
_MOVES = (*_KEYPAD_ARROWS.values(), "next", "previous")
# By where the keys lie. French and Czech have accents in the digits' row, unless shifted.
_TOP_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_US_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_LATIN = range(0x21, 0x250)


class Keyboard:
    """Only a key that moves the focus repeats. pygame's own repeat would deal turn after turn."""

    def __init__(self) -> None:
        self._held: tuple[int, Key, float] | None = None

    def read(self, event: pygame.Event, now: float) -> list[Key]:
        key = key_of(event)
        self._held = (event.key, key, now + REPEAT_AFTER) if key and key.name in _MOVES else None
        return [key] if key else []

    def repeats(self, now: float) -> list[Key]:
        if not self._held or now < self._held[2]:
            return []
        code, key, _ = self._held
        is_down = pygame.key.get_pressed()[code]
        self._held = (code, key, now + REPEAT_EVERY) if is_down else None
        return [Key(key.name, repeated=True)] if is_down else []


def key_of(event: pygame.Event) -> Key | None:
    mods, place = getattr(event, "mod", 0), getattr(event, "scancode", 0)
    if getattr(event, "unicode", "") == "?":  # which some layouts reach with AltGr
        return Key("?")
    if digit := _KEYPAD.get(event.key):
        types = mods & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no Num Lock
        name = digit if types else _KEYPAD_ARROWS.get(digit, digit)
    elif event.key in _NAMED:
        shifted_tab = event.key == pygame.K_TAB and mods & pygame.KMOD_SHIFT
        name = "previous" if shifted_tab else _NAMED[event.key]
    elif event.key in _LATIN:
        name = _TOP_ROW.get(place) or chr(event.key)
    else:  # another alphabet, whose keys also bear the US letters
        name = _TOP_ROW.get(place) or _US_LETTERS.get(place, "")
    if mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE):
        return _chord(name, mods)
    return Key(name, digit or (name if name in _TOP_ROW.values() else "")) if name else None


def _chord(name: str, mods: int) -> Key | None:
    """All but these belong to the system."""
    ctrl, alt, cmd = (bool(mods & m) for m in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI))
    if (name == "enter" and alt and not ctrl) or (name == "f" and ctrl and cmd):
        return Key(FULL_SCREEN)
    undoes = name == "z" and ctrl != cmd and not (alt or mods & pygame.KMOD_SHIFT)
    return Key("z") if undoes else None
