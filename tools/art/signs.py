"""The house's emblems: the tiger sign, the icon and the dealer's hand."""

from xml.etree import ElementTree

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, flourish, mirrored, placed, study
from tools.art.materials import BRASS, CREAM, baize, mahogany, metal, rag, tinted
from tools.art.sheet import Painters, Sheet, mix, ridge, rounded, step

RANGE = "M0,236 L46,206 70,216 112,184 150,212 210,196 270,222 340,200 400,216 470,186 505,206 "
RANGE += "540,196 600,228 V340 H0Z"


def tiger() -> Image.Image:
    s = Sheet("tiger", 600, 340)
    outline = s.edge(3)
    s.lay(mix(rag(s, age=0), "#e0b268", step(s.y, 20, 300) * 0.7))
    s.lay("#7f9a94", 0.75 * (1 - step(s.y, 10, 190)))
    s.lay(CREAM, 0.5 * step(s.noise(110, 9) + 0.3 * s.noise(20, 3), 0.5, 1.6) * step(s.y, 200, 90))
    s.lay(mix("#6f6a66", "#d9bd84", step(s.y, 180, 262)), s.mask(f'<path d="{RANGE}"/>'))
    scroll = placed(flourish(), 35, 35, 0.72)
    s.lay("#7c2a1c", s.mask(scroll + mirrored(scroll, 600)) + s.line(outline, 30, 1.2))
    s.draw(placed(study("tiger"), 42, 52, 1.27))
    # The boards show through the paint, and the varnish has browned towards the frame.
    s.shade(1 + 0.018 * s.noise(120, 1.1) - 0.16 * s.line((s.y - 24) % 97, 96, 0.8))
    s.rgb = s.rgb * mix("#ffffff", "#9a7040", 0.7 * np.exp(-np.maximum(outline - 24, 0) / 16))
    s.cast(s.inside(24 - outline), 3, 2, 0.5)
    upright = np.minimum(s.x, 600 - s.x) < np.minimum(s.y, 340 - s.y)
    grain = mix(mahogany(s), mahogany(s, upright=True), upright.astype(np.float32))
    moulding = 3 * ridge(outline, 5, 5.5) + 1.2 * ridge(outline, 14, 3)
    s.lay(s.lit(grain, moulding, 0.3), s.inside(24 - outline))
    pearls = ridge(outline, 21, 3.4) * (1.5 + 0.6 * np.cos(np.where(upright, s.y, s.x)))
    s.lay(s.lit(metal(s, BRASS), pearls, 0.5), s.line(outline, 21, 6.5))
    s.alpha = s.inside(outline)
    return s.image()


def icon() -> Image.Image:
    s = Sheet("icon", 256, 256, 1)
    disc = s.oval(128, 128, 126)
    s.lay(baize(s, "#1d5f39"))
    s.shade(0.6 + 0.55 * step(disc, 10, 70))
    parts = ElementTree.fromstring(f"<g>{study('tiger')}</g>")
    wanted = [part for part in parts if part.tag == "defs" or part.get("id") == "head"]
    wanted[-1].set("transform", "translate(128 122) scale(1.8)")
    head = "".join(ElementTree.tostring(part, "unicode") for part in wanted)
    s.cast(s.render(head)[..., 3], 4, 3, 0.6)
    s.draw(head)
    studs = s.blur(s.mask(around(dot(0, -119, 2.6), 40, 128, 128)), 1)
    height = rounded(np.minimum(disc, 14 - disc), 4) + 2.5 * studs
    s.lay(s.lit(metal(s, BRASS, 0.06), height, 0.5), s.inside(14 - disc))
    s.alpha = s.inside(disc)
    return s.image()


def hand() -> Image.Image:
    s = Sheet("hand", 200, 260)
    s.draw(study("hand"))
    s.rgb = tinted(s.lit(s.rgb, 7 * s.blur(s.alpha, 4), 0, 0.3), 0.018 * s.noise(0.8))
    return s.image()


def sleeve() -> Image.Image:
    """The hand's top edge, which the game draws out to the top of a tall window."""
    whole = hand()
    return whole.crop((0, 1, whole.width, 2)).resize((whole.width, 8))


PAINTERS: Painters = {"tiger.png": tiger, "icon.png": icon, "hand.png": hand, "sleeve.png": sleeve}
