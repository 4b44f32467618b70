"""A jointed hand, seen from the thumb's side, which is drawn in any pose as a tinted woodcut."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, zip_longest
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.drawing import cut, dot, placed, stroke, swelled
from tools.art.materials import INK, OCHRE, VERMILION, tinted
from tools.art.sheet import Field, Sheet, mix, step

Bends = tuple[float, float, float]  # of a finger's three joints, in degrees towards the palm

LINEN = "#faf3e0"
COAT, TWEED = ("#2a2426", "#6d6568"), ("#5b4129", "#97784f")  # the cloth, and its lights
# With the wrist at 0 and the hand pointing right: each digit's root, its bones and its girths.
FINGERS = (
    (116 + 2j, (62, 38, 27), (21, 17, 14.5, 12.5)),
    (120 - 20j, (66, 42, 28), (19, 16.5, 14.5, 12.5)),
    (112 - 38j, (61, 39, 27), (17, 15.5, 13.5, 12)),
    (96 - 51j, (48, 29, 24), (15, 13.5, 12, 10.5)),
)
THUMB = (22 + 12j, (60, 46, 33), (28, 22, 18, 14.5))


class Skin(NamedTuple):
    base: str
    shade: str
    blush: str
    nail: str


FAIR = Skin("#efcfa8", "#cf9a6a", "#e5a683", "#f9e6d0")


class Pose(NamedTuple):
    heading: float  # of the back of the hand, clockwise from pointing right
    thumb: Bends
    fingers: tuple[Bends, ...]  # the forefinger first; any that are left out are folded under


class Arm(NamedTuple):
    wrist: complex
    heading: float
    size: float = 1
    cloth: tuple[str, str] = COAT


class Limb(NamedTuple):
    distance: Field  # inside its outline
    along: Field  # from its root


def turn(degrees: float) -> complex:
    return complex(np.exp(1j * np.radians(degrees)))


def blended(a: Pose, b: Pose, share: float) -> Pose:
    bends = np.add(
        np.multiply([a.thumb, *a.fingers], 1 - share), np.multiply([b.thumb, *b.fingers], share)
    )
    thumb, *fingers = bends.tolist()
    return Pose(a.heading + (b.heading - a.heading) * share, thumb, tuple(fingers))


def skeleton(arm: Arm, pose: Pose) -> list[list[complex]]:
    """The joints of the thumb and then of each finger, from root to tip."""
    unit = arm.size * turn(pose.heading)
    digits = []
    for (root, bones, _), bends in zip_longest((THUMB, *FINGERS), (pose.thumb, *pose.fingers)):
        steps = np.multiply(bones, np.exp(1j * np.radians(np.cumsum(bends or 0))))
        joints = np.cumsum([root, *(steps if bends else steps[:1] * 0.56)])
        digits.append((arm.wrist + unit * joints).tolist())
    return digits


def limb(s: Sheet, joints: Sequence[complex], girths: Sequence[float], size: float) -> Limb:
    """Tapering bones, each a little waisted so that the knuckles show."""
    distance, along, passed = s.x * 0 - 1e4, s.x * 0, 0.0
    for (a, b), (wide, narrow) in zip(pairwise(joints), pairwise(girths), strict=False):
        local = (s.x + 1j * s.y - a) / (b - a)
        t = np.clip(local.real, 0, 1)
        girth = (wide + (narrow - wide) * t - 0.9 * np.sin(np.pi * t) ** 2) * size
        bone = girth - np.abs(local - t) * abs(b - a)
        along = np.where(bone > distance, passed + local.real * abs(b - a), along)
        distance, passed = np.maximum(distance, bone), passed + abs(b - a)
    return Limb(distance, along / size)


def joined(a: Limb, b: Limb, web: float) -> Limb:
    near = np.clip(1 - np.abs(a.distance - b.distance) / web, 0, 1)
    distance = np.maximum(a.distance, b.distance) + near**2 * web / 4
    return Limb(distance, np.where(a.distance > b.distance, a.along, b.along))


def flesh(
    s: Sheet, part: Limb, size: float, dusk: float, shown: Field | float = 1.0, skin: Skin = FAIR
) -> None:
    """Two tones and hatching on the side away from the lamp, inside a line that swells there."""
    mask = s.inside(part.distance)
    lamp = np.roll(s.blur(mask, 5 * size), (-round(9 * size * s.scale), -3), (0, 1))
    dark = (1 - lamp + dusk) * shown
    paint = mix(skin.base, skin.blush, 0.55 * step(part.along, 70, 150) + 0.06 * s.noise(14))
    paint = mix(paint, skin.shade, 0.7 * step(dark, 0.36, 0.44) + 0.45 * dark)
    paint = s.lit(paint, 9 * size * s.blur(mask, 6 * size), 0, 0.35)
    pitch = max(4.6, 3.4 / size)
    cuts = np.abs((part.along + 0.25 * part.distance) % pitch - pitch / 2)
    paint = mix(paint, INK, 0.8 * s.inside((dark - 0.6) * 2.4 * size - cuts * size) * (dark > 0.55))
    paint = mix(paint, INK, s.inside((2 + 1.3 * dark) * size**0.6 * shown - 0.3 - part.distance))
    s.shade(1 - 0.4 * s.blur(mask, 3 * size) * (1 - mask) * shown**2)
    s.lay(tinted(paint, 0.014 * s.noise(0.8)), mask * np.minimum(3 * shown, 1))


def markings(joints: Sequence[complex], girths: Sequence[float], size: float, back: complex) -> str:
    """A digit's nail, and the creases over its knuckles, on the side that `back` turns to."""
    if len(joints) < 4:
        return ""
    markup = ""
    for at in (1, 2):
        way = (joints[at + 1] - joints[at - 1]) / abs(joints[at + 1] - joints[at - 1]) * size
        for offset, reach in ((-3.5, 0.1), (1.5, -0.15), (6, 0.25))[: 4 - at]:
            across = np.linspace(0.8, reach - 0.1, 7)
            bow = offset + 2 * np.sin(np.linspace(0, np.pi, 7))
            crease = joints[at] + way * (bow + back * across * girths[at])
            markup += swelled(crease.tolist(), 1.3 * size**0.5, "#5a3520")
    nail = f'<path d="M-13,-5 C-6,-7 3,-6 8,-2 9,2 7,5 3,5.5 -4,7 -14,6 -13,-5Z" fill="{FAIR.nail}"'
    nail += f' stroke="{INK}" stroke-width="1.1"/>'
    way = (joints[3] - joints[2]) / abs(joints[3] - joints[2])
    at_tip = joints[3] + way * back * girths[3] * 0.3 * size
    return markup + placed(nail, at_tip.real, at_tip.imag, size, float(np.angle(way, True)))


def sleeve(cloth: str, light: str) -> str:
    """Drawn back from the wrist, with its linked cuff."""
    edge = f'stroke="{INK}" stroke-width="2.6"'
    cuff = f'<path fill="{LINEN}" {edge} d="M-70,-49 L-16,-46 C-6,-20 -6,18 -15,45 L-70,49Z"/>'
    cuff += '<path fill="#cdbf9f" d="M-68,26 L-11,24 -16,43.5 -68,47Z"/>'
    cuff += "".join(
        cut(f"{x},47 {x + 2},40 {x + 3},32 {x + 3},22", 1.4, INK) for x in range(-56, -18, 5)
    )
    cuff += cut("-23,-44 -14,-20 -14,18 -22,44", 1.2, INK) + cut(
        "-60,14 -44,14 -26,13 -10,12", 1.4, INK
    )
    cuff += dot(-33, 0, 8, INK) + dot(-33, 0, 6.6, OCHRE) + dot(-33, 0, 3.2, VERMILION)
    coat = f'<path fill="{cloth}" {edge} d="M-400,-66 H-130 C-112,-66 -96,-58 -60,-56 '
    coat += 'C-49,-22 -49,26 -59,59 C-90,62 -110,70 -130,70 H-400Z"/>'
    for y in range(-48, 56, 11):
        coat += stroke(
            f"M{-58 + (48 - abs(y)) / 12},{y} Q-100,{y * 1.2} -130,{y * 1.2} H-400", 0.6, light
        )
    for y, width, paint in ((-38, 30, light), (-38, 14, light), (48, 40, "#000"), (58, 20, "#000")):
        band = stroke(f"M-84,{y * 0.85} Q-104,{y} -130,{y} H-400", width, paint)
        coat += f'<g opacity=".17">{band}</g>'
    for fold in ("-84,-54 -76,-24 -86,6 -108,28", "-120,-56 -106,-36 -106,-16 -116,2"):
        coat += cut(fold, 7, INK) + placed(cut(fold, 2.4, light), 5, -2)
    coat += cut("-66,-52 -57,-22 -57,24 -65,54", 1.8, light)
    return cuff + coat + "".join(dot(x, 40, 4.6, INK) + dot(x, 40, 3.5, OCHRE) for x in (-78, -92))


def drawn_out(hand: Image.Image, column: int) -> Image.Image:
    """A sleeve's edge, which the game draws out to make the rest of the arm."""
    return hand.crop((column, 0, column + 1, hand.height)).resize((8, hand.height))


def draw_hand(s: Sheet, arm: Arm, pose: Pose, held: str = "") -> None:
    """What is `held`, as SVG, lies between the thumb and the fingers."""
    size, unit = arm.size, arm.size * turn(pose.heading)
    thumb, *fingers = skeleton(arm, pose)
    digits = [limb(s, joints, f[2], size) for joints, f in zip(fingers, FINGERS, strict=True)]
    forearm = [arm.wrist - 50 * size * turn(arm.heading), arm.wrist]
    bones = [limb(s, [arm.wrist - 6j * unit, f[0]], (28, 17), size) for f in fingers]
    palm = reduce(lambda a, b: joined(a, b, 5 * size), bones)
    palm = joined(palm, limb(s, forearm, (36, 33), size), 14 * size)
    palm = joined(palm, limb(s, [thumb[1], arm.wrist + 92 * unit], (15, 20), size), 10 * size)
    opposed = limb(s, thumb, THUMB[2], size)
    body = joined(palm, opposed, 12 * size)
    flesh(s, reduce(lambda a, b: joined(a, b, 6 * size), digits, body), size, 0)
    # Each digit is drawn again over its neighbour, fading in so that no line cuts it from the hand.
    for at in (3, 2, 1, 0):
        flesh(s, digits[at], size, 0.05 * at, step(digits[at].along, 4, 36))
        s.draw(markings(fingers[at], FINGERS[at][2], size, -1j))
    s.draw(held)
    flesh(s, opposed, size, 0, step(opposed.along, 84, 100))
    lines = markings(thumb, THUMB[2], size, 1j)
    for root, *_ in fingers[:3]:
        tendon = arm.wrist + (root - arm.wrist) * np.linspace(0.36, 0.86, 9) - 5j * unit
        knuckle = root + unit * (9 * np.exp(1j * np.linspace(-1.5, 0.5, 9)) - 6)
        lines += swelled(tendon.tolist(), 1.6 * size, "#b07c50")
        lines += swelled(knuckle.tolist(), 1.5 * size, "#5a3520")
    s.draw(lines + placed(sleeve(*arm.cloth), arm.wrist.real, arm.wrist.imag, size, arm.heading))
