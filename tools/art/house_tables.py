"""The tables of the circuit's lesser houses, and the clock that hangs in them all."""

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, flourish, mirrored, pip, placed, stroke
from tools.art.materials import BRASS, INK, SILVER, baize, gilt, metal, rag, tinted
from tools.art.sheet import Field, Painters, Sheet, ramp, ridge, rounded, step
from tools.art.table import screw

IRON = ("#17140f", "#2e2a24", "#4d473e", "#736b5e", "#a39a88")
PINE = ("#1c130b", "#382818", "#544027", "#6e5636", "#8a7049")
OAK = ("#1e1105", "#3d240c", "#5c3a15", "#7a5020", "#9a6c30")
SCALE = 1.5  # cloth has no fine edge to keep sharp, and is the costliest thing to store


def timber(s: Sheet, shades: tuple[str, ...], coarseness: float) -> Field:
    rings = (s.y + 16 * s.noise(420, 60) + 3 * s.noise(90, 18)) / 8
    late = step(np.sin(rings * 2 * np.pi), 0.2, 1) * step(s.noise(300, 24), -1.2, 1)
    figure = 0.06 * s.noise(600, 30) + 0.05 * s.noise(160, 3) + 0.04 * s.noise(40, 1.1)
    checks = step(s.noise(70 * coarseness, 0.9), 1.5, 2.6)
    return ramp(0.5 + coarseness * (figure - 0.15 * late) - 0.3 * checks, *shades)


def planks(s: Sheet, width: float) -> None:
    s.lay(timber(s, PINE, 1.3))
    across = (s.y + 1.2 * s.noise(160)) % width
    s.shade(1 + 0.1 * np.sin(s.y // width * 2.3) + 0.02 * s.noise(1.6, 30))
    s.shade(1 - 0.7 * ridge(across, 1.5, 3) + 0.25 * ridge(across, 6, 2.5))


def blanket_wood() -> Image.Image:
    s = Sheet("blanket-wood", 1920, 1080, 0.75)
    planks(s, 182)
    return s.image()


def blanket_rail() -> Image.Image:
    s = Sheet("blanket-rail", 1920, 170, SCALE)
    planks(s, 170)
    for x, y in ((1385, 146), (250, 30), (1046, 36)):
        knot = s.oval(x, y, 30, 11)
        s.shade(1 - step(knot, -9, 6) * (0.4 + 0.16 * np.sin(knot * 2.2)))
    s.shade(1 - 0.28 * step(s.y, 20, 190))
    for x in (18, 690, 1250, 1908):
        for y in (26, 152):
            s.lay(s.lit(IRON[2], rounded(s.box(x - 4, y - 4, 8, 8), 2)), s.inside(s.oval(x, y, 5)))
    return s.image()


def blanket_cloth() -> Image.Image:
    s = Sheet("blanket-cloth", 1888, 896, SCALE)
    warp, weft = s.x + 2.2 * s.noise(110), s.y + 2.2 * s.noise(110)
    s.lay(baize(s, "#444a51"))
    for end in (warp, 1888 - warp):
        s.lay(baize(s, "#20242e"), 0.85 * (s.line(end, 92, 64) + s.line(end, 146, 10)))
    patch = s.box(1196, 842, 150, 80, 3) + 1.2 * s.noise(30)
    s.lay(baize(s, "#54483a"), s.inside(patch))
    s.shade(1 + 0.05 * np.sin((warp + weft) * 1.25) + 0.03 * s.noise(14, 1) + 0.025 * s.noise(2))
    creases = ridge(weft, 290, 12) + ridge(warp, 1258, 14) + 2.5 * s.noise(150, 70)
    s.rgb = s.lit(s.rgb, 1.6 * creases, 0, 0.9)
    s.shade(1 - 0.14 * step(s.noise(90) + 0.3 * s.noise(12), 1.1, 1.8))
    edge = s.edge() + 1.3 * s.noise(60)
    along = np.where(np.minimum(s.x, 1888 - s.x) < np.minimum(s.y, 896 - s.y), weft, warp)
    stitches = s.line(along % 18, 9, 2.2) * s.inside(13 - edge) + s.line(edge, 2.5, 2.4)
    s.lay("#a08a62", 0.8 * stitches)
    s.shade(1 - 0.6 * np.exp(-np.maximum(edge, 0) / 2.5) - 0.15 * np.exp(-np.abs(edge) / 30))
    return s.image()


def blanket_layout() -> Image.Image:
    """Black oilcloth, cracked where it has been folded, with a border painted by hand."""
    s = Sheet("blanket-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(tinted("#2f2a22", 0.04 * s.noise(1) + 0.03 * s.noise(30) + 0.06 * s.noise(170)))
    shaky = edge + 0.7 * s.noise(45)
    pips = pip("S", 42, 42, 30, "#fff", -45) + pip("S", 1162, 42, 30, "#fff", 45)
    paint = s.line(shaky, 14, 4.5) + s.mask(pips)
    s.lay("#c4a35c", paint * (0.9 - 0.7 * step(s.noise(2.5) + 0.7 * s.noise(40), 0.5, 2)))
    folds = ridge(s.x % 301 + s.noise(9), 299, 3) + ridge(s.y + s.noise(9), 262, 2.5)
    s.lay("#7d735e", 0.4 * folds * step(s.noise(3), -1, 1))
    s.lay("#7d735e", 0.7 * np.exp(-edge / 2.5) * step(s.noise(4), -1.5, 1))
    for x in np.linspace(14, 1190, 7):
        for y in (14, 566):
            tack = s.oval(x, y, 6)
            s.lay(s.lit(IRON[3], rounded(tack, 6) * 0.6, 0.5), s.inside(tack))
    return s.image()


def blanket_corner() -> Image.Image:
    """A scrap of harness leather, nailed down."""
    s = Sheet("blanket-corner", 56, 56)
    shape = s.mask('<path d="M0,0 H54 L51,9 9,52 0,55Z"/>')
    s.lay(s.lit(tinted("#5c3a1e", 0.08 * s.noise(2)), 3 * s.blur(shape, 1)), shape)
    for x, y in ((11, 11), (37, 8), (8, 37)):
        screw(s, x, y, 4, IRON)
    return s.image()


def wine_wood() -> Image.Image:
    s = Sheet("wine-wood", 1920, 1080, 0.75)
    s.lay(timber(s, OAK, 0.8))
    return s.image()


def wine_rail() -> Image.Image:
    s = Sheet("wine-rail", 1920, 170, SCALE)
    beads = ridge(s.y, 15, 4) * (2 + np.cos(s.x * 0.6))
    s.lay(s.lit(timber(s, OAK, 0.7), 4 * ridge(s.y, 5, 6) + beads, 0.3))
    s.shade(1.05 - 0.35 * step(s.y, 14, 170) - 0.3 * ridge(s.y, 21, 2))
    return s.image()


def wine_cloth() -> Image.Image:
    s = Sheet("wine-cloth", 1888, 896, SCALE)
    edge = s.edge()
    s.lay(baize(s, "#6b1f2c"))
    s.shade(1 - 0.5 * np.exp(-edge / 4) - 0.25 * np.exp(-edge / 30))
    return s.image()


def wine_layout() -> Image.Image:
    s = Sheet("wine-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(s.lit(baize(s, "#4a1420"), rounded(edge, 4) * 0.7, 0.05))
    trellis = s.line((s.x + s.y) % 58, 29, 1.4) + s.line((s.x - s.y) % 58, 29, 1.4)
    s.lay("#8c3a40", 0.3 * trellis * s.inside(edge - 22))
    along = np.where(np.minimum(s.x, 1204 - s.x) < np.minimum(s.y, 580 - s.y), s.y, s.x)
    pearls = s.inside(2.4 - np.hypot(along % 10 - 5, edge - 13))
    scroll = placed(flourish(), 26, 26, 0.9)
    scrolls = s.mask(scroll + mirrored(scroll, 1204))
    s.lay(gilt(s), s.line(edge, 7, 2) + pearls + s.line(edge, 19, 1.2) + scrolls)
    return s.image()


def wine_corner() -> Image.Image:
    s = Sheet("wine-corner", 56, 56)
    reach = np.hypot(s.x, s.y)
    flutes = np.abs(np.sin(np.arctan2(s.y, s.x) * 12))
    shell = 44 + 5 * flutes - reach
    s.lay(s.lit(metal(s, SILVER), rounded(shell, 3) + flutes * reach / 22, 0.5), s.inside(shell))
    screw(s, 10, 10, 5, SILVER)
    return s.image()


def clock() -> Image.Image:
    s = Sheet("clock", 80, 80, 3)
    case = s.oval(40, 40, 39.5)
    s.lay(rag(s, "#f6eed8", 0))
    hours = around(stroke("M0,-30.5 V-26", 1.3), 12, 40, 40)
    quarters = around(stroke("M0,-30 V-23", 2.6), 4, 40, 40)
    s.lay(INK, s.mask(hours + quarters + around(dot(0, -31, 0.35), 60, 40, 40)))
    s.cast(s.inside(7 - case), 2, 1.5, 0.45)
    s.lay(s.lit(metal(s, BRASS), 3.2 * ridge(case, 3.5, 3.8), 0.6), s.inside(7 - case))
    s.alpha = s.inside(case)
    return s.image()


PAINTERS: Painters = {
    "houses/blanket-wood.jpg": blanket_wood,
    "houses/blanket-rail.jpg": blanket_rail,
    "houses/blanket-cloth.jpg": blanket_cloth,
    "houses/blanket-layout.jpg": blanket_layout,
    "houses/blanket-corner.png": blanket_corner,
    "houses/wine-wood.jpg": wine_wood,
    "houses/wine-rail.jpg": wine_rail,
    "houses/wine-cloth.jpg": wine_cloth,
    "houses/wine-layout.jpg": wine_layout,
    "houses/wine-corner.png": wine_corner,
    "houses/road/clock.png": clock,
}
