"""Paper and printer's ornaments for playbills and ledgers."""

import numpy as np
from PIL import Image

from tools.art.drawing import cut, dot, flourish, leaf, mirrored, pip, placed, stroke, study
from tools.art.materials import CREAM, INK, impression, rag
from tools.art.sheet import Field, Painters, Sheet, step


def paper() -> Image.Image:
    s = Sheet("paper", 1500, 1000)
    s.lay(rag(s, "#f2e6ca", 0.55, 46))
    fibres = []
    for x, y, a, b, c, d in s.random.random((900, 6)):
        bend = f"q{a * 10 - 5:.1f},{b * 10 - 5:.1f} {c * 18 - 9:.1f},{d * 18 - 9:.1f}"
        fibres.append(stroke(f"M{x * 1500:.1f},{y * 1000:.1f} {bend}", 0.4))
    s.lay("#8a6c40", 0.16 * s.mask("".join(fibres)))
    # Foxing keeps to the margins, clear of the text.
    foxing = step(s.noise(7) + 0.7 * s.noise(60) + 0.3 * s.noise(2), 2.0, 3.6)
    s.lay("#a87838", 0.4 * foxing * np.exp(-s.edge() / 70))
    s.lay("#7d5a2c", 0.35 * np.exp(-s.edge() / 4))
    return s.image()


def inked(s: Sheet, mask: Field) -> Image.Image:
    s.lay(INK)
    s.alpha = impression(s, np.minimum(mask, 1))
    return s.image()


def corner() -> Image.Image:
    s = Sheet("ornament-corner", 96, 96)
    return inked(s, s.mask(placed(flourish(), 28, 28, 0.95)))


def rule() -> Image.Image:
    s = Sheet("ornament-rule", 480, 28)
    scroll = cut("226,14 216,14 212,3 202,3 193,3 193,13 200,12", 2.4) + dot(200, 10.6, 2)
    scroll += leaf(196, 13, 18, 196)
    half = f'{scroll}<g transform="matrix(1 0 0 -1 0 28)">{scroll}</g>'
    half += '<path d="M0,14 L160,12.2 166,14 160,15.800Z"/>' + dot(172, 14, 2.6)
    return inked(s, s.mask(half + mirrored(half, 480) + pip("D", 240, 14, 27, "#fff")))


def fist() -> Image.Image:
    s = Sheet("ornament-fist", 96, 48)
    block = study("fist").replace(INK, "#fff").replace(CREAM, "#000")
    return inked(s, s.mask(placed(block, 0, 0, 0.5)))


PAINTERS: Painters = {
    "paper.jpg": paper,
    "ornaments/corner.png": corner,
    "ornaments/rule.png": rule,
    "ornaments/fist.png": fist,
}
