"""Engraved scenes for the gallery: the river, the saloon, the tiger's range and the town."""

import numpy as np

from tools.art.drawing import around, cut, dot, mirrored, placed, stroke, study
from tools.art.engraving import (
    BLUE,
    BROWN,
    GREEN,
    PAPER,
    RED,
    SKY,
    STEEL,
    STRAW,
    TAN,
    WHOLE,
    WIDTH,
    Tone,
    box,
    cameo,
    card,
    clouded,
    lettered,
    line,
    oval,
    part,
    rays,
    rounded_off,
    ruled,
    sitter,
    stack,
    thirteen_cards,
    within,
)
from tools.art.materials import INK


def origins() -> str:
    sky = part(box(0, 0, WIDTH, 400), SKY, clouded("river", lambda y: 0.34 - y / 1300, 0.2), edge=0)
    trees = "".join(
        part(oval(x, 388 - 7 * np.sin(x), 26, 20 + 8 * np.sin(x * 0.37)), GREEN, 0.45, 60, 1.2)
        for x in range(0, 790, 27)
    )
    river = box(0, 396, WIDTH, 220)
    ripples = clouded("ripples", lambda y: 0.2 + (y - 396) / 900, 0.16)
    water = part(river, "#b4c8c4") + ruled(river, ripples, wave=1.6)
    mirror = ruled("M250,468 L730,468 700,520 640,508 560,540 420,516 300,530Z", 0.62, wave=2)
    fan = (
        card("JD", 82, 516, 104, -18)
        + card("QH", 130, 502, 104, -3)
        + card("KS", 180, 514, 104, 13)
    )
    return sky + trees + water + mirror + _steamboat() + fan + _sun()


def _sun() -> str:
    """A sun for the Sun King, rising where the game set out from."""
    beams = around(part("M-9,-56 L0,-98 9,-56Z", "#e4bc5c", edge=1.6), 16, 0, 0)
    glints = placed(around(cut("0,-56 8,-66 -8,-74 0,-88", 4, INK), 16, 0, 0), 0, 0, 1, 11.25)
    disc = part(oval(0, 0, 56), "#f0d488", edge=2.5) + part(oval(0, 0, 48), BLUE, 0.2)
    petal = "M0,-38 C13,-22 9,-8 3,8 L9,30 0,38 -9,30 -3,8 C-9,-8 -13,-22 0,-38Z"
    side = part("M4,8 C8,-18 34,-22 34,-2 C34,8 24,10 20,6 C26,-6 12,-6 9,10 L20,26 8,22Z", STRAW)
    lily = side + mirrored(side, 0) + part(petal, STRAW) + part(box(-14, 6, 28, 7), STRAW)
    return placed(beams + glints + disc + lily, 132, 136)


def _steamboat() -> str:
    drawn = ""
    for x in (352, 398):
        for n in range(11, -1, -1):
            cx, cy, r = (
                x + n * 27 + n * n * 0.5,
                104 - n * 6.5 + 9 * np.sin(n * 2.1 + x),
                12 + n * 2.6,
            )
            drawn += part(oval(cx, cy, r * 1.25, r), STEEL, _belly(cy, r), -25, 1.2)
    for x in (352, 398):
        drawn += part(box(x - 10, 134, 20, 220), "#6b625a", rounded_off(x, 8), 90)
        crown = part("M-10,136 L-19,108 -8,119 0,104 8,119 19,108 10,136Z", INK)
        drawn += placed(crown, x, 0) + part(box(x - 13, 176, 26, 6), STRAW)
    drawn += line("M362,200 L388,226 M388,200 L362,226 M342,190 L280,372 M408,190 L500,318", 1.3)
    drawn += part(box(452, 272, 62, 46)) + part("M442,274 L483,250 524,274Z", RED, 0.2)
    drawn += "".join(part(box(x, 283, 12, 18), INK) for x in (459, 477, 495))
    for left, right, top, tall in ((372, 640, 316, 36), (300, 690, 352, 48), (280, 700, 400, 48)):
        drawn += part(box(left, top, right - left, tall), PAPER, _under(top))
        for x in range(left + 10, right - 14, 24):
            drawn += part(box(x + 2, top + 12, 10, 16), "#4a4038", edge=1)
            drawn += line(f"M{x - 5},{top} V{top + tall}", 2)
        rail = "".join(f"M{x},{top + tall - 13} v13" for x in range(left, right, 6))
        drawn += line(f"{rail} M{left},{top + tall - 13} H{right}", 1.1)
        drawn += part(box(left - 9, top - 4, right - left + 18, 6), RED, edge=1.5)
    drawn += part(
        "M226,436 C290,450 600,448 730,444 L718,472 268,472 C250,464 236,452 226,436Z", PAPER, 0.3
    )
    spokes = "".join(
        f"M606,446 L{606 + 76 * np.cos(t):.1f},{446 + 76 * np.sin(t):.1f}"
        for t in np.linspace(np.pi, 2 * np.pi, 17)
    )
    wheel = (
        part(oval(606, 446, 92), RED, edge=3)
        + part(oval(606, 446, 76), STRAW)
        + line(spokes)
        + part(oval(606, 446, 26), RED)
    )
    drawn += within(box(500, 340, 220, 108), wheel) + line("M512,448 H700", 3)
    drawn += line("M252,440 V300", 2.5) + part(
        "M252,302 C270,294 282,312 306,304 C288,322 272,314 252,326Z", RED
    )
    return drawn + "".join(
        cut(f"{x},476 {x + 14},464 {x + 30},486 {x + 52},474", 6, PAPER)
        for x in range(236, 740, 40)
    )


def _belly(y: float, radius: float) -> Tone:
    return lambda _, at: 0.3 + 0.36 * (at - y) / radius


def _under(top: float) -> Tone:
    """The shadow of an eave."""
    return lambda _, y: 0.6 - (y - top) / 34


def crew() -> str:
    wall = part(WHOLE, STRAW) + rays(380, 96, 62, 760, 3.4)
    wall += part(box(0, 330, WIDTH, 290), BROWN, 0.42, 90) + part(box(-4, 322, WIDTH + 8, 12), TAN)
    lamp = line(
        "M380,0 V14 M380,14 C330,14 322,90 336,116 L360,136 "
        "M380,14 C430,14 438,90 424,116 L400,136",
        3,
    )
    lamp += part(
        "M372,24 L388,24 390,92 C400,104 396,120 390,128 L370,128 C364,120 360,104 370,92Z",
        "#fff8e0",
    )
    lamp += part("M380,98 C388,112 386,124 380,126 C374,124 372,112 380,98Z", RED, edge=0)
    lamp += part(
        "M362,44 L398,44 C412,62 446,72 456,94 L304,94 C314,72 348,62 362,44Z",
        GREEN,
        rounded_off(380, 66),
        90,
        3,
    )
    lamp += part(
        "M358,128 L402,128 C402,150 388,150 380,162 C372,150 358,150 358,128Z",
        STRAW,
        rounded_off(380, 20),
        90,
    )
    chair = part(box(62, 196, 14, 220), BROWN, 0.3, 90) + part(oval(69, 190, 11), TAN)
    behind = _seated("cattleman", 150, 296, 0.86) + _seated("dealer", 372, 362, 0.86)
    behind += _seated("singer", 628, 360, 0.82, -1)
    table = part("M-30,560 L790,560 790,612 -30,612Z", BROWN, 0.5)
    table += part("M84,390 L676,390 790,566 -30,566Z", BROWN, 0.2, edge=3)
    table += part(
        "M96,400 L664,400 762,552 -2,552Z", GREEN, lambda x, _: 0.1 + ((x - 380) / 620) ** 2
    )
    table += f'<g transform="translate(190 492) scale(.74 .34)">{thirteen_cards()}</g>'
    table += part(box(432, 404, 60, 22), STEEL, 0.3) + part(
        "M440,386 L486,386 492,404 432,404Z", STEEL
    )
    table += part("M447,389 L480,389 484,401 441,401Z", edge=1) + dot(463, 395, 3.4, RED)
    table += "".join(
        stack(x, y, n, wash, 15)
        for x, y, n, wash in (
            (262, 420, 9, PAPER),
            (296, 422, 7, RED),
            (330, 420, 5, BLUE),
            (338, 522, 3, RED),
            (450, 470, 4, BLUE),
            (116, 496, 2, PAPER),
        )
    )
    frame = (
        part(box(0, 0, 120, 92), BROWN, edge=2.5)
        + part(box(7, 7, 106, 78), INK)
        + part(box(52, 7, 16, 78), TAN)
    )
    for at, y in enumerate(range(14, 84, 13)):
        frame += stroke(f"M8,{y} H52 M68,{y} H112", 1, STRAW)
        frame += "".join(
            dot(x, y, 3.8, PAPER)
            for x in (12, 20 + 12 * (at % 2), 40, 48, 72, 80, 88 + 12 * (at % 3 == 0), 108)
        )
    near = sitter("professor", 690, 650, 1.12, -1)
    halo = f'<g filter="url(#rim)">{near}</g>'
    rim = '<filter id="rim"><feMorphology in="SourceAlpha" operator="dilate" radius="2"/>'
    rim += '<feColorMatrix values="0 0 0 0 .84 0 0 0 0 .66 0 0 0 0 .3 0 0 0 1 0"/></filter>'
    return wall + lamp + chair + behind + table + placed(frame, 492, 520, 1, -6) + rim + halo + near


def _seated(name: str, x: float, y: float, scale: float, facing: int = 1) -> str:
    """A bust with a coat under it, and an arm laid forward on the table."""
    coat = f'<path fill="{INK}" d="M-66,-26 C-82,20 -80,90 -76,150 L66,150 C70,80 70,20 54,-24Z"/>'
    coat += cut("-40,-4 -52,30 -46,70 -20,92", 2.4, TAN) + cut("-8,0 -12,24 -6,48 16,62", 2, TAN)
    coat += "".join(dot(48, down, 2.4, TAN) for down in (6, 28, 50, 72))
    return f'<g transform="translate({x} {y}) scale({scale * facing} {scale})">{coat}</g>' + sitter(
        name, x, y, scale, facing
    )


def talk() -> str:
    sky = (
        part(WHOLE, STRAW)
        + rays(380, 240, 130, 640, 2.2)
        + part(oval(380, 240, 128), "#e9a25c", lambda _, y: 0.3 - (y - 160) / 500)
    )
    hills = part(
        "M0,350 L70,300 130,332 200,312 290,352 460,340 560,306 620,326 700,288 "
        "760,330 760,440 0,440Z",
        TAN,
        0.3,
        -30,
    )
    ground = part(
        box(-4, 384, WIDTH + 8, 240),
        GREEN,
        clouded("range", lambda y: 0.16 + (y - 384) / 620, 0.08),
    )
    tiger = ruled(oval(390, 424, 270, 18), 0.7) + placed(study("tiger"), 46, 110, 1.68)
    talkers = cameo("miner", 104, 500, 0.62) + cameo("cardsharp", 656, 500, 0.62, -1)
    winnings = card("QH", 344, 528, 84, -12) + card("AS", 414, 526, 84, 9)
    winnings += (
        stack(246, 574, 7, RED, 30) + stack(514, 574, 10, BLUE, 30) + stack(474, 596, 3, PAPER, 30)
    )
    return sky + hills + ground + tiger + talkers + winnings


def legend() -> str:
    sky = part(WHOLE, "#9fb2c8", clouded("night", lambda y: 0.8 - y / 700, 0.2), edge=0)
    star = part("M0,-7 L2,-2 7,0 2,2 0,7 -2,2 -7,0 -2,-2Z", edge=0)
    scatter = np.random.default_rng(3).random((30, 3))
    stars = "".join(placed(star, WIDTH * x, 190 * y, 0.5 + 0.6 * size) for x, y, size in scatter)
    moon = part(oval(640, 92, 48), "#fbf0c4", lambda x, _: (x - 650) / 130, 80)
    mountain = part(
        "M0,300 L110,220 190,240 330,124 400,170 450,160 560,250 650,226 760,290 760,520 0,520Z",
        TAN,
        0.36,
        -35,
    )
    mountain += part(
        "M330,124 L300,210 326,250 270,330 120,400 0,400 0,300 110,220 190,240Z", BROWN, 0.6, 40, 1
    )
    street = part(box(-4, 520, WIDTH + 8, 100), TAN, clouded("street", lambda y: 0.5 + 0 * y, 0.12))
    street += part("M452,526 L528,526 620,612 380,612Z", STRAW, 0.12, edge=0)
    town = (
        _false_front(236, 330, 130, STEEL)
        + _false_front(622, 316, 150, TAN)
        + _false_front(366, 236, 250, RED)
    )
    town += part(box(392, 262, 198, 42), STRAW) + lettered("D E L T A", 491, 296, 35)
    town += part(box(458, 432, 64, 92), "#fbe39a") + sitter("miner", 490, 490, 0.24)
    town += "".join(part(box(x, 474, 30, 38), BROWN, 0.35) for x in (459, 491))
    portrait = cameo("dealer", 138, 392, 0.94)
    ruin = card("KS", 96, 566, 70, -24) + card("QH", 176, 574, 70, 16) + stack(268, 592, 2, RED, 26)
    ring = (
        stroke(oval(668, 574, 22, 17), 11, INK)
        + stroke(oval(668, 574, 22, 17), 6.5, "#f0c850")
        + part(oval(668, 554, 10, 8), RED)
    )
    return sky + stars + moon + mountain + street + town + portrait + ruin + ring


def _false_front(x: float, top: float, width: float, wash: str) -> str:
    middle = x + width / 2
    drawn = part(
        f"M{middle - 44},{top} C{middle - 30},{top - 30} "
        f"{middle + 30},{top - 30} {middle + 44},{top}Z",
        wash,
        0.4,
    )
    drawn += part(box(x, top, width, 524 - top), wash, 0.3) + part(
        box(x - 6, top - 4, width + 12, 11), PAPER, 0.2, 90
    )
    count = int(width // 60)
    for at in range(count):
        left = x + (at + 0.5) * width / count - 14
        for y, tall in ((352 if top > 300 else 328, 48), (446, 54)):
            drawn += part(box(left, y, 28, tall), "#fbe39a", edge=3)
            drawn += line(f"M{left + 14},{y} v{tall} M{left},{y + tall / 2} h28")
    drawn += part(f"M{x},408 L{x + width},408 {x + width + 8},428 {x - 8},428Z", BROWN, 0.5, 90)
    return drawn + "".join(
        part(box(post - 3, 428, 6, 98), TAN, edge=1.5) for post in (x, x + width)
    )
