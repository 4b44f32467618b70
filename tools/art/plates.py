"""Blank buttons and notices, decorated only within the 16 units that do not stretch."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.drawing import dot, fourfold
from tools.art.materials import BRASS, INK, VERMILION, gilt, impression, metal, rag, tinted
from tools.art.sheet import Field, Painters, Sheet, mix, ridge, rounded, step
from tools.art.table import screw


def notched(s: Sheet, inset: float, radius: float) -> Field:
    """The distance inside a rule whose corners are scooped out."""
    dx = np.minimum(s.x, s.width - s.x) - inset
    dy = np.minimum(s.y, s.height - s.y) - inset
    distance: Field = np.minimum(np.minimum(dx, dy), np.hypot(dx, dy) - radius)
    return distance


def lacquered(name: str, width: int, height: int, top: str, foot: str, rim: float) -> Image.Image:
    s = Sheet(name, width, height)
    outline = s.edge(7)
    face = tinted(mix(top, foot, s.y / height), 0.025 * s.noise(30, 0.8) + 0.015 * s.noise(1))
    s.lay(s.lit(face, 0.6 * rounded(outline - rim, 4), 0.16), s.inside(outline))
    s.shade(0.5 + 0.5 * step(outline, rim, rim + 1.6))
    band = s.lit(
        metal(s, BRASS, -0.3 + rim * 0.05), rim * 0.45 * ridge(outline, rim / 2, rim / 2), 0.5
    )
    s.lay(band, s.inside(np.minimum(outline, rim - outline)))
    s.lay(gilt(s), s.line(notched(s, rim + 4.5, rim + 2), 0, 0.9) * rim / 5)
    return s.image()


def brass() -> Image.Image:
    s = Sheet("button-brass", 160, 56)
    outline = s.edge(5)
    groove = s.line(notched(s, 5, 7), 0, 0.9)
    height = 0.8 * np.minimum(outline, 2.8) - 0.3 * groove
    s.lay(s.lit(metal(s, BRASS, 0.1), height, 0.5), s.inside(outline))
    s.shade((1 - 0.45 * groove) * (0.6 + 0.4 * step(outline, 0, 1.2)))
    for x in (6.8, 153.2):
        for y in (6.8, 49.2):
            screw(s, x, y, 2.3)
    return s.image()


def card(name: str, width: int, height: int) -> Sheet:
    s = Sheet(name, width, height)
    outline = s.edge(2)
    stock = rag(s, "#f6edd7", 0.36, 5)
    s.lay(s.lit(stock, 0.6 * rounded(outline, 1.6), 0.05, 0.5), s.inside(outline))
    return s


def printed() -> Image.Image:
    s = card("button-ivory", 240, 64)
    s.lay(INK, impression(s, s.line(notched(s, 5.5, 6), 0, 1.5)))
    s.lay(VERMILION, s.mask(fourfold(dot(6.3, 6.3, 1.8), 240, 64)))
    return s.image()


def notice() -> Image.Image:
    s = card("notice", 360, 200)
    rules = s.line(s.edge(), 7, 2.4) + s.line(notched(s, 11, 4), 0, 0.9)
    s.lay(INK, impression(s, rules))
    return s.image()


def slip() -> Image.Image:
    s = Sheet("slip", 400, 64)
    outline = s.edge(6)
    s.lay(tinted(mix("#241810", "#130c08", s.y / 64), 0.04 * s.noise(1)), s.inside(outline))
    gold = metal(s, BRASS, 0.05)
    s.lay(gold, s.line(outline, 1.8, 1.7) + 0.4 * s.line(notched(s, 5.5, 4), 0, 0.7))
    return s.image()


PAINTERS: Painters = {
    "button-dark.png": partial(lacquered, "button-dark", 108, 68, "#37261a", "#170e09", 2),
    "button-red.png": partial(lacquered, "button-red", 220, 104, "#b43324", "#741810", 4),
    "button-brass.png": brass,
    "button-ivory.png": printed,
    "slip.png": slip,
    "notice.png": notice,
}
