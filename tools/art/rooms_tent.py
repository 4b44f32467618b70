"""The Tent at Dry Gulch from within: canvas, one lantern, and planks on barrels."""

from random import Random

from PIL import Image

from tools.art.drawing import around, cut, dot, pip, placed, stroke
from tools.art.rooms_joinery import (
    BLACK,
    dashed,
    each,
    faint,
    floor,
    oblong,
    paired,
    paper,
    slab,
    toned,
    turned,
    within,
)
from tools.art.rooms_people import faro_table, person
from tools.art.rooms_props import (
    FLAME,
    IRON,
    barrel,
    bottles,
    drifts,
    firs,
    night,
    play,
    sierra,
    stove,
    wisp,
)
from tools.art.rooms_stage import BOARDS, Lamp, Stage
from tools.art.sheet import Painters, step

CANVAS, POLE = "#dcbc84", "#6a4626"
GABLE = "M960,130 L1480,400 V790 H440 V400Z"
FLAP = "M620,326 Q590,500 476,600 L470,790 H770 L764,600 Q650,500 620,326Z"


def _bay(depth: float, side: int) -> tuple[complex, complex, complex]:
    """Ridge, eave and foot of the tent's frame, which is at the gable for a depth of 1."""
    ridge, eave, foot = (
        960 + 540j + p * depth for p in (-410j, side * 520 - 140j, side * 520 + 250j)
    )
    return ridge, eave, foot


def _at(point: complex) -> str:
    return f"{point.real:.0f},{point.imag:.0f}"


def _canvas() -> str:
    random = Random(3)
    cloth = within(
        GABLE,
        each(
            lambda x: (
                slab(x, 100, 130, 700, toned(CANVAS, random.uniform(0.92, 1.04)))
                + stroke(f"M{x},100 V800", 2, "#a48450")
            ),
            range(440, 1480, 130),
        ),
    )
    for side in (-1, 1):
        for far, near in ((1, 1.2), (1.2, 1.48), (1.48, 1.85), (1.85, 2.6)):
            (a, b, c), (d, e, f) = _bay(far, side), _bay(near, side)
            cloth += paper(
                f"M{_at(a)} {_at(b)} {_at(e)} {_at(d)}Z",
                toned(CANVAS, random.uniform(0.86, 1)),
                "fold",
            )
            cloth += paper(f"M{_at(b)} {_at(c)} {_at(f)} {_at(e)}Z", toned(CANVAS, 0.84), "fold")
            for t in (0.14, 0.3, 0.42, 0.58, 0.7, 0.86):
                p, q = a + (b - a) * t, d + (e - d) * (t + random.uniform(-0.04, 0.04))
                sag = " ".join(map(_at, (p, p * 0.7 + q * 0.3 + 26j, p * 0.3 + q * 0.7 + 30j, q)))
                cloth += faint(cut(sag, 24 * far, "#5a3c18"), 0.1)
                cloth += faint(cut(sag, 5 * far, "#5a3c18"), 0.25)
                cloth += faint(placed(cut(sag, 6 * far, "#fff0c8"), 0, 9 * far), 0.3)
    for x, y, size, turn, fill in (
        (1200, 340, 1, 5, "#b89a70"),
        (330, 230, 1.3, -28, "#a87850"),
        (1560, 190, 1.1, 30, "#8c8c80"),
    ):
        seam = dashed(stroke(oblong(-36, -26, 72, 52), 2, "#4a3018"), 6, 5)
        cloth += placed(slab(-42, -32, 84, 64, fill) + seam, x, y, size, turn)
    return within(oblong(0, 0, 1920, 1080) + FLAP, cloth)


def _poles() -> str:
    def pole(path: str, width: float) -> str:
        return stroke(path, width, toned(POLE, 0.6)) + stroke(path, width * 0.5, POLE)

    frame = pole("M960,130 V-20", 24)
    for depth in (1, 1.48):
        for side in (-1, 1):
            ridge, eave, foot = _bay(depth, side)
            frame += pole(f"M{_at(ridge)} {_at(eave)} {_at(foot)}", 14 * depth)
            frame += pole(f"M{_at(eave)} {_at(_bay(2.2, side)[1])}", 13)
            lashing = stroke("M-12,-9 L12,3 M-12,-2 L12,10 M-11,9 L11,-10", 3, "#d8bc80")
            frame += placed(lashing, eave.real, eave.imag, depth)
    return frame + pole("M560,132 H1360", 20)


def _washing() -> str:
    line = stroke("M1190,134 Q1440,330 1730,330", 3, "#3a2814")
    shirt = "M-44,0 H-14 Q0,16 14,0 H44 Q80,30 76,130 L56,132 46,56 44,170 Q0,182 -44,168 "
    shirt += "L-46,56 -58,136 -78,132 Q-80,30 -44,0Z"
    folds = each(lambda u: cut(f"{u},8 {u + 6},60 {u - 6},110 {u},168", 5, "#701c14"), (-28, 24))
    buttons = each(lambda v: dot(0, v, 2.5, "#f0dcb0"), (20, 40, 60, 80))
    line += placed(paper(shirt, "#b03824", "fall") + folds + buttons, 1440, 276, 0.9, 8)
    sock = "M-10,0 H10 V52 L30,66 Q32,82 14,78 L-10,62Z"
    for x, y, fill in ((1290, 204, "#70747c"), (1330, 226, "#e8dcc0")):
        line += placed(paper(sock, fill, "fall") + slab(-10, 8, 20, 6, "#8c2c1c"), x, y, 0.9)
    return line


def _banjo() -> str:
    neck = slab(-7, -150, 14, 120, "#4a2c14") + turned("6,-182 13,-172 7,-146", "#4a2c14")
    drum = (
        around(dot(0, 43, 3, "#c8c0a8"), 16, 0, 0) + dot(0, 0, 41, IRON) + dot(0, 0, 36, "#fff0cc")
    )
    strings = stroke("M-4,-150 V32 M0,-150 V32 M4,-150 V32", 0.8, "#847050")
    return placed(neck + drum + strings + slab(-10, 12, 20, 4, BLACK), 1826, 590, 1.05, 6)


def _lantern(x: float, y: float) -> str:
    tin = "#4a3420"
    lantern = stroke("M0,-126 V-100 M-40,-30 C-50,-120 50,-120 40,-30", 3, "#2a1a0c")
    lantern += turned("18,-44 42,-6 22,40", "#ffcc70", "") + turned(
        "12,-40 28,-2 14,38", "#ffeeb8", ""
    )
    lantern += placed(FLAME, 0, 10, 1.3) + paired(stroke("M14,-62 Q44,-60 44,-30 V46", 7, tin))
    lantern += stroke("M-34,-20 L32,24 M34,-20 L-32,24", 1.6, tin)
    lantern += turned("8,-82 18,-76 14,-58 28,-42", tin) + turned("22,36 26,44 50,46 48,68", tin)
    return placed(lantern, x, y, 1.1)


def tent() -> Image.Image:
    lamps = [
        Lamp(960, 280, 520, 1.05),
        Lamp(960, 660, 260, 0.35),
        Lamp(1690, 620, 240, 0.8, "#ff8840"),
        Lamp(300, 540, 190, 0.8),
    ]
    s = Stage("tent", "#1c1414", lamps)
    night(s, 700, (622, 500, 17))
    s.draw(
        sierra(680, 130, 170, "#34507c", "#a8c0dc")
        + slab(0, 676, 1920, 130, "#1c2c48")
        + firs(range(470, 820, 26), 730, 130, "#0c1830")
    )
    s.flat(floor(788, "#6a4c2c") + _canvas(), (3, 3, 0.02), shadow=0, rim=0)
    s.shade(1 - 0.1 * step(s.noise(110, 170) + 0.2 * s.noise(14), 0.9, 1.1))
    # The lantern throws the players large upon the canvas.
    shadows = person("teamster think", 1400, 1170, -1.15, True)
    s.shade(1 - 0.3 * s.blur(s.render(shadows)[..., 3], 4))
    flap = paper(
        "M0,326 Q30,500 136,604 Q120,700 132,790 H170 Q168,690 156,604 Q110,470 0,326Z", "#f0d8a4"
    )
    flap += cut("10,350 40,450 90,530 146,602", 5, "#a48450") + cut(
        "146,606 142,680 148,740 150,790", 5, "#a48450"
    )
    s.flat(placed(paired(flap + stroke("M132,606 L160,600", 6, POLE)), 620, 0))
    s.haze(0.12, 560)
    s.flat(_poles(), BOARDS)
    sign = stroke("M-60,-30 L-50,-84 M60,-30 L50,-84", 3, "#2a1a0c") + slab(
        -100, -34, 200, 68, "#8a6034", "bead"
    )
    sign += "".join(
        pip(suit, -69 + 46 * n, 0, 42, "#b02c1c" if n % 2 else BLACK)
        for n, suit in enumerate("SHCD")
    )
    tools = stroke("M0,-70 V110", 9, "#a87c44") + cut("-74,-34 -40,-78 40,-78 74,-34", 16, IRON)
    pan = dot(0, 0, 44, "#50483e") + dot(0, 0, 39, "#847866") + dot(0, 2, 25, "#5a5044")
    bar = (
        barrel(130, 900, 1.7)
        + barrel(400, 870, 1.5)
        + paper("M20,630 H490 L470,656 H-20Z", "#b08850")
        + slab(-20, 656, 490, 18, POLE, "bead")
    )
    bar += (
        bottles(200, 280, 642, 1.3)
        + bottles(360, 440, 640, 1.2)
        + slab(294, 570, 14, 70, "#fff0d0")
    )
    iron, fire = stove(1660, 850, 1, "M0,-280 V-520 L-50,-590 V-900")
    pot = placed(
        turned("4,-62 16,-52 18,-48 26,0", "#44607c") + stroke("M20,-14 L40,-46", 7, "#34485c"),
        1706,
        566,
        0.9,
    )
    s.flat(
        placed(sign, 690, 216, 0.9, -3)
        + _washing()
        + _banjo()
        + placed(tools, 280, 430, 0.8, 18)
        + placed(pan, 392, 480, 0.8)
        + bar
        + iron
        + pot,
        BOARDS,
    )
    s.rays(960, 275, 190, 0.5)
    s.shine(_lantern(960, 270) + fire + placed(FLAME, 301, 558, 0.9))
    s.smoke(wisp(1745, 500, 220) + drifts(170, 380, 7), 0.16, soft=4)
    table = faro_table("#5c646c", "#94683a", barrel(-220, 0, 1.9) + barrel(220, 0, 1.9))
    play(s, 1060, 900, 0.6, table, "miner bet, teamster think, cattleman drink, dealer-camp deal")
    s.people(person("player drink", 110, 1000, 0.66), 0.5)
    return s.image()


PAINTERS: Painters = {"rooms/tent.jpg": tent}
