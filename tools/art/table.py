"""The table: its wood, rail, cloth and painted layout."""

import numpy as np
from PIL import Image

from tools.art.drawing import flourish, mirrored, placed, stroke
from tools.art.materials import BRASS, baize, gilt, mahogany, metal
from tools.art.sheet import Painters, Sheet, ramp, ridge, rounded, step


def screw(s: Sheet, x: float, y: float, radius: float, alloy: tuple[str, ...] = BRASS) -> None:
    head = s.oval(x, y, radius)
    s.shade(1 - 0.6 * s.inside(head + 0.7))
    s.lay(s.lit(alloy[2], rounded(head, radius) * 0.6, 0.7), s.inside(head))
    angle = s.random.uniform(0, np.pi)
    slot = (s.x - x) * np.sin(angle) + (s.y - y) * np.cos(angle)
    s.shade(1 - 0.7 * s.line(slot, 0, radius * 0.3) * s.inside(head))


def wood() -> Image.Image:
    s = Sheet("wood", 1920, 1080, 1)
    s.lay(mahogany(s, tone=-0.04))
    return s.image()


def rail() -> Image.Image:
    s = Sheet("rail", 1920, 170)
    moulding = 4.2 * ridge(s.y, 6, 6.5) + 1.0 * ridge(s.y, 15, 2) - 0.02 * s.y
    s.lay(s.lit(mahogany(s, tone=-0.02), moulding, 0.34))
    s.shade(1 + 0.2 * ridge(s.y, 5, 6) - 0.45 * ridge(s.y, 12.7, 1.2) - 0.3 * ridge(s.y, 17.5, 1.4))
    s.shade(1.04 - 0.3 * step(s.y, 60, 190))
    polish = np.exp(-(((s.y - 40) / 26) ** 2) - ((s.x - 900) / 640) ** 2)
    s.lay("#e8a060", 0.06 * polish)
    return s.image()


def cloth() -> Image.Image:
    s = Sheet("cloth", 1888, 896)
    s.lay(baize(s, "#1d5f39"))
    edge = s.edge()
    s.shade(1 - 0.5 * np.exp(-edge / 4) - 0.2 * np.exp(-edge / 26) - 0.25 * np.exp(-s.y / 10))
    return s.image()


def corner() -> Image.Image:
    s = Sheet("corner", 56, 56)
    outline = "M0,0 H56 V7 Q56,12 50,12 C44,12 43,18 36,17 C34,26 26,34 17,36 C18,43 12,44 12,50"
    shape = s.mask(f'<path d="{outline} Q12,56 7,56 H0Z"/>')
    chased = s.mask(stroke("M42,5 C34,4 32,12 28,14 C26,20 20,26 14,28 C12,32 4,34 5,42", 1))
    height = 2.6 * s.blur(shape, 0.8) + 0.6 * rounded(s.edge(), 2) - 0.6 * chased
    s.lay(s.lit(metal(s, BRASS, -0.08), height, 0.5), shape)
    s.shade(1 - 0.4 * chased)
    for x, y, radius in ((12, 12, 4.4), (49, 6, 2.4), (6, 49, 2.4)):
        screw(s, x, y, radius)
    return s.image()


def vignette() -> Image.Image:
    s = Sheet("vignette", 480, 270, 1)
    reach = np.hypot((s.x - 240) / 240, (s.y - 130) / 150) / 1.37
    # Mild, because the purse and the buttons are read in the corners.
    s.lay(ramp(reach, "#ffffff", "#fffdf8", "#fcf4e6", "#f1e5d0", "#dac7ac", "#b49e80"))
    return s.image()


def layout(width: int = 1204, height: int = 580) -> Image.Image:
    s = Sheet("layout", width, height)
    edge = s.edge(8)
    s.lay(s.lit(baize(s, "#17492d"), rounded(edge, 4) * 0.7, 0.05), s.inside(edge))
    s.shade(1 - 0.18 * np.exp(-edge / 40))
    rules = s.line(s.box(9, 9, width - 18, height - 18, 5), 0, 3.2) + s.line(
        s.box(16, 16, width - 32, height - 32, 1), 0, 1.2
    )
    upper = placed(flourish(), 23, 23, 0.95)  # the lower corners are the panels'
    paint = rules + s.mask(upper + mirrored(upper, width))
    s.cast(paint, 1, 0.6, 0.5)
    s.lay(gilt(s), paint * (1 - 0.4 * step(s.noise(1.1), 0.9, 2.4)))
    return s.image()


def panel() -> Image.Image:
    s = Sheet("panel", 212, 72)
    s.lay("#06180d", 0.16 * s.inside(s.edge(5) - 1))
    gold = gilt(s)
    s.lay(gold, s.line(s.edge(5), 1.3, 2.2))
    notches = s.oval(4, 4, 7)
    for x, y in ((208, 4), (4, 68), (208, 68)):
        notches = np.maximum(notches, s.oval(x, y, 7))
    s.lay(gold, 0.6 * s.line(np.minimum(s.edge() - 5.5, -notches), 0, 0.8))
    return s.image()


PAINTERS: Painters = {
    "wood.jpg": wood,
    "rail.jpg": rail,
    "cloth.jpg": cloth,
    "corner.png": corner,
    "vignette.png": vignette,
    "layout.png": layout,
    "panel.png": panel,
}
