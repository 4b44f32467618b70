"""The props of the staged moments: lamplight, banners, chips seen from the side, and a door."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art import chips
from tools.art.drawing import flourish, fourfold, mirrored, pip, placed
from tools.art.furniture import silver
from tools.art.materials import BRASS, SILVER, impression, mahogany, metal, rag
from tools.art.sheet import Field, Painters, Sheet, mix, pixels, ridge, rounded, step
from tools.art.table import screw

_NIGHT = "#070402"


def _from_the_lamp(name: str, scale: float) -> tuple[Sheet, Field]:
    s = Sheet(name, 1200, 580, scale)
    return s, np.hypot((s.x - 600) / 600, (s.y - 315) / 370)


def pool() -> Image.Image:
    """At its edges it is as dark as the rest of the room."""
    s, far = _from_the_lamp("pool", 0.5)
    s.lay("#ffcf7a", 0.2 * (1 - step(far, 0, 0.8)))
    s.lay(_NIGHT, 0.58 * np.maximum(step(far, 0.55, 1.05), 1 - step(s.edge(), 0, 60)))
    return s.image()


def narrow() -> Image.Image:
    s, far = _from_the_lamp("narrow", 0.5)
    s.lay(_NIGHT, 0.6 * step(far, 0.42, 0.78) * step(s.edge(), -10, 50))
    return s.image()


def rays() -> Image.Image:
    s, far = _from_the_lamp("rays", 1)
    spokes = step(np.sin(18 * np.arctan2(s.y - 315, s.x - 600)), -0.1, 0.1)
    reach = step(far, 0.05, 0.45) * (1 - step(far, 0.45, 1.1)) * step(s.edge(), 6, 70)
    s.lay("#ffd070")
    s.alpha = 0.2 * spokes * reach
    return s.image()


def banner(paper: str, ink: str) -> Image.Image:
    """A printed streamer, whose forked ends are folded behind it."""
    s = Sheet("banner", 1060, 150)
    face = s.box(104, 6, 852, 114)
    tail = '<path d="M4,34 H150 V142 H4 L44,88Z"/>'
    fold = '<path d="M104,119 H150 V142Z"/>'
    rules = '<path d="M18,43 H110 v2.500 H20Z M20,131 H150 v2.500 H18Z"/>'
    stock = rag(s, paper, 0) * (1 + 0.012 * s.noise(9, 120))[..., None]
    s.lay(stock * 0.76, s.mask(tail + mirrored(tail, 1060)))
    s.lay(ink, 0.8 * s.mask(rules + mirrored(rules, 1060)))
    s.lay(stock * 0.38, s.mask(fold + mirrored(fold, 1060)))
    s.cast(s.inside(face), 2, 6, 0.6)
    curl = 1 - 0.2 * np.exp(-np.minimum(s.x - 104, 956 - s.x).clip(0) / 34)
    s.lay(stock * curl[..., None], s.inside(face))
    pips = pip("D", 131, 63, 20, "#fff")
    border = s.line(face, 8, 3.4) + s.line(face, 13.5, 1.1) + s.mask(pips + mirrored(pips, 1060))
    s.lay(ink, impression(s, border))
    return s.image()


def chip(colour: str) -> Image.Image:
    s = Sheet("tower-chip", 128, 82)
    flat = chips.PAINTERS[f"chips/{colour}.png"]().convert("RGBA")
    side = pixels(chips.PAINTERS[f"chips/{colour}-side.png"]())
    dye = np.median(side[side[..., 3] > 0.9][:, :3], 0)
    across = np.clip((s.x - 64) / 63, -1, 1)
    below = s.y - 33 - 32 * np.sqrt(1 - across**2)
    rim = np.max([s.inside(s.oval(64, 33 + down, 63, 32)) for down in range(16)], 0)
    inlay = step(np.cos(np.arcsin(across) * 9), 0.66, 0.74)
    s.lay(mix(np.minimum(dye * 1.3, 1), "#7c2a1c" if colour == "white" else "#f0e4c6", inlay), rim)
    s.shade((0.92 - 0.22 * across - 0.3 * across**2) * (1 - 0.6 * step(below, 11, 15)))
    face = Image.new("RGBA", s.size)
    face.paste(flat.resize((256, 130), Image.Resampling.LANCZOS), (0, 1))
    s.lay(pixels(face)[..., :3], pixels(face)[..., 3])
    return s.image()


def foot() -> Image.Image:
    """The shadow of a tower."""
    s = Sheet("foot", 190, 110, 1)
    s.lay(_NIGHT)
    s.alpha = 0.6 * s.blur(s.inside(s.oval(95, 55, 72, 34)), 7)
    return s.image()


def box_under() -> Image.Image:
    s = Sheet("box-under", 188, 240, 3)
    outline, medal = s.edge(8), s.oval(94, 120, 46, 58)
    turned = np.sin(np.hypot(s.x - 94, (s.y - 120) * 0.8) * 1.5 + np.sin(_angle(s) * 22) * 1.3)
    cuts = s.line(outline, 19, 1.4) + s.line(outline, 22, 0.6) + s.line(medal, 6, 0.7)
    cuts += s.mask(fourfold(placed(flourish(), 40, 40, 0.5), 188, 240))
    cuts += s.mask(pip("S", 94, 120, 62, "#fff")) + 0.3 * step(turned, 0.2, 1) * s.inside(medal - 7)
    height = rounded(outline, 5) + 1.4 * ridge(medal, 0, 3) - 0.3 * np.minimum(cuts, 1)
    s.lay(s.lit(silver(s), height, 0.55, 0.8), s.inside(outline))
    s.shade(1 - 0.6 * np.minimum(cuts, 1))
    for x in (11, 177):
        for y in (11, 229):
            screw(s, x, y, 4.2, SILVER)
    return s.image()


def _angle(s: Sheet) -> Field:
    angle: Field = np.arctan2(s.y - 120, s.x - 94)
    return angle


def doorway() -> Image.Image:
    s = Sheet("doorway", 300, 380)
    opening = s.box(38, 44, 224, 400)
    s.lay(mix("#0c1430", "#45587c", step(s.y, 40, 300)), s.inside(opening))
    for x, y, size in s.random.random((26, 3)):
        s.lay("#f3e9d2", 0.8 * s.inside(s.oval(44 + x * 212, 50 + y * 150, 0.6 + size)))
    s.lay("#f6ecc8", s.inside(np.minimum(s.oval(212, 84, 17), -s.oval(204, 79, 16))))
    street = "M38,270 l40,-26 30,14 44,-30 50,34 60,-16 V380 H38Z"
    s.lay(mix("#0d0f18", "#4a3420", step(s.y, 290, 400)), s.mask(f'<path d="{street}"/>'))
    for part, upright in ((s.box(10, 10, 280, 400), True), (s.box(0, 6, 300, 38, 3), False)):
        wood = np.minimum(part, -opening)
        height = rounded(wood, 5) + 1.5 * ridge(wood, 14, 4)
        s.lay(s.lit(mahogany(s, upright, 0.14), height, 0.3), s.inside(wood))
    return s.image()


def leaf() -> Image.Image:
    """One of a pair of swinging doors, hinged on the left."""
    s = Sheet("leaf", 112, 200)
    top = 6 + 36 * step(s.x, 10, 104)
    outline = np.minimum(np.minimum(s.y - top, 194 - 16 * step(s.x, 10, 104) - s.y), s.edge(2) - 1)
    slats = (s.y % 13) / 13
    s.lay(mahogany(s, tone=0.25) * (0.35 + 0.8 * slats)[..., None], s.inside(outline))
    stile = np.minimum(outline, 16 - outline)
    s.lay(s.lit(mahogany(s, True, 0.28), rounded(stile, 3), 0.3), s.inside(stile))
    for y in (36, 150):
        hinge = s.box(0, y, 12, 22, 2)
        s.lay(s.lit(metal(s, BRASS), rounded(hinge, 2), 0.5), s.inside(hinge))
    return s.image()


PAINTERS: Painters = {
    "climax/pool.png": pool,
    "climax/narrow.png": narrow,
    "climax/rays.png": rays,
    "climax/banner.png": partial(banner, "#f6ebcf", "#961e16"),
    "climax/banner-black.png": partial(banner, "#1c1613", "#c9b88f"),
    **{f"climax/chip-{c}.png": partial(chip, c) for c in ("white", "red", "blue", "gold")},
    "climax/foot.png": foot,
    "climax/box-under.png": box_under,
    "climax/doorway.png": doorway,
    "climax/leaf.png": leaf,
}
