"""The dealer's furniture: the box, the check rack and the case-keeper."""

import numpy as np
from PIL import Image

from tools.art.materials import BRASS, SILVER, baize, ivory, mahogany, metal, rag
from tools.art.sheet import Field, Painters, Sheet, mix, ramp, ridge, rounded, step
from tools.art.table import screw


def silver(s: Sheet) -> Field:
    return metal(s, SILVER, 0.17 * np.sin((s.x * 0.8 + s.y) / 34 + 0.6))


def box() -> Image.Image:
    s = Sheet("box", 188, 240)
    outline, well = s.edge(8), s.box(17, 13, 154, 214, 2)
    s.lay(s.lit(silver(s), rounded(outline, 4), 0.5), s.inside(outline))
    # An empty box shows the sprung plate that presses the pack against the lid.
    plate = s.box(30, 28, 128, 184, 6)
    floor = s.lit(silver(s) * 0.5, np.clip(plate, 0, 2) - ridge(s.oval(94, 120, 36), 0, 2), 0.2)
    s.lay(mix("#1e1b17", floor, s.inside(plate)), s.inside(well))
    for y in (52, 188):
        screw(s, 94, y, 4, SILVER)
    s.shade(1 - 0.6 * s.inside(well) * np.exp(-np.abs(well) / 9))
    return s.image()


def lid() -> Image.Image:
    s = Sheet("box-lid", 188, 240)
    outline, window = s.edge(8), -s.box(22, 18, 144, 204, 5)
    # Engine turning: two crossed waves that run round the middle of the frame.
    track = s.box(11.5, 9.5, 165, 221, 4)
    upright = np.abs(s.x - 94) - 82.5 > np.abs(s.y - 120) - 110.5
    wave = 2.4 * np.sin(np.where(upright, s.y - 120, s.x - 94) / 2.2)
    cuts = np.maximum(s.line(track - wave, 0, 0.8), s.line(track + wave, 0, 0.8))
    cuts = np.maximum(cuts, s.line(np.abs(track), 3.9, 0.6))
    height = rounded(outline, 4) + 0.9 * rounded(window, 2.6) - 0.2 * cuts
    s.lay(s.lit(silver(s), height, 0.55, 0.8), s.inside(np.minimum(outline, window)))
    s.shade((1 - 0.42 * cuts) * (0.55 + 0.45 * step(np.minimum(outline, window), 0, 1.2)))
    for x in (12, 176):
        for y in (10.5, 229.5):
            screw(s, x, y, 4.2, SILVER)
    return s.image()


def carcass(s: Sheet, grain: Field, hollow: Field) -> None:
    """A polished case with a moulded edge, chamfered down into its hollows."""
    outline = s.edge(7)
    height = 0.9 * rounded(outline, 5) + 0.9 * np.clip(-hollow, 0, 2.4)
    s.lay(s.lit(grain, height, 0.3, 0.8), s.inside(outline))
    s.shade(1.1 - 0.2 * s.y / s.height)


def rack() -> Image.Image:
    s = Sheet("rack", 372, 216)
    troughs = np.max([s.box(15 + 58 * i, 14, 52, 150, 3) for i in range(6)], 0)
    carcass(s, mahogany(s, tone=0.1), troughs)
    s.lay(BRASS[2], 0.6 * s.line(s.edge(7), 7.5, 0.9))
    across = np.clip((s.x - 15) % 58 / 52, 0, 1)
    hollow = 0.22 + 0.44 * np.sin(np.pi * across**1.5) ** 2
    dusk = hollow * (0.3 + 0.7 * step(s.y, 12, 44))
    s.lay(mahogany(s, upright=True, tone=-0.08) * dusk[..., None], s.inside(troughs))
    for x in (22, 350):
        screw(s, x, 188, 3.6)
    return s.image()


def keeper() -> Image.Image:
    s = Sheet("keeper", 344, 580)
    well = s.box(12, 44, 320, 496, 3)
    stiles = mahogany(s, upright=True, tone=0.06)
    band = np.abs(s.y - 292) - 248
    carcass(s, mix(mahogany(s, tone=0.02), stiles, s.inside(-band)), well)
    s.shade(1 - 0.4 * s.line(band, 0, 0.7))
    s.lay(baize(s, "#1c100a"), s.inside(well))
    spine = s.box(132, 40, 80, 504)
    s.cast(s.inside(spine) * s.inside(well), 2, 2, 0.5)
    s.lay(s.lit(stiles * 0.62, rounded(spine, 2), 0.15), s.inside(np.minimum(spine, well)))
    for left, count in ((12, 7), (212, 6)):
        for y in range(76, 76 + 69 * count, 69):
            wire = s.box(left, y - 1.6, 120, 3.2)
            s.cast(s.inside(wire), 4, 1.2, 0.6)
            across = (s.y - y + 1.6) / 3.2
            s.lay(ramp(across, BRASS[2], BRASS[4], BRASS[2], BRASS[0]), s.inside(wire))
            for x in (left, left + 117.5):
                ferrule = s.box(x, y - 3.5, 2.5, 7, 1)
                s.lay(ramp((s.y - y + 3.5) / 7, *BRASS[3::-1]), s.inside(ferrule))
    s.shade(1 - 0.55 * s.inside(well) * np.exp(-np.abs(well) / 4))
    for x in (15, 329):
        for y in (22, 560):
            screw(s, x, y, 3.4)
    return s.image()


def bead() -> Image.Image:
    s = Sheet("bead", 20, 30, 8)
    dome = np.sqrt(np.clip(1 - ((s.x - 10) / 10) ** 2 - ((s.y - 15) / 15) ** 2, 0, 1))
    s.lay(s.lit(ivory(s) * 0.94, 9 * dome, 0.2, 0.5), s.inside(s.oval(10, 15, 9.9, 14.9)))
    s.rgb = mix(s.rgb * np.array([0.86, 0.74, 0.56]), s.rgb, dome * 1.3)
    return s.image().resize((40, 60), Image.Resampling.LANCZOS)


def tile() -> Image.Image:
    s = Sheet("tile", 38, 54)
    s.lay(s.lit(rag(s, age=0.35, reach=3), 0.6 * rounded(s.edge(1.5), 1.4)), s.inside(s.edge(1.5)))
    return s.image()


PAINTERS: Painters = {
    "box.png": box,
    "box-lid.png": lid,
    "rack.png": rack,
    "keeper.png": keeper,
    "bead.png": bead,
    "tile.png": tile,
}
