"""The last turn magnified: a wire of the case-keeper, the box's side, and the hands at work."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.brace import slanted
from tools.art.cards import PAINTERS as CARDS
from tools.art.chips import CLAYS, engraving
from tools.art.drawing import around, cut, dot, flourish, fourfold, placed
from tools.art.furniture import carcass, lid, silver
from tools.art.hands import TWEED, Arm, Pose, blended, draw_hand, drawn_out, skeleton
from tools.art.materials import BRASS, INK, SILVER, baize, ivory, mahogany, rag
from tools.art.sheet import Painters, Sheet, mix, ramp, ridge, rounded, step
from tools.art.table import screw

POINTING = Pose(0, (30, -20, -14), ((0, 3, 3),))
CROOKED = Pose(0, (32, -18, -10), ((-6, 26, 20),))
PINCHING = Pose(-5, (27, -16, -10), ((2, 30, 26), (2, 40, 26), (2, 44, 26), (-2, 42, 26)))
RESTING = Pose(8, (36, -14, -16), ((4, 14, 10), (-3, 14, 10), (-9, 14, 10), (-20, 14, 10)))


def shadowed(s: Sheet, drop: float) -> Image.Image:
    """The game's own shadows would spill out of a panel, so these are painted in."""
    ground = Sheet("shadow", s.width, s.height, s.scale)
    shift = round(drop * s.scale)
    moved = np.pad(s.alpha, ((shift, 0), (shift // 2, 0)), "edge")[: s.size[1], : s.size[0]]
    ground.lay("#0c0600", 0.55 * s.blur(moved, drop / 2))
    ground.lay(s.rgb, s.alpha)
    return ground.image()


def dealer_finger() -> Image.Image:
    s = Sheet("finger", 170, 340)
    draw_hand(s, Arm(84 + 106j, 90, 0.86), POINTING._replace(heading=90))
    return shadowed(s, 8)


def keeper_finger(frame: int) -> Image.Image:
    """Each frame is drawn back further from the wire."""
    s = Sheet("finger", 170, 270)
    pose = blended(POINTING, CROOKED, frame / 3)._replace(heading=-90)
    draw_hand(s, Arm(72 + (208 + 14 * frame) * 1j, -90, 0.72, TWEED), pose)
    return shadowed(s, 8)


def rapping(frame: int) -> Image.Image:
    s = Sheet("rapping", 360, 190)
    arm = Arm(118 + 116j, 0, 0.9, TWEED)
    pose = PINCHING._replace(heading=PINCHING.heading - 6 * frame)
    thumb, forefinger, *_ = skeleton(arm, pose)
    at = (thumb[-1] + forefinger[-1]) / 2 + 6 + 12j
    clay, pigment = CLAYS["red"]
    chip = dot(48, 48, 51, INK) + dot(48, 48, 47, clay) + dot(48, 48, 29, pigment)
    chip += dot(48, 48, 27, clay) + engraving("red")
    draw_hand(s, arm, pose, placed(placed(chip, -48, -48), at.real, at.imag, 0.56))
    return shadowed(s, 6).transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def forearm() -> Image.Image:
    """What a wide window shows of the rapping arm, beyond the edge of the design."""
    return drawn_out(rapping(0), 719)


def wire() -> Image.Image:
    s = Sheet("wire", 470, 230)
    well = s.box(30, 46, 332, 150, 6)
    band = np.abs(s.y - 121) - 75
    carcass(s, mix(mahogany(s, tone=0.06), mahogany(s, True, 0.02), s.inside(-band)), well)
    s.shade(1 - 0.5 * s.line(band, 0, 1.2))
    s.lay(baize(s, "#24150d"), s.inside(well))
    for x, width, girth in ((30, 332, 7), (30, 5, 17), (357, 5, 17)):
        rod = s.box(x, 112 - girth / 2, width, girth, 1)
        s.cast(s.inside(rod), 9, 2.5, 0.6)
        across = (s.y - 112) / girth + 0.5
        s.lay(ramp(across, BRASS[2], BRASS[4], BRASS[2], BRASS[0]), s.inside(rod))
    s.shade(1 - 0.55 * s.inside(well) * np.exp(-np.abs(well) / 7))
    for x in (26, 444):
        screw(s, x, 23, 7)
    tile = s.box(374, 55, 82, 116, 3)
    s.cast(s.inside(tile), 3, 2, 0.6)
    s.lay(s.lit(rag(s), rounded(tile, 2.5)), s.inside(tile))
    return s.image()


def bead() -> Image.Image:
    s = Sheet("turned-bead", 42, 64, 3)
    dome = np.sqrt(np.clip(1 - ((s.x - 21) / 22) ** 2 - ((s.y - 32) / 32) ** 2, 0, 1))
    rings = s.line(np.abs(s.x - 21) / (0.7 + 0.3 * dome), 5, 1)
    s.lay(s.lit(ivory(s) * 0.96, 19 * dome, 0.3, 0.5), s.inside(s.oval(21, 32, 22, 31.8)))
    s.rgb = mix(s.rgb * np.array([0.8, 0.68, 0.5]), s.rgb, dome * 1.3 - 0.6 * rings)
    return s.image()


def under_card() -> Image.Image:
    """Blank, so as to tell no rank, and with a worn edge that shows against another card."""
    s = Sheet("under-card", 152, 212, 3)
    s.lay(mix(rag(s, age=0.3, reach=4), INK, step(s.edge(), 1.9, 1.1) * 0.85))
    return s.image()


def rivet() -> Image.Image:
    """A brass head that faces right, which the pin has too."""
    s = Sheet("rivet", 26, 36, 4)
    head = np.minimum(s.oval(9, 18, 16, 17), s.oval(14, 18, 13, 19))
    s.lay(s.lit(BRASS[2], rounded(head, 11), 0.9, 0.8), s.inside(head))
    s.lay(INK, s.line(head, 0.6, 1.6))
    return s.image()


def glint() -> Image.Image:
    s = Sheet("glint", 64, 64, 3)
    s.lay(
        "#ffe9a8", 0.8 * np.exp(-np.hypot(s.x - 32, s.y - 32) / 7) * step(s.oval(32, 32, 32), 0, 9)
    )
    rays = '<path d="M0,-32 Q1,-5 5,0 H-5 Q-1,-5 0,-32Z"/>'
    s.draw(around(rays, 4, 32, 32) + placed(around(rays, 4, 0, 0), 32, 32, 0.45, 45))
    return s.image()


def box_side() -> Image.Image:
    """The dealer's hand lies on it. The game sets the rivets down both ends of the side."""
    s = Sheet("box-side", 500, 520)
    corner, along, across, down = 132 + 250j, 266 - 66j, -116 - 62j, 220j
    side = Sheet("side", 280, 236)
    scrolls = fourfold(placed(flourish(), 52, 34, 1.05), 280, 236) + dot(140, 118, 6)
    scrolls += around(cut("0,-10 9,-20 -9,-32 0,-46", 5), 12, 140, 118)
    cuts = np.maximum(side.mask(scrolls), side.line(side.box(42, 24, 196, 188, 4), 0, 1.6))
    height = rounded(side.edge(), 5) - 0.7 * side.blur(cuts, 0.5)
    side.lay(side.lit(silver(side), height, 0.5, 0.8))
    side.shade((1 - 0.5 * cuts) * (1 - 0.35 * side.line(side.y, 11, 1.5)))
    top = CARDS["cards/3S.png"]().convert("RGBA").resize((304, 424))  # the hand hides its index
    top = Image.alpha_composite(top.crop((-36, -28, 340, 452)), lid())
    for face, light, sides in (
        (side.image(), 0.55, (corner + across, -across, down)),
        (side.image(), 1.0, (corner, along, down)),
        (top, 1.08, (corner + across + along, -across, -along)),
    ):
        laid = slanted(s, face, *sides)
        s.lay(laid[..., :3] * light, laid[..., 3])
    s.lay(SILVER[4], 0.6 * ridge(s.x, corner.real, 2) * s.alpha * (s.y > corner.imag))
    hand = Sheet("resting", 500, 520)
    draw_hand(hand, Arm(72 + 112j, 14, 1.02), RESTING)
    s.cast(hand.alpha, 12, 5, 0.55)
    s.lay(hand.rgb, hand.alpha)
    return shadowed(s, 14)


PAINTERS: Painters = {
    "signs/dealer-finger.png": dealer_finger,
    **{f"signs/keeper-finger-{frame}.png": partial(keeper_finger, frame) for frame in range(4)},
    **{f"signs/rapping-{frame}.png": partial(rapping, frame) for frame in range(4)},
    "signs/forearm.png": forearm,
    "signs/wire.png": wire,
    "signs/bead.png": bead,
    "signs/under-card.png": under_card,
    "signs/rivet.png": rivet,
    "signs/glint.png": glint,
    "signs/box-side.png": box_side,
}
