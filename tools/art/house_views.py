"""Tinted engravings for the stage line's bill: the three houses, the road and the coach."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.drawing import around, cut, dot, pip, placed, stroke, study
from tools.art.materials import INK, impression, rag
from tools.art.sheet import Painters, Sheet, mix, ramp, step

WIDTH, HEIGHT = 520, 280
LIT, SHADE, TIMBER = "#ffd467", "#2b2530", "#6b4a2e"


def shape(path: str, fill: str, line: float = 1.1) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{INK}" stroke-width="{line}"/>'


def block(x: float, y: float, width: float, height: float, fill: str, line: float = 1) -> str:
    return shape(f"M{x},{y} h{width} v{height} h{-width}Z", fill, line)


def rules(x: float, y: float, width: float, height: float, gap: int, upright: bool = False) -> str:
    """Clapboards, or palings."""
    if upright:
        return stroke(
            "".join(f"M{x + at},{y} v{height}" for at in range(0, int(width) + 1, gap)), 1, INK
        )
    return stroke(
        "".join(f"M{x},{y + at} h{width}" for at in range(gap, int(height), gap)), 0.45, INK
    )


def window(
    x: float, y: float, width: float, height: float, fill: str = LIT, arch: bool = False
) -> str:
    top = f"a{width / 2},{width / 2} 0 0 1 {width},0" if arch else f"h{width}"
    bars = stroke(f"M{x + width / 2},{y} v{height} M{x},{y + height * 0.45} h{width}", 0.9, INK)
    sill = block(x - 2, y + height, width + 4, 2.5, "#eadcc0", 0.7)
    return shape(f"M{x},{y} {top} v{height} h{-width}Z", fill, 1.5) + bars + sill


def mountains(peaks: str, fill: str, shadow: str) -> str:
    """A ridge through the given points, roughened, with each peak's far side in shade."""
    random = Random(peaks)
    points = [complex(*map(float, pair.split(","))) for pair in peaks.split()]
    outline, shades = [], ""
    for a, b in pairwise(points):
        slope = [a + (b - a) * n / 6 + 1j * random.uniform(-3, 3) * (n > 0) for n in range(6)]
        outline += slope
        if b.imag > a.imag:
            gully = [a + complex(random.uniform(-7, 9) + n * 2, n * 16) for n in range(7, 0, -1)]
            edge = [*slope, b, b + 30 + 70j, *gully]
            shades += f'<path fill="{shadow}" d="M{_joined(edge)}Z"/>'
    ridge = _joined([*outline, points[-1]])
    return shape(f"M{ridge} V280 H0Z", fill, 0) + shades + stroke(f"M{ridge}", 1, INK)


def _joined(points: list[complex]) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def pine(x: float, y: float, scale: float) -> str:
    boughs = "".join(
        shape(
            f"M0,{-100 + n * 11} q{-3 - n},14 {-8 - n * 2.6},22 l{7 + n},-3 {1 + n * 1.6},4 "
            f"{1 + n * 1.6},-4 {7 + n},3 q{-5 - n * 1.6},-8 {-8 - n * 2.6},-22Z",
            "#2f4a38",
            0.9,
        )
        for n in range(6, -1, -1)
    )
    return placed(block(-2, -16, 4, 16, SHADE) + boughs, x, y, scale)


def man(x: float, y: float, scale: float = 1, coat: str = INK) -> str:
    legs = f'<path fill="{INK}" d="M-5,-18 L-6,0 -1,0 0,-13 2,0 8,0 5,-2 5,-18Z"/>'
    body = shape("M-2,-36 Q-6,-35 -6,-31 L-4,-24 -7,-13 5,-16 4,-24 5,-31 Q5,-35 2,-36Z", coat, 0.8)
    body += stroke("M-6,-33 L-9,-26 -5,-22 M5,-33 L8,-26 8,-20", 2.2, INK)
    hat = f'<path fill="{INK}" d="M-8,-41 L-4,-42.5 -3,-47 3,-47 4,-42.5 8,-41 0,-40Z"/>'
    return placed(legs + body + dot(0, -38.5, 3.2, INK) + hat, x, y, scale)


def lady(x: float, y: float, dress: str) -> str:
    gown = "M-2,-35 Q-6,-33 -3,-24 Q-9,-12 -9,0 H14 Q13,-12 10,-20 Q8,-25 3,-24 Q6,-33 2,-35Z"
    hat = stroke("M-6,-40 L5,-43 M1,-43 q4,-6 7,-1", 2, INK)
    return placed(shape(gown, dress, 0.9) + dot(0, -38, 3.1, INK) + hat, x, y)


def horse(x: float, y: float, scale: float, fill: str, trotting: bool = False) -> str:
    body = (
        "M-24,-38 C-14,-43 -4,-37 8,-41 C14,-46 18,-55 27,-58 L28,-63 31,-57 C35,-54 39,-47 41,-43 "
        "C40,-40 37,-40 35,-42 L28,-47 C25,-41 24,-35 22,-29 C20,-24 16,-22 10,-23 "
        "C2,-21 -6,-22 -12,-25 C-16,-21 -24,-22 -27,-28 C-28,-32 -27,-36 -24,-38Z"
    )
    standing = ("M16,-26 L17,-13 16,0", "M11,-26 L11,-13 9,0", "M-18,-27 L-20,-13 -17,0")
    moving = ("M17,-27 L29,-21 27,-9", "M13,-26 L13,-13 7,-1", "M-17,-27 L-15,-15 -5,-3")
    legs = (*(moving if trotting else standing), f"M-23,-28 L-29,-15 {-35 if trotting else -27},-1")
    limbs = "".join(stroke(leg, 3.8, INK) + stroke(leg, 2, fill) for leg in legs)
    hair = cut("-25,-38 -36,-40 -31,-26 -39,-16", 6, INK) + cut(
        "7,-41 14,-47 16,-56 28,-58", 4, INK
    )
    return placed(limbs + shape(body, fill) + hair, x, y, scale)


def barrel(x: float, y: float) -> str:
    hoops = stroke("M-9,-6 H9 M-9,-17 H9 M-3,0 V-23 M3,0 V-23", 0.9, INK)
    return placed(shape("M-8,0 Q-12,-12 -8,-23 H8 Q12,-12 8,0Z", "#9a6c3c") + hoops, x, y)


def ground(top: float, fill: str) -> str:
    random = Random(top)
    ruts = ""
    for _ in range(70):
        x, y, long = random.uniform(-10, 510), random.uniform(top + 8, 278), random.uniform(8, 40)
        ruts += cut(
            f"{x},{y} {x + long / 3},{y - 1} {x + long / 1.5},{y + 1} {x + long},{y}", 1, INK
        )
    return shape(f"M0,{top} Q260,{top - 6} 520,{top} V280 H0Z", fill) + ruts


def engraving(
    name: str, sky: tuple[str, ...], scene: str, lamp: tuple[float, float]
) -> Image.Image:
    """The drawing's tones are cut as swelling lines, and its colours are washed in over them."""
    s = Sheet(name, WIDTH, HEIGHT)
    s.lay(ramp(s.y / 170 + 0.05 * s.noise(120, 9), *sky))
    s.lay(sky[-1], 0.55 * step(s.noise(90, 8) + 0.3 * s.noise(16, 3), 0.7, 1.5))
    s.draw(scene)
    glow = np.exp(-(((s.x - lamp[0]) / 95) ** 2) - ((s.y - lamp[1]) / 34) ** 2)
    s.lay(LIT, 0.5 * glow * step(s.rgb.mean(2), 0.15, 0.4))
    dark = 1 - s.rgb.mean(2)
    wave = np.abs((s.y + 0.9 * s.noise(50)) / 2.8 % 1 - 0.5) * 2
    lines = step(dark * 1.05 - 0.24 - wave, -0.22, 0.22)
    wash = mix(s.rgb, "#ffffff", 0.2 * (1 - step(dark, 0.7, 0.88)))
    s.rgb = rag(s, "#fbf2da", 0) * wash
    s.lay(INK, 0.5 * lines * step(dark, 0.2, 0.35))
    s.lay(INK, s.inside(2.4 - s.edge()))
    return s.image()


def tent() -> Image.Image:
    far = mountains(
        "0,112 58,70 130,118 214,58 300,116 372,82 440,120 520,88", "#a094ac", "#6f6888"
    )
    near = mountains("0,150 90,168 200,150 330,170 430,134 520,160", "#a08a68", "#7c6a54")
    pines = "".join(
        pine(x, y, k) for x, y, k in ((96, 196, 0.5), (124, 198, 0.62), (478, 196, 0.6))
    )
    camp = "".join(
        placed(
            shape("M-20,0 L0,-26 26,-24 42,0Z", "#e4d8bc") + shape("M-6,0 L0,-24 7,0Z", SHADE),
            x,
            y,
            k,
        )
        for x, y, k in ((410, 200, 0.8), (452, 208, 1))
    )
    canvas = (
        shape("M232,104 Q290,118 346,116 Q362,152 392,182 L392,228 308,244 308,188Z", "#cdbb96")
        + shape("M232,104 Q262,152 308,188 L308,244 H156 V188 Q202,152 232,104Z", "#fbefce")
        + stroke("M262,111 Q290,156 330,187 V240 M290,115 Q316,156 352,185 V236", 0.6, INK)
        + stroke(
            "M320,117 Q340,154 373,183 V232 M308,188 L392,182 M180,168 V244 M284,168 V244", 0.6, INK
        )
        + shape("M232,150 Q222,206 190,244 H274 Q242,206 232,150Z", "#f7b545")
        + shape("M232,150 Q222,206 190,244 Q198,222 186,212 Q214,192 232,150Z", "#d9c79e")
        + shape("M232,150 Q242,206 274,244 Q266,222 278,212 Q250,192 232,150Z", "#d9c79e")
        + man(233, 240, 0.95)
        + block(210, 222, 46, 4, SHADE)
        + stroke("M215,226 v17 M251,226 v17", 2, INK)
        + stroke("M232,104 V72 M346,116 V104", 2.4, INK)
        + shape("M233,73 q14,-4 20,2 t18,3 q-10,6 -20,6 t-18,3Z", "#b5382a")
        + stroke("M156,188 L118,250 M308,188 L338,256 M392,182 L428,236", 0.8, INK)
        + block(205, 128, 54, 20, "#8f6238")
        + pip("S", 217, 138, 13, INK)
        + pip("H", 232, 138, 13, "#fbefce")
        + pip("C", 247, 138, 13, INK)
    )
    life = (
        barrel(364, 254)
        + barrel(384, 250)
        + man(290, 264, 1.2, "#a8402e")
        + man(172, 262, 1.15, "#3c5478")
    )
    scene = (
        dot(446, 44, 15, "#fff8dc") + far + near + ground(194, "#b89c6a") + pines + camp + canvas
    )
    scene += life + horse(436, 270, 0.9, "#7c5636") + pine(20, 250, 1.75) + pine(506, 262, 1.3)
    return engraving("tent", ("#5f7898", "#a8b0ae", "#f7cf8c"), scene, (232, 252))


def hotel() -> Image.Image:
    far = mountains("0,96 70,58 150,104 260,66 360,108 450,54 520,92", "#c4c6d4", "#858cac")
    poplars = "".join(
        placed(
            shape("M0,0 C-24,-20 -20,-90 0,-140 C20,-90 24,-20 0,0Z", "#6d8044")
            + "".join(
                cut(f"{u},{v} {u + 3},{v - 6} {u + 3},{v - 12} {u + 1},{v - 20}", 2.2, INK)
                for u, v in ((6, -14), (-6, -34), (8, -48), (0, -66), (5, -88), (-9, -62))
            )
            + stroke("M0,10 V-16", 3, INK),
            x,
            214,
            k,
        )
        for x, k in ((28, 0.9), (66, 1.12), (452, 1.1), (492, 0.86))
    )
    front = shape("M104,96 L126,62 H394 L416,96Z", "#56586a") + block(150, 46, 14, 18, "#9a4432")
    front += block(356, 46, 14, 18, "#9a4432") + block(110, 96, 300, 136, "#f0e2c0")
    front += rules(110, 96, 300, 136, 5) + block(102, 93, 316, 6, "#fbf2da")
    front += shape("M206,94 L260,46 314,94Z", "#f0e2c0", 2) + shape(
        "M250,76 a10,10 0 1 1 0,.1Z", LIT
    )
    front += stroke("M260,46 V16", 1.6, INK) + shape("M261,17 q12,-3 26,4 q-12,2 -26,9Z", "#7c2434")
    front += block(110, 170, 300, 62, "#94785e")
    for at, x in enumerate(range(128, 390, 41)):
        front += block(x - 7, 112, 32, 32, "#7c2434") + window(
            x, 112, 18, 32, SHADE if at in (1, 5) else LIT
        )
        front += window(x - 2, 192, 22, 38 if at == 3 else 26, arch=at == 3)
    front += rules(98, 150, 324, 16, 4, upright=True) + block(96, 148, 328, 3, "#fbf2da")
    front += block(94, 165, 332, 8, "#fbf2da") + block(92, 230, 336, 7, TIMBER)
    for x in range(100, 420, 63):
        front += block(x, 173, 4, 57, "#fbf2da") + stroke(
            f"M{x - 9},174 q9,1 9,11 m4,0 q0,-10 9,-11", 1.3, INK
        )
    front += block(230, 237, 60, 5, "#c4ac80") + block(224, 242, 72, 5, "#c4ac80")
    life = (
        lady(318, 262, "#7c2434")
        + man(300, 262, 1.05)
        + lady(196, 232, "#3c5478")
        + man(362, 231, 0.95)
    )
    life += horse(440, 270, 0.9, "#d8ccb4") + man(398, 270, 1.1, TIMBER)
    scene = far + ground(204, "#bfa878") + poplars + front + life
    return engraving("hotel", ("#6c86a4", "#d8b8a8", "#fbd9a0"), scene, (260, 250))


def saloon() -> Image.Image:
    far = mountains("0,84 90,22 190,62 330,50 430,30 520,78", "#8c7a78", "#5e5468")
    works = "".join(
        block(x, y, 4, 46, SHADE)
        + shape(f"M{x - 24},170 V{y + 42} l22,-16 28,16 V170Z", "#70605a")
        + window(x - 5, y + 44, 8, 9)
        + cut(f"{x + 2},{y} {x + 4},{y - 18} {x + 26},{y - 10} {x + 46},{y - 26}", 10, "#cfc6c0")
        for x, y in ((34, 62), (440, 56), (478, 68))
    )
    street = ""
    for x, top, wide, fill in (
        (-6, 136, 66, "#8e9a8c"),
        (60, 112, 80, "#c2a26c"),
        (380, 118, 76, "#8896a8"),
        (456, 140, 70, "#c2a26c"),
    ):
        street += block(x, top, wide, 236 - top, fill) + rules(x, top, wide, 236 - top, 5)
        street += block(x - 2, top - 5, wide + 4, 6, "#eadcc0")
        street += window(x + 14, top + 14, 14, 24) + window(x + wide - 28, top + 14, 14, 24, SHADE)
        street += window(x + 12, 200, wide - 24, 26) + shape(
            f"M{x},184 h{wide} l3,11 h{-wide - 6}Z", TIMBER
        )
    front = block(140, 52, 240, 184, "#a8482f") + rules(140, 52, 240, 184, 4)
    front += shape("M134,54 V42 H196 Q204,14 260,10 Q316,14 324,42 H386 V54Z", "#eadcc0", 1.6)
    front += rules(138, 48, 56, 6, 5, upright=True) + rules(327, 48, 56, 6, 5, upright=True)
    front += block(206, 30, 108, 60, "#f7dc94", 2.4) + placed(study("tiger"), 211, 35, 0.24)
    for x in (154, 180, 324, 350):
        front += window(x, 72, 16, 18, arch=True)
    for x in range(156, 360, 38):
        front += window(x, 112, 18, 34, arch=True)
    front += block(140, 166, 240, 70, "#5e3426") + rules(132, 146, 256, 14, 4, upright=True)
    front += (
        block(130, 144, 260, 3, "#e0b04c") + window(154, 186, 64, 38) + window(302, 186, 64, 38)
    )
    front += shape("M238,236 V196 a22,16 0 0 1 44,0 V236Z", LIT, 2)
    front += shape("M238,202 q12,0 21,7 v18 h-21Z M282,202 q-12,0 -21,7 v18 h21Z", TIMBER)
    for at, x in enumerate(range(130, 390, 13)):
        front += shape(
            f"M{x},160 h13 v13 a6.5,5 0 0 1 -13,0Z", "#fbf2da" if at % 2 else "#2d6a44", 0.8
        )
    front += "".join(block(x, 177, 3, 59, "#e0b04c") for x in (133, 226, 291, 384))
    life = (
        block(-2, 235, 524, 6, TIMBER)
        + man(172, 236, 0.9)
        + man(338, 236, 0.9)
        + lady(352, 236, "#2d6a44")
    )
    life += (
        man(250, 268, 1.15)
        + lady(270, 268, "#b5382a")
        + man(192, 262, 1.05, "#3c5478")
        + barrel(404, 240)
    )
    life += horse(452, 272, 0.9, "#4c3424", trotting=True)
    scene = far + works + ground(228, "#94805e") + street + front + life
    return engraving("saloon", ("#2c3a62", "#7a7c9c", "#d8a884"), scene, (260, 248))


def coach() -> Image.Image:
    s = Sheet("coach", 250, 100)

    def wheel(x: float, radius: float) -> str:
        rim = f'<circle cx="{x}" cy="{97 - radius}" r="{radius}" fill="none" stroke='
        spokes = around(stroke(f"M0,0 V{radius}", 1.2, INK), 12, x, 97 - radius)
        tyre = f'{rim}"{INK}" stroke-width="4"/>{rim}"#d9a62e" stroke-width="1.8"/>'
        return spokes + tyre + dot(x, 97 - radius, 3, INK)

    s.draw(
        horse(200, 94, 0.95, "#3a2a20", trotting=True)
        + horse(184, 98, 1, "#9a6234", trotting=True)
        + stroke("M36,76 H106 L200,68 M118,24 Q160,52 216,50", 1.4, INK)
        + man(110, 46, 0.92, "#3c5478")
        + block(40, 12, 26, 11, TIMBER)
        + block(68, 15, 20, 8, "#c2a26c")
        + shape("M30,30 L10,44 12,60 34,60Z M98,32 H116 L126,44 120,54 98,56Z", SHADE)
        + shape("M30,25 H100 Q106,50 94,64 Q66,80 36,64 Q24,50 30,25Z", "#a82c20", 1.5)
        + block(26, 22, 78, 4, SHADE)
        + "".join(block(x, 31, 15, 16, LIT) for x in (36, 57, 79))
        + stroke(
            "M54,28 V66 Q65,70 76,66 V28 M33,53 Q42,60 51,55 M79,55 Q88,60 97,53", 1, "#e6c66e"
        )
        + wheel(36, 23)
        + wheel(102, 17)
    )
    return s.image()


def road() -> Image.Image:
    """One stage of the road. Its ends are level, so that it can be repeated."""
    s = Sheet("road", 560, 60)
    random = Random(4)
    marks = stroke("M0,40 H560", 2.2) + stroke("M0,52 H560", 1)
    for _ in range(46):
        x, y = random.uniform(0, 530), random.uniform(43, 50)
        marks += cut(f"{x},{y} {x + 8},{y} {x + 16},{y} {x + 26},{y}", 1)
    for x in (24, 118, 150, 402, 470, 538):
        marks += "".join(
            cut(f"{x},40 {x + lean},34 {x + lean * 2},30 {x + lean * 4},{22 + abs(lean) * 3}", 1.8)
            for lean in range(-3, 4)
        )
    marks += stroke("M72,40 V4 M63,9 H81 M65,15 H79", 2)
    marks += stroke("M0,15 Q40,15 72,8 Q200,22 352,20 T560,15", 0.4)
    s.lay(INK)
    s.alpha = impression(s, s.mask(marks))
    return s.image()


PAINTERS: Painters = {
    "houses/tent.jpg": tent,
    "houses/hotel.jpg": hotel,
    "houses/saloon.jpg": saloon,
    "houses/road/coach.png": coach,
    "houses/road/road.png": road,
}
