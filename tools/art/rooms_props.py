"""Furnishings that more than one house owns: lamps, stoves, bottles and the night outside."""

from math import cos, pi, sin
from random import Random

from tools.art.drawing import around, cut, dot, placed, stroke, swelled, traced
from tools.art.rooms_joinery import (
    BLACK,
    GOLD,
    dashed,
    each,
    ellipse,
    faint,
    paired,
    paper,
    slab,
    toned,
    turned,
    within,
)
from tools.art.rooms_people import game
from tools.art.rooms_stage import Stage
from tools.art.sheet import ramp, step

IRON = "#2c2826"
FLAME = paper("M0,-22 C10,-4 9,10 0,10 C-9,10 -10,-4 0,-22Z", "#fffef4")


def globe(x: float, y: float, radius: float) -> str:
    rings = (("#f4b458", 1), ("#ffd688", 0.9), ("#ffebb8", 0.72), ("#fffbe8", 0.48))
    return "".join(dot(x, y, radius * size, paint) for paint, size in rings)


def hanging_lamp(x: float, y: float, scale: float, shade: str, swing: float = 0) -> str:
    """An oil lamp in a harp, with its flame at x, y. It is drawn as it looks when lit."""
    brass = "#5a3c14"
    lamp = stroke("M0,-900 V-112", 3.5, "#2a1c10") + turned("2,-124 8,-112 20,-102", brass)
    lamp += paired(stroke("M0,-112 C50,-104 62,-40 50,10 C46,44 30,50 18,44", 3.5, "#4a3214"))
    lamp += turned("7,-88 8,-30 22,0 11,22", "#ffe2a0", "") + FLAME
    lamp += turned("13,-72 14,-64 52,-54 72,-16", shade, "round") + slab(-74, -18, 148, 5, GOLD)
    lamp += turned("13,20 13,28 6,30 36,40 26,62 5,68 9,76 1,88", "#8a6020")
    return placed(lamp, x, y, scale, swing)


def chandelier(x: float, y: float, scale: float, arms: int = 7) -> str:
    metal, lights, drops = stroke("M0,-700 V-120", 5, "#5a3c14"), "", ""
    for tier, (span, level, count) in enumerate(((92, -66, arms - 3), (180, 0, arms))):
        for n in range(count):
            u = span * cos(pi * (n + 0.3) / (count - 0.4))
            v = level + 16 * sin(pi * (n + 0.3) / (count - 0.4))
            bough = f"M0,{level + 40} C{u * 0.4},{level} {u * 0.9},{v + 100} {u},{v + 18}"
            metal += stroke(bough, 7, "#2c1806") + stroke(bough, 1.6, "#b88430")
            lights += globe(u, v, 15 + 2 * tier) + placed(
                turned("13,13 10,21 3,26", "#8a6226"), u, v
            )
            for k in range(1, 10):
                t = k / 10
                drops += dot(u * t, v + 30 + (70 * tier + 20) * (1 - t * t), 2.3, "#ffe9bc")
            drops += paper(f"M{u},{v + 34} l4,18 -4,8 -4,-8Z", "#fff2d0")
    stem = "3,-130 18,-116 4,-100 6,-50 22,-26 5,-6 8,24 40,46 14,74 4,84 12,98 1,116"
    return placed(metal + turned(stem, "#70480f") + drops + lights, x, y, scale)


def bottles(left: int, right: int, y: float, scale: float = 1) -> str:
    random = Random(left + y)
    row = ""
    for x in range(left, right, round(27 * scale)):
        glass = random.choice(("#2c5a2c", "#8a4414", "#b87a24", "#4a1c14", "#7c9484"))
        tall = random.uniform(58, 80)
        bottle = turned(f"4,{-tall} 3,{20 - tall} 11,{26 - tall} 10,{36 - tall} 10,0", glass)
        label = slab(-8, -30, 16, 17, "#e4d0a0") if random.random() < 0.6 else ""
        row += placed(bottle + label, x + random.uniform(-2, 2), y, scale)
    return row


def barrel(x: float, y: float, scale: float) -> str:
    staves = each(lambda u: f"M{u},0 Q{u * 1.44},-75 {u},-150", (-34, -18, 0, 18, 34))
    hoops = "M-50,-14 Q0,-6 50,-14 M-55,-44 Q0,-36 55,-44 M-55,-108 H55 M-49,-138 H49"
    body = paper("M-46,0 Q-68,-75 -46,-150 H46 Q68,-75 46,0Z", "#8a5c30", "round")
    return placed(body + stroke(staves, 1.6, "#34200e") + stroke(hoops, 6, "#2c2420"), x, y, scale)


def stove(x: float, y: float, scale: float, flue: str) -> tuple[str, str]:
    """A pot-bellied stove, and the fire seen through its door."""
    iron = stroke(flue, 36, "#161212") + stroke(flue, 22, "#221e1e") + stroke(flue, 7, "#38322e")
    iron += dashed(stroke(flue, 41, "#58504a"), 5, 84)
    iron += paired(cut("40,-50 70,-40 56,-14 78,4", 20, IRON))
    iron += turned("24,-290 52,-280 44,-250 60,-220 98,-160 80,-100 44,-76 58,-60 62,-40", IRON)
    iron += paired(
        each(
            lambda u: cut(f"{u},-146 {u},-120 {u * 0.8},-100 {u * 0.55},-80", 4, BLACK),
            (34, 54, 72),
        )
    )
    for half, level in ((64, -284), (98, -158), (68, -52)):
        iron += slab(-half, level, 2 * half, 11, "#6c645c", "round")
    door = "M-40,-168 V-212 Q0,-244 40,-212 V-168Z"
    iron += stroke(door, 6, "#847468") + paper(door, "#300c04")
    fire = each(
        lambda u: (
            stroke(f"M{u},-178 V{-218 + abs(u) / 2.5}", 8, "#ff7a28")
            + stroke(f"M{u},-178 V-196", 5, "#ffdc80")
        ),
        range(-28, 29, 14),
    )
    fire += around(dot(0, 13, 4.4, "#ffa040"), 6, 0, -112)
    return placed(iron, x, y, scale), placed(fire, x, y, scale)


def night(s: Stage, horizon: float, moon: tuple[float, float, float]) -> None:
    """The sky, painted over the whole stage before the walls go up."""
    s.lay(ramp(s.y / horizon, "#08122c", "#12285a", "#2a4e88", "#6c94b8"))
    random = Random(horizon)
    stars = "".join(
        dot(
            random.uniform(0, 1920), random.uniform(0, horizon), random.uniform(0.6, 1.7), "#dce8ff"
        )
        for _ in range(520)
    )
    x, y, radius = moon
    seas = "".join(dot(u, v, r, "#e2e4d4") for u, v, r in ((-3, -3, 3), (3, 1, 2.2), (-1, 5, 1.5)))
    s.add("#9cc0f0", 0.6 * 2.7 ** (-s.away(x, y) / (radius * 3.5)))
    s.draw(stars + placed(dot(0, 0, 10, "#fbf8e4") + seas, x, y, radius / 10))
    s.lay("#8ca8d0", 0.3 * step(s.noise(190, 14) + 0.3 * s.noise(40, 6), 0.7, 1.7))


def sierra(foot: float, height: float, span: int, fill: str, snow: str = "") -> str:
    random = Random(foot + height)
    peaks = [(x + random.uniform(-40, 40), random.uniform(0.6, 1)) for x in range(-60, 2040, span)]
    ranges = ""
    for x, size in sorted(peaks, key=lambda peak: -peak[1]):

        def slope(reach: float, rough: float) -> list[str]:
            return [
                f"{reach * n / 9 + random.uniform(-rough, rough):.0f},{n * 100 / 9 - 100:.0f}"
                for n in range(1, 10)
            ]

        left, right, spur = slope(-190, 11), slope(190, 11), slope(24, 13)
        outline = f"M{' '.join(left[::-1])} 0,-100 {' '.join(right)}Z"
        peak = paper(outline, fill)
        if snow:
            cap = " ".join(
                f"{u + random.uniform(-4, 4):.0f},{random.uniform(-62, -40) - n % 2 * 16:.0f}"
                for n, u in enumerate(range(-96, 97, 12))
            )
            peak += within(outline, paper(f"M-200,-110 {cap} 200,-110Z", snow))
        peak += faint(paper(f"M{' '.join(spur[::-1])} 0,-100 {' '.join(right)}Z", "#0a1838"), 0.38)
        ranges += placed(peak, x, foot, height * size / 100)
    return ranges


def firs(places: range, y: float, height: float, fill: str) -> str:
    random = Random(y)
    half = "M-1,-100 " + each(
        lambda n: f"L{4 + n * 2.6},{n * 11 - 86} l{-2 - n * 1.3},-2", range(8)
    )
    tree = paired(paper(half + "L2,-10 V6 H-1Z", fill))
    return each(
        lambda x: placed(tree, x + random.uniform(-9, 9), y, height * random.uniform(0.005, 0.01)),
        places,
    )


def fern(x: float, y: float, scale: float, fill: str) -> str:
    random = Random(x)
    plant = ""
    for n in range(-5, 6):
        u, rise = n * 37, 250 - n * n * 5 + random.uniform(-24, 24)
        tip = complex(u * 1.2, n * n * 5 - rise)
        rib = traced([0, complex(u * 0.15, -rise * 0.8), complex(u * 0.8, -rise * 1.2), tip])
        green = toned(fill, random.uniform(0.6, 1.25))
        plant += swelled(rib, 3, green)
        for k in range(6, 32):
            along = rib[k // 2 + 1] - rib[k // 2]
            root, ahead = rib[k // 2] + along * (k % 2) / 2, along / abs(along) * (40 - k * 1.1)
            for turn in (0.35 + 0.9j, 0.35 - 0.9j):
                blade = [root + ahead * turn * t / 4 for t in range(5)]
                plant += swelled(blade, 7 - k / 8, green)
    urn = turned("50,-6 52,4 36,8 56,44 20,78 10,88 30,100", "#b88a3c")
    stand = turned("46,100 46,112 16,118 24,170 10,300 18,380 50,420", "#3a1c12")
    return placed(plant + stand + urn, x, y, scale)


def wisp(x: float, y: float, height: float) -> str:
    """A thread of smoke, which curls wider as it climbs."""
    return each(
        lambda k: swelled(
            [
                complex(x + sin(n / 6 + k + x) * n * height / 420 + n * k / 3, y - n * height / 60)
                for n in range(61)
            ],
            height / (26 + 20 * k),
        ),
        (0, 0.7, 1.5),
    )


def drifts(top: float, foot: float, count: int) -> str:
    """Smoke that has found its level."""
    random = Random(top)
    layers = ""
    for _ in range(count):
        x, y, long = random.uniform(-200, 1600), random.uniform(top, foot), random.uniform(6, 13)
        line = [complex(x + n * long, y + 15 * sin(n / 9 + x) + 5 * sin(n / 4)) for n in range(70)]
        layers += faint(swelled(line, random.uniform(6, 30)), 0.6)
    return layers


def play(s: Stage, x: float, y: float, scale: float, table: str, company: str) -> None:
    behind, board, ends = game(x, y, scale, table, company)
    s.shade(1 - 0.6 * s.blur(s.mask(paper(ellipse(x, y, 720 * scale, 60 * scale), "#fff")), 16))
    s.people(behind)
    s.flat(board, tone=1.15, shadow=0.3)
    s.people(ends)
