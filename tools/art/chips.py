"""Clay chips, and the copper and ivory tokens that go with them."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, pip, stroke
from tools.art.materials import COPPER, ivory, metal, tinted
from tools.art.sheet import Field, Painters, Sheet, ridge, rounded, step

# Each chip's clay, and the pigment rubbed into its engraving.
CLAYS = {
    "white": ("#ebdfc2", "#6b5638"),
    "red": ("#b02f24", "#f6e3c4"),
    "blue": ("#27487c", "#eee2c6"),
    "gold": ("#dba933", "#59390e"),
    "seat-1": ("#477430", "#eee8c4"),
    "seat-2": ("#713a7a", "#f2dfd2"),
    "seat-3": ("#1d7278", "#e4ecd6"),
    "seat-4": ("#a54c15", "#fae6c4"),
}
RACKED = ("white", "red", "blue", "gold")


def clay(s: Sheet, name: str) -> Field:
    return tinted(CLAYS[name][0], 0.018 * s.noise(0.8) + 0.016 * s.noise(9))


def engraving(name: str) -> str:
    """The house's chips carry a chain of rings, and the punters' a wreath of darts."""
    if name in RACKED:
        link = '<circle cy="-36.5" r="5.4" fill="none" stroke="#fff" stroke-width="1.2"/>'
        return around(link + dot(0, -36.5, 1.3), 24, 48, 48)
    dart = '<path d="M0,-41.5 L3.4,-36.5 0,-31.5 -3.4,-36.500Z"/>'
    return around(dart + dot(8.1, -35.6, 1.3), 14, 48, 48)


def chip(name: str) -> Image.Image:
    s = Sheet(name, 96, 96)
    disc = s.oval(48, 48, 47.6)
    cuts = np.clip(s.mask(engraving(name)) + s.line(disc, 18.6, 1.5) + s.line(disc, 3.8, 0.9), 0, 1)
    s.lay(clay(s, name))
    s.lay(CLAYS[name][1], cuts * (0.92 - 0.35 * step(s.noise(5), 0.4, 2)))
    height = 0.8 * rounded(disc, 3.2) - 0.35 * cuts - 0.7 * step(disc, 19, 22)
    s.rgb = s.lit(s.rgb, height, 0.22, 0.6)
    s.shade(1.05 - 0.09 * s.y / 96 - 0.03 * s.x / 96)
    s.alpha = s.inside(disc)
    return s.image()


def turning(s: Sheet) -> Field:
    """The light across an upright cylinder as wide as the sheet."""
    u = s.x / s.width
    return 0.48 + 0.44 * np.sin(np.pi * u) ** 0.8 + 0.14 * np.exp(-(((u - 0.36) / 0.12) ** 2))


def side(name: str) -> Image.Image:
    s = Sheet(f"{name}-side", 96, 96)
    disc = s.oval(48, 48, 47.6)
    s.lay(clay(s, name), s.inside(disc))
    # The dark rim is the seam that lets a stack be counted.
    s.shade(0.8 * turning(s) * (0.42 + 0.58 * step(disc, 0.4, 1.6)))
    return s.image()


def edge(name: str) -> Image.Image:
    s = Sheet(f"{name}-edge", 52, 6)
    s.lay(clay(s, name), s.inside(s.edge(1.6)))
    s.shade(turning(s) * (1 + 0.14 * ridge(s.y, 1, 1) - 0.55 * step(s.y, 4.4, 5.8)))
    return s.image()


def copper() -> Image.Image:
    s = Sheet("copper", 72, 72)
    dx, dy = np.abs(s.x - 36), np.abs(s.y - 36)
    hexagon = 31 - np.maximum(dy, dx * 0.866 + dy * 0.5)
    disc = s.oval(36, 36, 21)
    beads = around(dot(0, -18, 1), 26, 36, 36) + around(stroke("M26,0 h1", 2.4), 6, 36, 36)
    struck = s.blur(s.mask(pip("S", 36, 35, 26, "#fff") + beads), 0.5)
    height = np.minimum(hexagon, 3.6) * 0.8 - 1.2 * step(disc, 0, 1.6) + 1.5 * struck
    sheen = -0.26 * step(disc, 0, 1) * (1 - 1.3 * struck) + 0.03 * s.noise(4)
    s.lay(s.lit(metal(s, COPPER, sheen), height, 0.5, 0.85), s.inside(hexagon))
    return s.image()


def token(name: str, width: int, height: int, radius: float) -> Image.Image:
    s = Sheet(name, width, height)
    outline = s.edge(radius)
    groove = s.line(outline, 4.6, 0.9)
    s.lay(s.lit(ivory(s), 0.8 * rounded(outline, 3.2) - 0.3 * groove, 0.2, 0.5), s.inside(outline))
    s.lay("#5e4426" if name == "tablet" else "#962c20", 0.75 * groove)
    if name == "marker":
        pips = "".join(pip("D", x, height / 2, 13, "#fff") for x in (14, width - 14))
        s.lay("#962c20", 0.9 * s.mask(pips))
    return s.image()


PAINTERS: Painters = {
    **{f"chips/{name}.png": partial(chip, name) for name in CLAYS},
    **{f"chips/{name}-side.png": partial(side, name) for name in CLAYS},
    **{f"chips/{name}-edge.png": partial(edge, name) for name in RACKED},
    "copper.png": copper,
    "tablet.png": partial(token, "tablet", 72, 56, 6),
    "marker.png": partial(token, "marker", 72, 40, 13),
}
