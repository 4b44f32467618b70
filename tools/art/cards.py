"""The pack: a key block and colour stencils, printed on rag card."""

import re
from functools import partial

import numpy as np
from PIL import Image

from tools.art.courts import COURTS, court
from tools.art.drawing import SUITS, around, dot, flourish, fourfold, pip, placed, study
from tools.art.materials import CREAM, INK, VERMILION, impression, rag, tinted
from tools.art.sheet import Painters, Sheet, colour, mix, step

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# Rows of paired pips, then rows of single ones, from 0 at the top to 1 at the foot.
PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (0, 1)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0, 1), ()),
    "5": ((0, 1), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    "10": ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def index(rank: str, suit: str) -> str:
    paint = INK if suit in "SC" else VERMILION
    narrow = 'transform="scale(.84 1)" x="39" letter-spacing="-3"' if rank == "10" else 'x="32"'
    letter = (
        f'<text {narrow} y="55" font-size="60" text-anchor="middle" fill="{paint}">{rank}</text>'
    )
    return letter + pip(suit, 32, 88 if rank == "Q" else 83, 36)


def ace(suit: str) -> str:
    if suit == "S":
        return placed(study("ace_of_spades"), 0, 10)
    scrolls = placed(flourish(), 125, 66, 0.8, 45) + placed(flourish(), 125, 300, 0.8, 225)
    paint = INK if suit == "C" else VERMILION
    return f'<g fill="{paint}">{scrolls.replace("#fff", paint)}</g>' + pip(suit, 125, 183, 112)


def face(rank: str, suit: str) -> str:
    if rank in COURTS:
        return court(rank, suit)
    if rank == "A":
        return ace(suit)
    pairs, singles = PIPS[rank]
    spots = [(x, row) for row in pairs for x in (87, 179)] + [(133, row) for row in singles]
    size = 56 if len(spots) > 8 else 62
    return "".join(pip(suit, x, 60 + 236 * row, size, turn=180 * (row > 0.6)) for x, row in spots)


def press(s: Sheet, markup: str) -> Image.Image:
    """Print a drawing with its colours a little out of register with its black."""
    white = f'<rect width="250" height="350" fill="{CREAM}"/>'
    drawn = s.render(white + markup)[..., :3]
    key = 1 - s.mask(
        white + re.sub(f"(?!{INK})#[0-9a-fA-F]{{6}}", "#fff", markup).replace(INK, "#000")
    )
    key = step(key, 0.06, 1)
    stencils = s.render(white + markup.replace(INK, CREAM))[..., :3]
    slip = (int(s.random.choice((-1, 1))), int(s.random.choice((-1, 1))))
    wash = mix(np.roll(stencils, slip, (0, 1)), drawn, 0.25 * (1 - key)) / colour(CREAM)
    brushed = 0.965 + 0.02 * s.noise(14, 3) - 0.1 * step(s.noise(0.9), 0.9, 2.6)
    s.lay(rag(s, "#f8efd9", 0.3, 9) * mix("#ffffff", wash, brushed + 0.03))
    s.lay(INK, impression(s, key))
    s.shade(0.74 + 0.26 * step(s.edge(), 0, 1.6))
    return s.image()


def card(rank: str, suit: str) -> Image.Image:
    return press(Sheet(rank + suit, 250, 350, 1.6), face(rank, suit) + index(rank, suit))


def back() -> Image.Image:
    s = Sheet("back", 250, 350, 1.6)
    field, medallion = s.edge() - 12, s.oval(125, 175, 68)
    u, v = (s.x - 125) / 3.4, (s.y - 175) / 4.4
    weave = np.cos(u) + np.cos(v)
    lathe = np.maximum(s.line(np.abs(weave) * 4, 1.6, 0.9), step(np.abs(weave), 1.8, 1.9))
    inner = np.minimum(field - 14, -medallion)
    for x in (26, 224):
        for y in (26, 324):
            inner = np.minimum(inner, -s.oval(x, y, 50))
    loop = '<ellipse cy="-44" rx="11" ry="18" fill="none" stroke="#fff" stroke-width=".8"/>'
    suits = "".join(
        placed(pip(k, 0, -13, 16, "#fff"), 125, 175, turn=90 * i) for i, k in enumerate(SUITS)
    )
    pearls = "".join(dot(19, 175 - 8.2 * i, 1.9) for i in range(20))
    pearls += "".join(dot(125 - 8.16 * i, 19, 1.9) for i in range(13))
    ornament = fourfold(placed(flourish(), 28, 28, 0.66) + pearls, 250, 350)
    bare = lathe * s.inside(inner) * 0.85 + s.line(inner, 0, 1.6) + s.line(field, 2.4, 0.9)
    bare += s.line(medallion, 3.6, 0.8) + s.mask(around(loop, 36, 125, 175) + suits + ornament)
    s.lay(rag(s, "#f8efd9", 0.3, 9))
    s.lay(
        tinted("#932a21", 0.02 * s.noise(20)),
        impression(s, s.inside(field) * (1 - np.minimum(bare, 1))),
    )
    s.shade(0.74 + 0.26 * step(s.edge(), 0, 1.6))
    return s.image()


def suit_sign(suit: str) -> Image.Image:
    s = Sheet(suit, 48, 48)
    s.draw(pip(suit, 24, 24, 48))
    return s.image()


PAINTERS: Painters = {
    **{f"cards/{rank}{suit}.png": partial(card, rank, suit) for suit in SUITS for rank in RANKS},
    "cards/back.png": back,
    **{f"pips/{suit}.png": partial(suit_sign, suit) for suit in SUITS},
}
