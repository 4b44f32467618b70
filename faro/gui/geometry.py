"""Finding room among rectangles."""

from collections.abc import Iterable, Sequence
from math import ceil

from faro.content.cloth import Rect

FINGER = 44


def for_a_finger(rect: Rect) -> Rect:
    """Grown about its middle, if it is too small to press."""
    return Rect.around(rect.centre, max(rect.w, FINGER), max(rect.h, FINGER))


def overlap(a: Rect, b: Rect) -> float:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return max(across, 0) * max(down, 0)


def clearest(rooms: Iterable[Rect], things: Sequence[Rect]) -> Rect:
    """The first of the rooms that hide least of the things."""
    return min(rooms, key=lambda room: sum(overlap(room, thing) for thing in things))


def enclosing(rects: Sequence[Rect]) -> Rect:
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(left, top, max(r.right for r in rects) - left, max(r.bottom for r in rects) - top)


def row(rect: Rect, count: int, gap: float = 16) -> list[Rect]:
    width = (rect.w - gap * (count - 1)) / max(count, 1)
    return [Rect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def column(rect: Rect, count: int, gap: float = 16) -> list[Rect]:
    height = (rect.h - gap * (count - 1)) / max(count, 1)
    return [Rect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def grid(rect: Rect, count: int, narrowest: float, gap: float = 16) -> list[Rect]:
    """One row if the cells then have that width, and otherwise as few as will do."""
    lines = ceil(count / max(1, (rect.w + gap) // (narrowest + gap)))
    across = ceil(count / max(lines, 1))
    return [
        cell
        for at, line in enumerate(column(rect, lines, gap))
        for cell in row(line, min(across, count - at * across), gap)
    ]
