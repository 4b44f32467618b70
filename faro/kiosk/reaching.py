"""The arrows with which a seated visitor presses what an attraction has put too high."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist

from faro.content.cloth import HEIGHT, Rect
from faro.content.words import Words
from faro.stage import inks
from faro.stage.buttons import Button, row
from faro.stage.focus import DIRECTIONS
from faro.stage.picture import SCREEN, Item, Stroke, text

REACH = 0.6 * HEIGHT  # all below this line is in reach
ROOM = Rect(864, 1020, 866, 60)  # on the strip, where three switches make way
KEYS = Rect(1382, 1024, 348, 52)
_EXPLANATION = Rect(ROOM.x, KEYS.y, KEYS.x - ROOM.x - 14, KEYS.h)


def out_of_reach(targets: Mapping[str, Rect]) -> str | None:
    """Of the targets that are too high, the one from which the others are soonest reached."""
    high = (name for name, rect in targets.items() if rect.centre[1] < REACH)
    return min(high, key=lambda name: dist(targets[name].centre, SCREEN.centre), default=None)


def arrow_keys(words: Words, send: Callable[[str], None]) -> list[Button]:
    labels = dict.fromkeys(("left", "up", "down", "right"), "") | {"enter": words("strip.ok")}
    return [
        Button(f"key {key}", cell, label, partial(send, key), "dark", size=24)
        for (key, label), cell in zip(labels.items(), row(KEYS, len(labels), 6), strict=True)
    ]


def explained(words: Words, keys: Sequence[Button]) -> list[Item]:
    """The arrows are drawn, since the fonts have none."""
    items: list[Item] = [text(_EXPLANATION, words("strip.arrows"), inks.LABEL, "right")]
    for key in keys:
        if direction := DIRECTIONS.get(key.name.removeprefix("key ")):
            (x, y), (dx, dy) = key.rect.centre, direction
            wings = [(x - 6 * dx + side * dy, y - 6 * dy + side * dx) for side in (-12, 12)]
            items.append(Stroke((wings[0], (x + 7 * dx, y + 7 * dy), wings[1]), inks.GOLD, 5))
    return items
