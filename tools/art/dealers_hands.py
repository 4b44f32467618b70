"""Each dealer's two hands from above, and the sleeve that fades into the dark behind each."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.drawing import cut, dot, mirrored, placed, stroke, swelled
from tools.art.hands import FAIR, LINEN, Limb, Skin, flesh, joined, limb
from tools.art.materials import INK, OCHRE, VERMILION
from tools.art.sheet import Painters, Sheet, mix, step

# The game relies on these: see faro/table/paint/arm.py.
WIDTH, HEIGHT, LAP, SLEEVE_WIDTH = 200, 260, 12, 144
MIDDLE, WRIST = 100, 96
EDGE = f'stroke="{INK}" stroke-width="2.2"'
# The right hand's joints, from the thumb to the little finger. A curled finger shows no nail.
POSES = {
    "open": (
        (112 + 114j, 134 + 142j, 150 + 164j, 165 + 178j),
        (120 + 168j, 125 + 199j, 127 + 219j, 127 + 235j),
        (101 + 172j, 101 + 206j, 101 + 228j, 102 + 245j),
        (84 + 168j, 79 + 199j, 77 + 220j, 77 + 236j),
        (70 + 159j, 59 + 183j, 54 + 198j, 51 + 212j),
    ),
    "push": (
        (112 + 114j, 131 + 143j, 138 + 168j, 136 + 188j),
        (117 + 168j, 117 + 201j, 115 + 223j, 112 + 240j),
        (99 + 171j, 97 + 205j, 95 + 228j, 94 + 245j),
        (82 + 166j, 78 + 194j, 80 + 202j),
        (68 + 157j, 62 + 180j, 65 + 188j),
    ),
    "pinch": (
        (113 + 114j, 135 + 146j, 141 + 178j, 133 + 204j),
        (103 + 170j, 91 + 198j, 91 + 217j, 99 + 231j),
        (88 + 168j, 74 + 198j, 75 + 220j, 84 + 237j),
        (76 + 161j, 61 + 189j, 60 + 210j, 67 + 226j),
        (68 + 150j, 51 + 169j, 45 + 185j, 45 + 199j),
    ),
}
GIRTHS = ((17, 13.5, 11, 9.2), (11.5, 10.2, 9, 8), (11.5, 10.4, 9.2, 8.2), (11, 9.8, 8.6, 7.7))
GIRTHS_OF_LITTLE = (10, 8.6, 7.7, 6.9)
GESTURES = ("right-open", "right-pinch", "left-open", "left-pinch", "left-push")


class Style(NamedTuple):
    skin: Skin
    build: float  # the fingers' girth
    cloth: str
    light: str
    weave: Callable[[str], str]  # given the light colour; it repeats every 31 down the arm
    cuff: str  # this and the weave are drawn about x = 0
    hem: float = 62  # where the sleeve ends
    girth: float = 50  # half the sleeve's width
    rings: tuple[tuple[str, int, str], ...] = ()  # the hand, the digit and the stone, if any
    band: str = ""  # what is worn higher up the arm
    is_old: bool = False
    is_gloved: bool = False


def stripes(pitch: int, width: float, paint: str) -> str:
    return "".join(stroke(f"M{x},-9 V270", width, paint) for x in range(-60, 61, pitch))


def plaid(paint: str) -> str:
    bars = "".join(stroke(f"M-70,{y} Q0,{y + 14} 70,{y}", 12, INK) for y in range(-31, 280, 31))
    return f'<g opacity=".4">{bars}</g><g opacity=".4">{stripes(30, 12, INK)}</g>' + placed(
        stripes(30, 1, paint), 15, 0
    )


def sprigs(paint: str) -> str:
    sprig = "".join(dot(x, y, 1.6, paint) for x, y in ((-2.4, 0), (2.4, 0), (0, -2.4), (0, 2.4)))
    rows = ((x + 9 * (row % 2), row * 15.5) for row in range(18) for x in range(-63, 64, 18))
    return "".join(placed(sprig, x, y) for x, y in rows)


def twill(paint: str) -> str:
    return "".join(stroke(f"M-70,{n * 3.875} l140,-62", 0.5, paint) for n in range(90))


def plain(_: str) -> str:
    return ""


def hoop(top: float, foot: float, half: float, paint: str, taper: float = 2) -> str:
    low = half - taper
    path = f"M{-half},{top} Q0,{top + 12} {half},{top} L{low},{foot} Q0,{foot + 13} {-low},{foot}Z"
    hatching = "".join(
        cut(f"{low},{y} {low - 4},{y + 1} {low - 8},{y + 2} {low - 13},{y + 3}", 1.2, INK)
        for y in np.arange(top + 4, foot, 4)
    )
    return f'<path fill="{paint}" {EDGE} d="{path}"/>{hatching}'


def stud(x: float, y: float, radius: float, paint: str = OCHRE) -> str:
    glint = dot(x - radius / 3, y - radius / 3, radius / 3.2, "#fff6d8")
    return dot(x, y, radius + 1.1, INK) + dot(x, y, radius, paint) + glint


def frill(top: float, foot: float, half: float, count: int, holes: bool = False) -> str:
    """Petals that flare from the sleeve, the outermost first."""
    markup = ""
    for across in sorted(np.linspace(-1, 1, count), key=lambda a: -abs(a)):
        r, long = half / count * 1.2, foot - top - 4 * across**2
        petal = f'<path fill="{LINEN}" stroke="{INK}" stroke-width="1.2" '
        petal += f'd="M{-r * 0.7},0 L{-r},{long - r} a{r},{r} 0 0 0 {2 * r},0 L{r * 0.7},0Z"/>'
        if holes:
            petal += "".join(dot(0, long - r - 7 * n, 2.2 - n / 2, "#7d6a58") for n in range(3))
        else:
            petal += cut(f"0,0 1,8 2,{long / 2} 0,{long - 4}", 3, "#b9a988")
        markup += placed(petal, across * half * 0.7, top, turn=-across * 20)
    return markup


STYLES = {
    "pinstripe": Style(
        FAIR, 1, "#2a2426", "#756d70", partial(stripes, 10, 0.9),
        hoop(54, 88, 38, LINEN) + stud(-26, 80, 4.6),
        rings=(("right", 4, ""),),
    ),
    "flannel": Style(
        Skin("#d9a97e", "#a46f47", "#cf8663", "#e3cba2"), 1.1, "#a9352a", "#e0b070", plaid,
        hoop(62, 88, 38, "#8c2a22") + stud(-22, 81, 3.6, "#d8c7a0"),
        hem=68, girth=53, is_old=True,
    ),
    "calico": Style(
        Skin("#ecbf9a", "#c58a60", "#e29578", "#f6dcc6"), 0.98, "#5b7a94", "#f1e6c8", sprigs,
        "", hem=20, rings=(("left", 3, ""),),
        band=hoop(24, 38, 43, "#c9d2cf", 5) + hoop(12, 26, 49, "#dde0d4"),
    ),
    "uniform": Style(
        Skin("#e6bd96", "#bd875c", "#dc9a78", "#f3dcc2"), 1.08, "#22335e", "#46598c", twill,
        hoop(70, 91, 35, LINEN), hem=80, girth=52,
        band=hoop(36, 42, 48, OCHRE, 1) + "".join(stud(x, 66, 5.2) for x in (-24, -8, 8)),
    ),
    "garters": Style(
        Skin("#f6dab8", "#d9a87c", "#f0b096", "#fcecdc"), 0.92, "#f0e8d4", "#8fa0b4",
        partial(stripes, 8, 1.3), hoop(64, 90, 32, LINEN) + stud(-19, 83, 3, "#e8e4dc"),
        hem=68, girth=48, band=hoop(20, 32, 47, VERMILION, 0) + stud(-20, 31, 4.4),
    ),
    "lace": Style(
        Skin("#f8e2cc", "#dcb294", "#f2b8a4", "#f3b9b0"), 0.82, "#6a2c58", "#a8648f",
        partial(stripes, 20, 4), frill(60, 112, 38, 7, holes=True), hem=66, girth=41,
        rings=(("right", 3, "#2f9a68"), ("right", 1, "#f4f0e6"), ("left", 3, VERMILION)),
        band=hoop(58, 66, 34, "#2a1424", 1),
    ),
    "broadcloth": Style(
        Skin("#e6d3b6", "#b39c7e", "#d8b79c", "#efe4d2"), 0.8, "#19181c", "#55535e", plain,
        hoop(50, 92, 31, "#ffffff", 0) + stud(-19, 82, 3.6, "#26242a"), hem=56, girth=43,
    ),
    "velvet": Style(
        Skin("#9a6440", "#673c24", "#a3603f", "#d9ad92"), 0.97, "#651626", "#c04a58", plain,
        frill(62, 110, 44, 6) + frill(58, 92, 44, 5), hem=66, rings=(("left", 4, "#3f78c8"),),
        band=hoop(58, 64, 43, OCHRE, 1),
    ),
    "gloves": Style(
        Skin("#ddd0e6", "#9c88b4", "#ddd0e6", ""), 0.84, "#d5c7e0", "#ffffff", plain,
        "", hem=0, is_gloved=True,
        band=hoop(80, 87, 25, OCHRE, 0) + stud(0, 90, 4.4, "#2f9a68")
        + "".join(stud(-14, y, 2.6, "#fffaf0") for y in (30, 43, 56, 69)),
    ),
}  # fmt: skip


def on_digit(markup: str, a: complex, b: complex, share: float, scale: float) -> str:
    """Drawn for a digit of girth 10 that points down."""
    at = a + (b - a) * share
    return placed(markup, at.real, at.imag, scale, float(np.angle(b - a, True)) - 90)


def markings(style: Style, joints: Sequence[complex], girths: Sequence[float]) -> str:
    crease = cut("-6,0 -2,2.4 2,2.4 6,0", 1.2, "#4a2c1c")
    wrinkles = placed(crease, 0, -3.5, 0.75) + placed(crease, 0, 3.5, 0.7) * style.is_old
    markup = on_digit(crease + wrinkles, joints[0], joints[1], 1, girths[1] / 10)
    if len(joints) == 4 and not style.is_gloved:
        nail = f'<path fill="{style.skin.nail}" stroke="{INK}" stroke-width="1" '
        nail += 'd="M-5,3 C-6,-4 -4,-8 0,-8 C4,-8 6,-4 5,3 C3,8 -3,8 -5,3Z"/>'
        markup += on_digit(crease, joints[1], joints[2], 1, girths[2] / 13)
        markup += on_digit(nail, joints[2], joints[3], 0.95, girths[3] / 9.5)
    return markup


def ring(stone: str) -> str:
    band = f'<path fill="#eab52e" stroke="{INK}" stroke-width="1.2" '
    band += 'd="M-10.5,-5 Q0,-1 10.5,-5 V3 Q0,8 -10.5,3Z"/>'
    band += cut("-7,-1.6 -4,0 0,0.4 4,0", 2, "#fff6d8")
    return band + (stud(0, 1, 5.4, stone) if stone else "")


def back_of_hand(style: Style, digits: Sequence[Sequence[complex]]) -> str:
    markup, wrist = "", complex(MIDDLE, WRIST)
    for root, *_ in digits[1:4]:
        tendon = wrist + (root - wrist) * np.linspace(0.3, 0.86, 9)
        markup += swelled(tendon.tolist(), 2 if style.is_gloved else 1.5, style.skin.shade)
    for root, after, *_ in () if style.is_gloved else digits[1:]:
        markup += on_digit(cut("-6,0 -3,4 3,4 6,0", 1.3, "#4a2c1c"), root, after, 0, style.build)
    if style.is_old:
        markup += cut("92,104 84,120 104,126 94,152", 2.4, "#8d7c70")
        spots = ((110, 128, 2.2), (84, 140, 1.7), (114, 146, 1.4), (104, 118, 1.3), (78, 150, 1.2))
        markup += "".join(dot(x, y, r, "#9a6238") for x, y, r in spots)
    return markup


def sleeve(s: Sheet, style: Style, hem: float) -> None:
    """Round, creased, and straight where one length of it meets the next."""
    narrowing = 9 * step(s.y, LAP, hem + 30) if hem < HEIGHT else 0
    creases = (
        "-46,70 -24,92 6,96 30,88 | 48,100 30,118 4,122 -16,118 | -48,168 -30,190 0,198 22,196"
        if hem >= HEIGHT
        else "-44,16 -26,34 0,36 20,30 | 42,30 28,46 8,50 -10,48"
    ).split(" | ")
    swell = 3 * np.sin(np.pi * np.clip((s.y - LAP) / (HEIGHT - 2 * LAP), 0, 1) * 3) ** 2
    half = style.girth - narrowing + swell * (hem >= HEIGHT)
    across = (s.x - MIDDLE) / half
    inside = np.minimum(half * (1 - np.abs(across)), hem + 7 * (1 - across**2) - s.y)
    markup = style.weave(style.light) + "".join(
        f'<g opacity=".6">{cut(c, 4.5, INK)}{placed(cut(c, 2.4, style.light), 0, -4)}</g>'
        for c in creases
    )
    drawn = s.render(placed(markup, MIDDLE, 0))
    paint = mix(style.cloth, drawn[..., :3], drawn[..., 3])
    paint = mix(paint, style.light, 0.34 * np.exp(-(((across + 0.35) / 0.28) ** 2)))
    paint = mix(paint, INK, 0.45 * step(across, 0.35, 1) + 0.25 * step(-across, 0.7, 1))
    s.cast(s.inside(inside), 3, 2, 0.4)
    s.lay(mix(paint, INK, s.inside(2.2 - inside)), s.inside(inside))


def shadowed(s: Sheet, is_sleeve: bool) -> Image.Image:
    """With its own shadow, which fades where the pieces lap so that no join shows."""
    body, cover = s.rgb, s.alpha
    ends = np.minimum(s.y, HEIGHT - s.y if is_sleeve else LAP)
    dusk = 0.5 * s.blur(np.roll(cover, round(6 * s.scale), 1), 5) * np.clip(ends / LAP, 0, 1)
    s.alpha = np.zeros_like(cover)
    s.lay("#0c0600", dusk * (1 - cover) * step(s.y, HEIGHT, HEIGHT - (0.1 if is_sleeve else 8)))
    s.lay(body, cover * step(s.y, 0, LAP / 2))
    return s.image()


def hand(name: str, gesture: str) -> Image.Image:
    s, style = Sheet("hand", WIDTH, HEIGHT), STYLES[name]
    side, pose = gesture.split("-")
    wide = (1 + style.build) / 2 * (1 if side == "right" else -1)
    digits = [[complex(MIDDLE + (j.real - MIDDLE) * wide, j.imag) for j in d] for d in POSES[pose]]
    girths = [[g * style.build for g in digit] for digit in (*GIRTHS, GIRTHS_OF_LITTLE)]
    wrist = complex(MIDDLE, WRIST)

    def bone(joints: Sequence[complex], *widths: float) -> Limb:
        return limb(s, joints, [w * style.build for w in widths], 1)

    fingers = [limb(s, joints, g, 1) for joints, g in zip(digits, girths, strict=True)]
    palm = reduce(partial(joined, web=3), (bone([wrist, d[0]], 21, 12) for d in digits[1:]))
    palm = joined(palm, bone([MIDDLE - 30j, MIDDLE + 10j, wrist], 38.5, 38.5, 25), 6)
    palm = joined(palm, bone([digits[0][1], wrist + 44j], 9, 16), 6)
    whole = joined(joined(palm, fingers[0], 8), reduce(partial(joined, web=1), fingers[1:]), 3)
    flesh(s, Limb(whole.distance, s.y - 110), 0.6, 0, skin=style.skin)
    for at in (4, 3, 2, 1):
        finger = fingers[at]
        flesh(s, Limb(finger.distance, s.y - 110), 0.5, 0, step(finger.along, 6, 22), style.skin)
        s.draw(markings(style, digits[at], girths[at]))
        for stone in (stone for *worn, stone in style.rings if worn == [side, at]):
            root, knuckle, *_ = digits[at]
            s.draw(on_digit(ring(stone), root, knuckle, 0.58, girths[at][0] / 10.6))
    s.draw(markings(style, digits[0], girths[0]) + back_of_hand(style, digits))

    def wear(markup: str) -> None:
        markup = placed(markup, MIDDLE, 0)
        drawn = s.render(markup if side == "right" else mirrored(markup, WIDTH))
        s.cast(drawn[..., 3], 3, 2, 0.35)
        s.lay(drawn[..., :3], drawn[..., 3])

    wear(style.cuff)
    if style.hem:
        sleeve(s, style, style.hem)
    wear(style.band)
    return shadowed(s, is_sleeve=False)


def length_of_sleeve(name: str) -> Image.Image:
    s, style = Sheet("sleeve", WIDTH, HEIGHT), STYLES[name]
    if style.is_gloved:
        arm = Limb(38.5 * style.build - np.abs(s.x - MIDDLE), s.y * 0)
        flesh(s, arm, 0.6, 0, skin=style.skin)
        for y in (60, 74, 170):
            s.draw(placed(cut("-30,0 -14,12 6,14 22,8", 2.6, style.skin.shade), MIDDLE, y))
    else:
        sleeve(s, style, 2 * HEIGHT)
    spare = round((WIDTH - SLEEVE_WIDTH) / 2 * s.scale)
    bands = np.array(shadowed(s, is_sleeve=True))
    bands[..., 3] = bands[..., 3] * step(s.y, 0, HEIGHT * 0.8)
    return Image.fromarray(bands).crop((spare, 0, s.size[0] - spare, s.size[1]))


PAINTERS: Painters = {
    **{f"hands/{n}-{g}.png": partial(hand, n, g) for n in STYLES for g in GESTURES},
    **{f"hands/{name}-sleeve.png": partial(length_of_sleeve, name) for name in STYLES},
}
