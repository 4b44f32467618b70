"""Small pieces of SVG, and access to the drawings in the studies folder."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

STUDIES = Path(__file__).parent / "studies"
SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
MARKED_CUT = re.compile(
    r'<path data-cut="(\d+)" fill="none" stroke="(.+?)" stroke-width="(.+?)" d="(.+?)"/>'
)


def study(name: str) -> str:
    """A drawing's elements, without the document around them."""
    text = (STUDIES / f"{name}.svg").read_text(encoding="utf-8")
    return MARKED_CUT.sub(engraved, text[text.index(">") + 1 : text.rindex("</svg>")])


def engraved(path: re.Match[str]) -> str:
    """Taper a marked path's strokes; a count hatches that many lines between its two curves."""
    count, paint, width, data = path.groups()
    curves = [knots(curve.replace("C", "")) for curve in data.split("M")[1:]]
    if int(count):
        curves = np.linspace(curves[0], curves[1], int(count)).tolist()
    return "".join(swelled(traced(curve), float(width), paint) for curve in curves)


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{markup}</g>'


def mirrored(markup: str, width: float) -> str:
    return f'<g transform="matrix(-1 0 0 1 {width} 0)">{markup}</g>'


def fourfold(markup: str, width: float, height: float) -> str:
    """Repeat what is drawn for the top-left corner in all four."""
    top = markup + mirrored(markup, width)
    return f'{top}<g transform="matrix(1 0 0 -1 0 {height})">{top}</g>'


def around(markup: str, count: int, x: float, y: float) -> str:
    return "".join(placed(markup, x, y, turn=360 * i / count) for i in range(count))


def stroke(path: str, width: float, paint: str = "#fff") -> str:
    return f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>'


def dot(x: float, y: float, radius: float, paint: str = "#fff") -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius}" fill="{paint}"/>'


def pip(suit: str, x: float, y: float, size: float, paint: str = "", turn: float = 0) -> str:
    shape = study(f"pips/{SUITS[suit]}")
    if paint:
        shape = re.sub("#[0-9a-f]{6}", paint, shape)
    return placed(placed(shape, -50, -50), x, y, size / 100, turn)


def swelled(points: Sequence[complex], width: float, paint: str = "#fff") -> str:
    """A graver's line through the points: thick in the middle, and tapering to both ends."""
    spine = np.array(points)
    heading = np.gradient(spine)
    swell = np.abs(np.sin(np.linspace(0, np.pi, len(spine)))) ** 0.7
    side = 1j * heading / (np.abs(heading) + 1e-9) * swell * width / 2
    outline = " ".join(f"{p.real:.2f},{p.imag:.2f}" for p in [*spine + side, *(spine - side)[::-1]])
    return f'<path fill="{paint}" d="M{outline}Z"/>'


def knots(curve: str) -> list[complex]:
    return [complex(*map(float, pair.split(","))) for pair in curve.split()]


def traced(chain: Sequence[complex]) -> list[complex]:
    """Points along a chain of cubic curves."""
    points = [chain[0]]
    for i in range(0, len(chain) - 3, 3):
        a, b, c, d = chain[i : i + 4]
        for t in (n / 16 for n in range(1, 17)):
            u = 1 - t
            points.append(u**3 * a + 3 * u * t * (u * b + t * c) + t**3 * d)
    return points


def cut(curve: str, width: float, paint: str = "#fff") -> str:
    """A swelled line along a chain of cubic curves, given as 'x,y x,y x,y x,y ...'."""
    return swelled(traced(knots(curve)), width, paint)


def leaf(x: float, y: float, length: float, turn: float) -> str:
    return placed(
        '<path d="M0,0 C3,-.6 5,-3.4 10,-1.6 C7.5,-.8 6,3 0,0Z"/>', x, y, length / 10, turn
    )


def flourish() -> str:
    """A leafy scroll for a top-left corner, reaching 68 units along each side."""
    arm = (
        cut("6,6 14,12 22,1 33,2 44,3 43,17 35,17 29,17 29,9 34,9", 2.6)
        + dot(34, 10, 2.1)
        + cut("38,4 46,12 52,10 56,5 59,1 64,2 64,6", 1.9)
        + dot(63, 6.5, 1.6)
        + dot(69, 3, 1.1)
        + cut("10,10 16,13 19,20 26,19", 1.8)
        + leaf(42, 8, 12, 52)
        + leaf(44, 6, 11, -14)
        + leaf(17, 7, 11, 24)
    )
    bud = '<path d="M12,12 C20,15 28,21 30,30 C21,28 15,20 12,12Z"/>' + dot(34, 34, 1.8)
    return f'{arm}<g transform="matrix(0 1 1 0 0 0)">{arm}</g>{bud}{dot(3.5, 3.5, 3)}'
