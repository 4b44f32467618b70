"""The arrows with which a seated visitor presses what an attraction has put too high."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist

from faro.content.cloth import LOW_REACH, Rect
from faro.content.words import Words
from faro.gui.controls import Control, leaves
from faro.gui.geometry import row
from faro.gui.picture import SCREEN

ROOM = Rect(864, 1020, 866, 60)  # on the strip, where the switches make way
KEYS = Rect(1382, 1024, 348, 52)
EXPLANATION = Rect(ROOM.x, KEYS.y, KEYS.x - ROOM.x - 14, KEYS.h)


def out_of_reach(controls: Iterable[Control]) -> str | None:
    """Of the stops that are too high, the one from which the others are soonest reached."""
    high = [c for c in leaves(controls) if c.action and c.is_stop and c.rect.centre[1] < LOW_REACH]
    return min(high, key=lambda c: dist(c.rect.centre, SCREEN.centre)).name if high else None


def arrow_keys(words: Words, send: Callable[[str], None]) -> list[Control]:
    keys = ("left", "up", "down", "right", "enter")
    *arrows, enter = (
        Control(f"key {key}", cell, "", partial(send, key), "dark", is_stop=False, size=24)
        for key, cell in zip(keys, row(KEYS, len(keys), 6), strict=True)
    )
    return [
        *(
            a._replace(label=words(f"strip.arrow.{k}"), face="", icon=k)
            for a, k in zip(arrows, keys, strict=False)
        ),
        enter._replace(label=words("strip.ok")),
    ]
