"""The Bullion Club from within: firelight, cigar smoke, and an open safe."""

from random import Random

from PIL import Image

from tools.art.drawing import around, cut, dot, flourish, fourfold, placed, stroke, swelled
from tools.art.rooms_joinery import (
    BLACK,
    GOLD,
    arch,
    column,
    dashed,
    each,
    ellipse,
    faint,
    flipped,
    framed,
    gilded,
    lifted,
    moulding,
    oblong,
    paired,
    panel,
    paper,
    slab,
    toned,
    turned,
    within,
)
from tools.art.rooms_people import faro_table, person
from tools.art.rooms_props import (
    FLAME,
    drifts,
    hanging_lamp,
    play,
    sierra,
    wisp,
)
from tools.art.rooms_stage import UPRIGHT, Lamp, Stage
from tools.art.sheet import Painters, step

EBONY, MARBLE, SILVER = "#34221e", "#747888", "#dce4f0"


def _panelling() -> str:
    wall = slab(0, 0, 1920, 800, EBONY)
    for x in range(0, 1920, 160):
        wall += (
            panel(x + 16, 130, 128, 90, EBONY)
            + panel(x + 16, 240, 128, 330, EBONY)
            + panel(x + 16, 630, 128, 150, EBONY)
        )
    wall += moulding(-20, 588, 1960, 26, toned(EBONY, 1.3)) + slab(0, 0, 1920, 110, "#3c2450")
    key = each(lambda x: f"M{x},70 V36 h34 v23 h-12 v-12 h-11 v23 h37", range(0, 1920, 48))
    wall += stroke(key, 4, "#8c8c98")
    wall += moulding(-20, -6, 1960, 30, EBONY) + moulding(-20, 82, 1960, 34, toned(EBONY, 1.3))
    return wall + slab(0, 800, 1920, 280, "#34203c")


def _bookcase() -> str:
    random = Random(8)
    niche = arch(330, 190, 360, 600, 110)
    books = slab(140, 180, 380, 430, BLACK)
    for y in range(290, 620, 78):
        x = 150.0
        while x < 510:
            wide, tall = random.uniform(12, 22), random.uniform(48, 64)
            hide = random.choice(("#7c2828", "#2c4c3c", "#8a6034", "#3c3060", "#5c2c20"))
            books += slab(x, y - tall, wide, tall, hide, "fold") + stroke(
                f"M{x + 3},{y - tall + 10} h{wide - 6} M{x + 3},{y - 12} h{wide - 6}", 1.6, GOLD
            )
            x += wide
        books += slab(140, y, 380, 10, toned(EBONY, 1.4), "bead")
    return framed(niche, books + faint(paper(niche, BLACK), 0.45), 22, toned(EBONY, 1.5))


def _chimneypiece() -> str:
    mine = slab(-200, 130, 400, 240, "#b8a880") + dot(-110, 200, 18, "#fff0c0")
    mine += placed(sierra(0, 260, 260, "#7c7088", "#f0dcc0"), -400, 316, 0.5)
    mine += paper(
        "M-200,330 Q-60,290 200,310 V370 H-200Z M-20,312 V280 l40,-22 40,22 h50 V312Z", "#34282c"
    )
    mine += stroke(
        "M-90,316 L-70,246 -50,316 M-84,292 H-56 L-78,270 H-62 M76,280 V226 M96,280 V236"
        + ellipse(-70, 242, 10, 10),
        4,
        "#34282c",
    )
    mine += cut("76,224 84,196 120,210 160,180", 14, "#c0b0a8")
    piece = slab(-250, 110, 500, 690, toned(EBONY, 1.1)) + moulding(
        -274, 84, 548, 40, toned(EBONY, 1.5)
    )
    piece += paired(column(222, 124, 420, 16, toned(EBONY, 1.4), MARBLE)) + framed(
        oblong(-166, 156, 332, 200), mine, 24
    )
    stone = paper(oblong(-240, 440, 480, 360) + arch(0, 510, 300, 800, 100), MARBLE, "fall")
    random = Random(1)
    for side in (-1, 1) * 7:
        u, v = side * random.uniform(60, 190), random.uniform(450, 480)
        vein = [complex(u + side * n * 7 + random.uniform(-7, 7), v + n * 8) for n in range(9)]
        stone += faint(swelled(vein, 7, "#e0e0e8"), 0.07)
    stone += stroke(arch(0, 510, 300, 800, 100), 14, "#6c6470") + paired(
        column(204, 450, 800, 22, MARBLE, MARBLE)
    )
    stone += paper("M-24,470 H24 L16,526 H-16Z", MARBLE, "bead") + moulding(
        -280, 418, 560, 38, toned(MARBLE, 1.15)
    )
    sticks = paired(
        placed(
            turned("9,-52 3,-46 8,-30 3,-14 16,0", SILVER) + slab(-4, -86, 8, 34, "#fff4dc"),
            244,
            418,
        )
    )
    return placed(
        piece + paper(arch(0, 510, 300, 800, 100), "#1c0804") + lifted(stone) + sticks, 960, 0
    )


def _fire() -> str:
    random = Random(6)
    flames = ""
    for paint, tall, spread in (
        ("#c83c14", 220, 112),
        ("#f47c1c", 170, 96),
        ("#ffc048", 120, 74),
        ("#fff0b0", 70, 50),
    ):
        for u in range(-spread, spread + 1, 22):
            top, sway = (
                tall * random.uniform(0.7, 1.1) * (1 - (u / 170) ** 2),
                random.uniform(-30, 30),
            )
            flames += cut(
                f"{u},20 {u + sway},{-top * 0.4} {u - sway},{-top * 0.6} {u * 0.85},{-top}",
                34,
                paint,
            )
    grate = stroke(
        "M-130,-6 H130 M-130,22 H130" + each(lambda u: f"M{u},-22 V40", range(-120, 121, 24)),
        7,
        BLACK,
    )
    return placed(flames + grate, 960, 750)


def _bullion(x: float, y: float, across: int, rows: int) -> str:
    bar = paper("M0,0 L5,-20 H47 L52,0Z", "#b0bcbc", "fall") + paper(
        "M5,-20 L9,-25 H43 L47,-20Z", "#ffffff"
    )
    bar += stroke("M6,-19 L2,-2", 1.6, SILVER) + stroke(ellipse(26, -10, 8, 4), 1.2, "#58607c")
    return "".join(
        placed(bar, x + 54 * n + 27 * row, y - 24 * row)
        for row in range(rows)
        for n in range(across - row)
    )


def _safe() -> str:
    steel = "#28343c"
    safe = (
        slab(0, 0, 320, 500, steel, "bead")
        + moulding(-14, -22, 348, 28, "#44545c")
        + slab(28, 34, 264, 430, "#0c0c18")
    )
    safe += stroke(oblong(15, 20, 290, 460), 2, GOLD)
    door = slab(0, 0, 260, 450, steel, "bead") + stroke(oblong(18, 18, 224, 414), 3, GOLD)
    door += gilded(fourfold(placed(flourish(), 28, 28), 260, 450))
    door += (
        around(stroke("M0,0 V56", 7, SILVER) + dot(0, 58, 8, SILVER), 6, 130, 220)
        + stroke(ellipse(130, 220, 40, 40), 7, SILVER)
        + dot(130, 220, 16, GOLD)
    )
    door += each(lambda v: slab(260, v, 34, 18, SILVER, "bead"), range(50, 420, 84))
    safe += f'<g transform="matrix(.56 .1 0 1 310 22)">{door}</g>'
    for level in (166, 310, 456):
        safe += _bullion(52, level, 4, 4) + slab(28, level, 264, 9, "#58646c", "bead")
    return placed(safe, 1350, 300)


def _wing_chair(sitter: str, x: float, y: float, scale: float) -> tuple[str, str]:
    hide = "#6a3020"
    side = "M-150,-40 L-220,-540 C-230,-620 -130,-630 -106,-574 C-76,-510 -70,-470 -96,-420 "
    side += "Q-100,-330 -50,-330 H110 C176,-336 180,-250 136,-240 V-40Z"
    chair = (
        paper(side, hide, "fall")
        + stroke(side, 16, toned(hide, 0.5))
        + dashed(stroke(side, 6, GOLD), 0, 17)
    )
    tuft = stroke("M-28,-32 L28,32 M28,-32 L-28,32", 3, toned(hide, 0.55)) + dot(0, 0, 6, BLACK)
    tufts = "".join(placed(tuft, u, v) for u in range(-170, 170, 56) for v in range(-610, -40, 64))
    chair += faint(within(side, tufts), 0.7)
    chair += cut("-90,-300 0,-316 90,-316 150,-300", 14, toned(hide, 1.5))
    chair += stroke("M-130,-40 L-146,0 M110,-40 L124,0", 22, BLACK)
    return person(sitter, x, y, scale, True), placed(
        chair if scale > 0 else flipped(chair), x, y, abs(scale)
    )


def club() -> Image.Image:
    lamps = [
        Lamp(960, 660, 270, 1.4, "#ffa850"),
        Lamp(960, 280, 260, 0.6),
        Lamp(1520, 380, 320, 1.15, "#dce4e4"),
        Lamp(340, 400, 300, 1.2),
        Lamp(330, 690, 200, 0.3),
    ]
    s = Stage("club", "#241c48", lamps)
    s.flat(_panelling() + _bookcase(), UPRIGHT, shadow=0)
    s.flat(_chimneypiece(), (30, 60, 0.03))
    s.flat(_safe() + _bullion(1378, 278, 5, 5))
    glints = (
        (1492, 158, 1),
        (1440, 232, 0.6),
        (1545, 420, 0.8),
        (1462, 538, 0.6),
        (1600, 256, 0.7),
    )
    star = around(paper("M-2,0 L0,-24 2,0Z", "#fff"), 4, 0, 0) + dot(0, 0, 3.5)
    s.shine("".join(placed(star, *glint) for glint in glints), 2, "#d4dcf4")
    s.shine(_fire() + placed(paired(placed(FLAME, 244, 0, 0.7)), 960, 322), 0.7, "#ff8030")
    s.haze(0.04, 560)
    s.smoke(drifts(130, 520, 18), 0.24, "#c0c0e0", 3)
    # The smoke shows the lamp's cone, and gives the players something to be dark against.
    cone = s.blur(s.mask(paper("M262,286 H398 L640,760 H20Z", "#fff")), 14)
    s.add("#ffb858", 0.34 * cone * (1 + 0.16 * s.noise(120, 30)) * step(s.y, 900, 300))
    s.shine(hanging_lamp(330, 300, 0.95, "#1c6840"))
    play(
        s,
        330,
        900,
        0.5,
        faro_table("#6c3c8c", "#44303c"),
        "professor think, cattleman bet, stranger idle, dealer deal",
    )
    chairs = (
        _wing_chair("banker smoke", 760, 960, 0.66),
        _wing_chair("merchant drink", 1170, 960, -0.66),
    )
    s.people("".join(sitter for sitter, _ in chairs))
    s.flat("".join(chair for _, chair in chairs), tone=0.7, rim=0.5)
    s.smoke(wisp(868, 672, 380), 0.4, "#e0d8f0")
    return s.image()


PAINTERS: Painters = {"rooms/club.jpg": club}
