"""The arithmetic of movement."""

from math import pi, sin

from faro.content.cloth import Point, Rect


def part(progress: float, start: float, end: float) -> float:
    """How far along one stretch of a longer movement is, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arc(progress: float) -> float:
    """Rises from 0 to 1 and falls back."""
    return sin(pi * progress)


def between(start: Point, end: Point, progress: float) -> Point:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress


def slid(start: Rect, end: Rect, progress: float) -> Rect:
    return Rect(*(a + (b - a) * progress for a, b in zip(start, end, strict=True)))


def toward(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
