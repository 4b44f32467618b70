"""The Lady of the Lake from within: her cabin, with Tahoe under the moon."""

from math import cos, degrees, pi, sin

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, placed, stroke
from tools.art.rooms_joinery import (
    GOLD,
    arch,
    boards,
    column,
    dashed,
    each,
    ellipse,
    floor,
    moulding,
    oblong,
    paired,
    panel,
    paper,
    slab,
    toned,
    within,
)
from tools.art.rooms_people import faro_table, person
from tools.art.rooms_props import (
    firs,
    hanging_lamp,
    night,
    play,
    sierra,
)
from tools.art.rooms_stage import UPRIGHT, Lamp, Stage
from tools.art.sheet import Painters, mix, ramp, step

WHITE = "#ece8dc"


def _fretwork(half: float, spring: float, rise: float, unit: float) -> str:
    """The mask of a sawn arch about x = 0, hung from y = 0, with holes cut in black."""
    wood = paper(
        oblong(-half - unit, -400, 2 * (half + unit), spring + 400)
        + arch(0, spring - rise, 2 * half, spring, rise),
        "#fff",
    )
    flower = around(paper("M0,-1.6 C-5,-5 -2,-9 0,-10 C2,-9 5,-5 0,-1.6Z", "#000"), 6, 0, 0)
    holes = ""
    count = round((half + rise) * 1.55 / unit)
    outline = [
        complex(half * cos(pi * n / 600), spring - rise * sin(pi * n / 600)) for n in range(601)
    ]
    run = np.cumsum(np.abs(np.diff(outline)))
    for n in range(count):
        k = int(np.searchsorted(run, run[-1] * (n + 0.5) / count))
        point, turn = outline[k], degrees(np.angle(outline[k] - outline[k + 1]))
        drop = dot(0, 0, 10.4) + paper("M-3,9 L0,19 3,9Z", "#fff") + dot(0, 19, 2.4)
        wood += placed(drop, point.real, point.imag, unit / 20, turn)
        holes += placed(
            dot(0, 2.5, 5, "#000") + placed(flower, 0, -17, 0.9),
            point.real,
            point.imag,
            unit / 20,
            turn,
        )
    lattice = "".join(
        placed(paper("M0,0 l9,9 -9,9 -9,-9Z", "#000"), float(x), float(y), unit / 25)
        for row, y in enumerate(np.arange(spring - rise - 2 * unit, spring, unit / 2))
        for x in np.arange(row % 2 * unit / 2, half, unit)
    )
    band = arch(
        0, spring - rise - unit * 1.65, 2 * half + unit * 3.3, spring + unit, rise + unit * 1.65
    )
    return wood + holes + paired(within(oblong(-2000, -400, 4000, 1400) + band, lattice))


def _sawn(mask: str) -> str:
    board = slab(0, 0, 1920, 1080, WHITE)
    return f'<mask id="sawn">{mask}</mask><g mask="url(#sawn)">{board}</g>'


def _lake(s: Stage) -> None:
    night(s, 520, (1070, 290, 36))
    s.draw(
        sierra(500, 165, 210, "#3c5c90", "#d0e0f4")
        + sierra(504, 56, 120, "#1c3460")
        + firs(range(0, 760, 11), 506, 44, "#10244a")
    )
    water = step(s.y, 502, 504)
    ripple = s.noise(34, 2.4) + 0.5 * s.noise(10, 2)
    s.lay(ramp((s.y - 500) / 220 - 0.1 * ripple, "#4470a4", "#1c4078", "#0e2450"), water)
    path = np.exp(-(((s.x - 1070) / (36 + np.abs(s.y - 500) * 0.6)) ** 2))
    s.lay("#f4f4dc", water * step(ripple + 2.8 * path, 1.7, 2.6))


def steamer() -> Image.Image:
    lamps = [Lamp(x, 300, 330, 1.1, "#ffc880") for x in (350, 1540)] + [
        Lamp(980, 220, 420, 0.6, "#a8ccf0"),
        Lamp(560, 690, 260, 0.35),
        Lamp(1600, 690, 220, 0.3),
    ]
    s = Stage("steamer", "#0c1838", lamps)
    _lake(s)
    wheel = around(
        stroke("M0,0 V230", 8, "#241428") + slab(-7, 190, 14, 62, "#4c1c2c"), 16, 0, 0
    ) + stroke(ellipse(0, 0, 190, 190) + ellipse(0, 0, 120, 120), 8, "#241428")
    s.draw(
        placed(wheel, 1760, 640)
        + stroke(
            "M0,610 H1920 M0,650 H1920" + each(lambda x: f"M{x},610 V700", range(0, 1920, 60)),
            4,
            "#0c1834",
        )
    )
    lights = [arch(960, 190, 520, 680, 150)] + [
        arch(960 + side * u, 240, 230, 680) for u in (450, 760) for side in (-1, 1)
    ]
    wall = boards(0, 0, 1920, 800, 24, toned(WHITE, 0.8)) + each(
        lambda x: panel(x, 712, 136, 80, "#c8c8c4"), range(12, 1920, 160)
    )
    wall = within(oblong(0, 0, 1920, 1080) + "".join(lights), wall + floor(800, "#6a4830"))
    wall += "".join(
        stroke(light, 20, "#7a4824") + stroke(light, 5, GOLD) for light in lights
    ) + moulding(-20, 678, 1960, 24, "#8a5428")
    s.flat(wall, UPRIGHT, 0.85, 0)
    s.rgb *= mix("#ffffff", "#2c4478", step(s.y, 330, 130))
    s.people(person("singer fan", 1000, 850, 0.43) + person("stranger idle", 1170, 850, -0.45))
    arches = placed(_fretwork(320, 330, 200, 32), 960, 0) + each(
        lambda x: placed(_fretwork(290, 330, 200, 32), x, 0), (310, 1610)
    )
    post = slab(-24, 60, 48, 270, WHITE) + panel(-17, 90, 34, 220, WHITE)
    post += column(0, 322, 880, 19, WHITE)
    posts = each(lambda x: placed(post, x, 0), (-16, 620, 1300, 1936))
    s.flat(
        _sawn(arches)
        + posts
        + slab(0, 0, 1920, 44, toned(WHITE, 0.8))
        + moulding(-20, 40, 1960, 30, WHITE)
        + slab(0, 70, 1920, 4, GOLD)
        + dashed(stroke("M0,26 H1920", 12, GOLD), 0, 24),
        shadow=0.6,
    )
    s.shine(each(lambda x: hanging_lamp(x, 310, 0.95, "#ffc468", 9), (350, 1540)))
    play(
        s,
        500,
        940,
        0.56,
        faro_table("#34589c", "#9a6030"),
        "banker bet, cardsharp think, player drink, dealer deal",
    )
    play(
        s,
        1610,
        900,
        0.46,
        faro_table("#34589c", "#9a6030"),
        "professor lean, widow bet, cattleman idle, merchant deal",
    )
    return s.image()


PAINTERS: Painters = {"rooms/steamer.jpg": steamer}
