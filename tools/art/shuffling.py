"""The shuffle from the side: the dim room, the dealer's hand in its poses, and cards edge on."""

from functools import cache, partial

import numpy as np
from PIL import Image

from tools.art.cards import PAINTERS as CARDS
from tools.art.hands import Arm, Pose, blended, draw_hand, drawn_out, skeleton
from tools.art.materials import BRASS, INK, mahogany
from tools.art.sheet import Painters, Sheet, mix, pixels, ramp, ridge, step

# The game relies on these: see faro/table/signs/shuffle.py.
LENGTH, PITCH, FACE, CURL, FINGERTIP = 290, 6, 26, 18, 390 + 240j
# Riffling, gripping, and bearing down on the top, with two frames between each and the next.
POSES = (
    Pose(0, (60, -14, -20), ((-2, 34, 30), (-6, 34, 28), (-12, 30, 24), (-26, 24, 18))),
    Pose(18, (56, -6, -26), ((-12, 26, 20), (-12, 30, 20), (-14, 28, 20), (-26, 24, 18))),
    Pose(24, (32, -16, -20), ((12, 28, 14), (10, 26, 14), (4, 24, 14), (-10, 20, 14))),
)
BOTTLE = "v-{0} q0,-12 8,-17 v-24 h8 v24 q8,5 8,17 v{0}Z"


def room() -> Image.Image:
    """The bar, out of focus behind the table's rail, and dark where the sleeves come from."""
    s = Sheet("gloom", 1160, 372, 1)
    s.lay(mahogany(s, upright=True) * 0.5)
    glass = np.max([s.box(x - 130, 20, 260, 400, 110) for x in (270, 580, 890)], 0)
    s.lay(mix("#6d4c22", "#2c1c10", s.y / 260), s.inside(glass))
    s.lay(BRASS[1], 0.7 * s.line(glass, 0, 7))
    for x in range(150, 1000, 36):
        tall, tint = s.random.integers(30, 66), s.random.choice(["#10200f", "#2c1004", "#6a3a0c"])
        if s.random.random() < 0.75:
            s.lay(str(tint), s.mask(f'<path d="M{x},214 {BOTTLE.format(tall)}"/>'))
            s.lay("#ffd98a", 0.7 * s.inside(s.oval(x + 7, 218 - int(tall), 2, 9)))
    s.lay(mahogany(s) * (0.25 + 0.7 * ridge(s.y, 220, 8))[..., None], s.inside(s.y - 214))
    s.rgb = np.dstack([s.blur(band, 4) for band in s.rgb.transpose(2, 0, 1)])
    pool = np.exp(-(((s.x - 580) / 430) ** 2))
    s.shade(0.2 + 0.75 * pool)
    s.lay("#e9a94e", 0.3 * np.exp(-np.hypot((s.x - 580) / 260, s.y / 150)) + 0.03)
    rail = s.lit(mahogany(s, tone=0.05), 9 * ridge(s.y, 356, 18), 0.25)
    s.lay(rail * (0.45 + 0.55 * pool)[..., None], s.inside(s.y - 340))
    return s.image()


def dusk() -> Image.Image:
    """The dark outside the lamp's pool, from which the arms come."""
    s = Sheet("dusk", 300, 520, 0.5)
    s.lay("#080603", 0.8 * step(s.x, 300, -40) ** 1.4)
    return s.image()


def shade() -> Image.Image:
    s = Sheet("shade", 350, 60, 1)
    s.lay("#080603", 0.75 * s.blur(s.inside(s.box(22, 16, 306, 26, 10)), 5))
    return s.image()


@cache
def hand(frame: int) -> Image.Image:
    s = Sheet("shuffling", 450, 340)
    key = min(frame // 3, 1)
    pose = blended(POSES[key], POSES[key + 1], frame / 3 - key)
    arm = Arm(0, 0)
    arm = arm._replace(wrist=FINGERTIP - skeleton(arm, pose)[1][-1])
    draw_hand(s, arm, pose)
    return s.image()


def sleeve(frame: int) -> Image.Image:
    return drawn_out(hand(frame), 0)


def card(rise: int, curl: int) -> Image.Image:
    """Its right end lies so many cards higher than its left, and is bent up further by `curl`."""
    s = Sheet("edge-on", LENGTH, FACE + PITCH * (1 + rise) + CURL * curl)
    along = s.x / LENGTH
    lifted = PITCH * rise * step(along, 0.1, 0.78) + CURL * curl * along**3.5
    down = s.y - s.height + PITCH + lifted
    far = np.clip(-down / FACE, 0, 1)
    across = (along - 0.5) / (1 - 0.09 * far) + 0.5
    back = pixels(
        CARDS["cards/back.png"]().resize((2 * FACE + 8, 2 * LENGTH), Image.Resampling.LANCZOS)
    )
    rows = np.clip(across * 2 * LENGTH, 0, 2 * LENGTH - 1).astype(int)
    face = back[rows, (4 + far * 2 * FACE).astype(int), :3]
    # Only the near part shows between two cards, so that part is in shadow.
    face = face * (0.2 + 0.8 * step(far, 0.15, 0.75))[..., None]
    s.lay(
        face,
        s.inside(
            np.minimum(
                FACE / 2 - np.abs(down + FACE / 2 - 0.5), (0.5 - np.abs(across - 0.5)) * LENGTH
            )
        ),
    )
    edge = ramp(down / PITCH + 0.03 * s.noise(30, 2), "#fffaea", "#f6ecd2", "#e9dbb8", "#c9b48a")
    edge = mix(
        edge, INK, 0.75 * step(down, 4.2, 5.2) + 0.5 * step(np.abs(s.x - LENGTH / 2), 143, 145)
    )
    s.lay(edge, s.inside(PITCH / 2 - np.abs(down - PITCH / 2)))
    return s.image()


def stub() -> Image.Image:
    """The end of a card that stands out from the rest."""
    flat = card(0, 0)
    return flat.crop((0, 0, 104, flat.height))


BENDS = [(0, 1), (0, 2), *((rise, curl) for rise in range(13) for curl in (0, 3))]
PAINTERS: Painters = {
    "signs/room.jpg": room,
    "signs/dusk.png": dusk,
    "signs/shade.png": shade,
    "signs/edge-stub.png": stub,
    **{f"signs/shuffling-{frame}.png": partial(hand, frame) for frame in range(7)},
    **{f"signs/sleeve-{frame}.png": partial(sleeve, frame) for frame in range(7)},
    **{f"signs/edge-{rise}-{curl}.png": partial(card, rise, curl) for rise, curl in BENDS},
}
