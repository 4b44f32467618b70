"""The Depot at Reno Crossing from within: the waiting room after the last train."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, placed, stroke
from tools.art.rooms_joinery import (
    BLACK,
    GOLD,
    arch,
    boards,
    each,
    ellipse,
    faint,
    floor,
    framed,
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
    hanging_lamp,
    night,
    play,
    sierra,
    stove,
)
from tools.art.rooms_stage import BOARDS, MOON, UPRIGHT, Lamp, Stage
from tools.art.sheet import Painters, step


def _locomotive() -> str:
    dark, steel = "#0a1220", "#22344e"
    engine = paper("M-150,150 V-70 Q0,-110 150,-70 V150Z", dark) + paired(
        slab(98, -54, 38, 56, "#e09040")
    )
    engine += turned("70,-330 96,-306 96,-306 30,-220 28,-200 28,-80", dark, "")
    engine += stroke("M-92,-306 H92", 4, steel) + dot(0, 40, 104, steel) + dot(0, 42, 98, dark)
    engine += stroke(ellipse(0, 42, 70, 70), 4, steel) + around(dot(0, 85, 3, "#5878a0"), 20, 0, 42)
    engine += dot(0, 42, 20, "#8c7444") + paired(dot(132, 150, 36, steel) + dot(132, 152, 31, dark))
    engine += paper("M-150,180 H150 L190,290 0,316 -190,290Z", dark)
    engine += stroke(each(lambda u: f"M{u},190 L{u * 1.3},296", range(-140, 141, 28)), 6, steel)
    return engine + paper("M-58,-62 V-164 L0,-190 58,-164 V-62Z", "#1c2438")


def _steam(x: float, y: float, side: int) -> str:
    random = Random(x)
    puffs = ""
    for n in range(22, 0, -1):
        u, v, size = x + side * n * 11, y + random.uniform(-3.5, 2) * n, 16 + n * 1.5
        puffs += dot(u, v, size, "#c4d8f0") + dot(u + side * 3, v + 5, size * 0.92, "#88a4d0")
    return faint(puffs, 0.75)


def _clock(x: float, y: float) -> str:
    face = paper("M-44,60 V200 L0,232 44,200 V60Z", "#5a3018", "fold") + slab(
        -26, 100, 52, 92, BLACK
    )
    face += stroke("M0,90 L6,160", 4, GOLD) + dot(6, 166, 16, GOLD)
    face += around(paper("M0,0 L-42,-100 H42Z", "#6a3a1c", "eave"), 8, 0, 0)
    face += dot(0, 0, 80, GOLD) + dot(0, 0, 75, "#5a3c14") + dot(0, 0, 72, "#fff4d8")
    face += around(stroke("M0,-64 V-50", 4, BLACK), 12, 0, 0) + around(
        dot(0, -67, 1, BLACK), 60, 0, 0
    )
    face += (
        stroke("M0,0 L-5,-38", 6, BLACK) + stroke("M9,8 L-44,-36", 3.5, BLACK) + dot(0, 0, 6, BLACK)
    )
    return placed(face, x, y, 0.92)


def _trunk(x: float, y: float, width: float, height: float, fill: str) -> str:
    lid = f"M0,0 V{20 - height} q0,-20 24,-20 H{width - 24} q24,0 24,20 V0Z"
    trunk = paper(lid, fill, "bead") + slab(0, -height * 0.68, width, 5, BLACK)
    for u in (width * 0.18, width * 0.82):
        trunk += slab(u - 8, -height, 16, height, "#34200e")
        trunk += "".join(dot(u, -v, 2.4, GOLD) for v in range(10, int(height), 18))
    trunk += slab(width / 2 - 10, -height * 0.74, 20, 26, GOLD, "bead")
    return lifted(
        placed(
            trunk + placed(slab(0, 0, 34, 22, "#d8c8a0"), width * 0.56, -height * 0.4, 1, -9), x, y
        )
    )


def _timetable() -> str:
    random = Random(2)
    chalk = ""
    for y in range(296, 450, 21):
        chalk += stroke(
            f"M628,{y} h{random.uniform(40, 76)} M722,{y} h16 m8,0 h{random.uniform(8, 20)}",
            2.4,
            "#b8c0b4",
        )
    chalk += stroke("M622,276 H774 M712,262 V454", 1.6, "#b8c0b4")
    return framed(
        oblong(610, 244, 176, 220),
        slab(600, 230, 200, 250, "#1a2220") + faint(chalk, 0.7),
        12,
        "#8a6034",
    )


def depot() -> Image.Image:
    lamps = [
        Lamp(350, 420, 240, 0.7),
        Lamp(700, 170, 380, 0.92),
        Lamp(1450, 330, 400, 0.6, MOON),
        Lamp(1060, 600, 190, 0.8, "#ff7830"),
        Lamp(660, 680, 240, 0.4),
        Lamp(1680, 600, 200, 0.35),
    ]
    s = Stage("depot", "#0c161c", lamps)
    night(s, 760, (1668, 262, 13))
    s.draw(sierra(600, 170, 220, "#2c4870", "#7c9cc4") + slab(0, 596, 1920, 200, "#486890"))
    s.add("#90b4e8", 0.8 * np.exp(-s.away(1470, 330) / 220))
    s.draw(_steam(1450, 190, -1) + _steam(1340, 600, -1) + _steam(1600, 600, 1))
    s.draw(placed(_locomotive(), 1470, 462, 0.88))
    s.shine(dot(1470, 360, 40, "#ffe8a8") + dot(1470, 360, 31, "#ffffff"), 1.1, "#ffe8c0")
    window, wicket = arch(1470, 130, 520, 690, 170), arch(350, 290, 250, 560)
    s.shine(slab(200, 270, 300, 300, "#f4b858"), 0.2)
    s.people(person("professor deal", 306, 840, 0.58))
    wall = (
        boards(0, 0, 1920, 600, 40, "#508c88")
        + boards(0, 600, 1920, 200, 20, "#70482a")
        + moulding(-20, 586, 1960, 24, "#8a5c34")
    )
    s.flat(
        within(oblong(0, 0, 1920, 1080) + window + wicket, wall + floor(800, "#6a5038")),
        UPRIGHT,
        shadow=0,
    )
    trim = "#c8b488"
    sash = stroke(
        "M1340,156 V690 M1600,156 V690 M1210,560 H1730"
        + each(lambda y: f"M1210,{y} H1340 M1600,{y} H1730", (300, 430)),
        8,
        "#1c2828",
    )
    sash += (
        stroke(window, 34, toned(trim, 0.6))
        + stroke(window, 20, trim)
        + moulding(1170, 684, 600, 30, trim)
    )
    booth = stroke(
        each(lambda u: f"M{u},290 V{470 if abs(u - 350) < 60 else 560}", range(238, 470, 28))
        + "M225,470 H475 M225,400 H475",
        4,
        "#2c1c0a",
    )
    booth = (
        within(wicket, booth)
        + paper(oblong(180, 250, 340, 550) + wicket, "#7a4c28")
        + stroke(wicket, 12, "#a87440")
    )
    booth += (
        paper("M170,232 L350,168 530,232Z", "#7a4c28", "eave")
        + stroke("M166,232 L350,166 534,232", 12, "#a87440")
        + around(stroke("M0,0 V12", 2, GOLD), 8, 350, 206)
        + stroke(ellipse(350, 206, 13, 13), 3, GOLD)
    )
    booth += (
        moulding(160, 228, 380, 34, "#a87440")
        + moulding(160, 556, 380, 30, "#a87440")
        + panel(206, 606, 134, 170, "#7a4c28")
        + panel(360, 606, 134, 170, "#7a4c28")
    )
    roof = (
        slab(0, 0, 1920, 56, "#2c2018")
        + each(lambda x: slab(x, 0, 34, 46, "#6a4628", "bead"), range(20, 1920, 120))
        + moulding(-20, 46, 1960, 40, "#7a5430")
    )
    bracket = slab(-16, 80, 32, 720, "#6a4628", "fold") + paired(
        stroke("M10,230 Q20,110 130,88", 16, "#6a4628")
        + stroke(ellipse(42, 116, 20, 20), 6, "#6a4628")
    )
    s.flat(
        sash
        + booth
        + placed(bracket, 70, 0)
        + placed(bracket, 1850, 0)
        + roof
        + _timetable()
        + _clock(940, 220),
        BOARDS,
    )
    iron, fire = stove(1090, 840, 1, "M0,-280 V-900")
    luggage = (
        _trunk(1520, 880, 330, 150, "#3c5058")
        + _trunk(1570, 730, 260, 110, "#8a4c28")
        + _trunk(1660, 620, 150, 76, "#7c6a3c")
    )
    s.haze(0.1, 580)
    s.flat(iron + luggage, tone=1.15, rim=0.5)
    s.shine(fire + hanging_lamp(700, 160, 0.72, "#24543c"))
    s.rays(1470, 360, 120, 0.8, "#f0ecd8")
    # The engine's lamp throws the sashes across the room.
    angle = np.arctan2(s.y - 360, 1470 - s.x)
    beams = step(np.sin(angle * 21), -0.7, 0.5) * np.exp(-(((angle - 0.42) / 0.4) ** 2))
    s.add("#a8c8f0", 0.3 * beams * np.exp(-s.away(1470, 360) / 620))
    play(
        s,
        660,
        930,
        0.56,
        faro_table("#8a5430", "#8a6a40"),
        "cattleman lean, widow bet, dealer deal, merchant think",
    )
    s.people(person("stranger idle", 1262, 930, -0.57))
    return s.image()


PAINTERS: Painters = {"rooms/depot.jpg": depot}
