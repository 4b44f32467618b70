"""The keyboard's focus, which lets keys reach whatever a finger can."""

from collections.abc import Mapping, Sequence

from faro.content.cloth import Point, Rect
from faro.gui.picture import Item, Shape

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEPS = {"next": 1, "previous": -1}
_SIDEWAYS_COST = 3


def stepped(rounds: Sequence[Sequence[str]], name: str | None, key: str) -> str | None:
    """In the order of reading. Up and Down go round inside a stop that has several places."""
    at = next((at for at, names in enumerate(rounds) if name in names), None)
    if at is None or name is None:
        return rounds[0][0] if rounds else None
    step, here = STEPS.get(key) or sum(DIRECTIONS[key]), rounds[at]
    if key in ("up", "down") and len(here) > 1:
        return here[(here.index(name) + step) % len(here)]
    return rounds[(at + step) % len(rounds)][0]


def moved(targets: Mapping[str, Rect], name: str | None, key: str) -> str | None:
    """Where an arrow moves the focus. The first key only brings the focus into sight."""
    names = list(targets)
    if name is None or name not in targets:
        return names[0] if names else None
    here = targets[name].centre
    costs = {other: _cost(here, targets[other], DIRECTIONS[key]) for other in names}
    ahead = {other: cost for other, cost in costs.items() if cost is not None}
    return min(ahead, key=ahead.__getitem__, default=name)


def ring(rect: Rect, weight: float = 1) -> list[Item]:
    """Light inside dark, so that it shows on paper and on cloth alike."""
    return [
        Shape("box", rect.grown(9 * weight), "shadow", 9 * weight, 12 * weight),
        Shape("box", rect.grown(7 * weight), "highlight", 5 * weight - 1, 10 * weight),
    ]


def _cost(here: Point, there: Rect, direction: tuple[int, int]) -> float | None:
    dx, dy = there.centre[0] - here[0], there.centre[1] - here[1]
    along = dx * direction[0] + dy * direction[1]
    aside = abs(dy) - there.h / 4 if direction[0] else abs(dx) - there.w / 4
    return along + _SIDEWAYS_COST * max(aside, 0) if along > 8 else None
