"""Engraved still lifes for the gallery: the layout, the beads, the scales and the crooked box."""

import numpy as np

from tools.art.drawing import around, dot, flourish, fourfold, mirrored, pip, placed, stroke, study
from tools.art.engraving import (
    BLUE,
    BROWN,
    GREEN,
    NEAR_ROW,
    PAPER,
    RED,
    SKY,
    STEEL,
    STRAW,
    TAN,
    WHOLE,
    WIDTH,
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
    stack,
    thirteen_cards,
    within,
)
from tools.art.materials import INK


def layout() -> str:
    drawn = part(WHOLE, BROWN, clouded("grain", lambda y: 0.4 + 0 * y, 0.14))
    cloth = box(18, 96, 724, 400)
    drawn += part(cloth, GREEN, lambda x, y: 0.1 + np.hypot(x - 380, y - 296) ** 2 / 7e5, 45, 3)
    scrolls = fourfold(placed(flourish().replace("#fff", STRAW), 16, 16, 0.9), 724, 400)
    drawn += stroke(box(28, 106, 704, 380), 3, STRAW) + placed(
        f'<g fill="{STRAW}">{scrolls}</g>', 18, 96
    )
    drawn += placed(thirteen_cards(), 184, 296)
    for x, y, wash in (
        (282, 224, RED),
        (331, 374, BLUE),
        (527, 296, PAPER),
        (216, 170, PAPER),
        (674, 388, RED),
    ):
        drawn += _chip(x, y, wash)
    drawn += part("M668,376 L680,369 692,376 692,390 680,397 668,390Z", "#d98a4c", 0.15, 45)
    drawn += placed(study("hand"), 392, -56, 0.86)
    for x, count, wash in ((250, 9, PAPER), (330, 6, RED), (410, 4, BLUE)):
        drawn += stack(x, 582, count, wash)
    cent = part(oval(0, 0, 36), "#d98a4c", 0.14, 45, 2.5) + around(dot(0, -30, 1.6, INK), 26, 0, 0)
    cent += lettered("1¢", 0, 13, 36)
    return drawn + placed(cent, 510, 554) + placed(mirrored(study("fist"), 192), 556, 528, 0.86)


def _chip(x: float, y: float, wash: str) -> str:
    rim = around(line("M0,-22 v5", 1.4), 20, x, y)
    return (
        part(oval(x + 3, y + 4, 25), INK)
        + part(oval(x, y, 25), wash)
        + rim
        + line(oval(x, y, 14), 1.2)
    )


def case_keeper() -> str:
    drawn = part(WHOLE, SKY) + rays(380, 300, 150, 620, 2.2)
    drawn += part(box(-4, 540, WIDTH + 8, 80), GREEN, lambda _, y: 0.2 + (y - 540) / 260)
    drawn += ruled("M180,566 L600,566 690,540 590,540Z", 0.75)
    drawn += part("M582,34 L600,46 600,558 582,568Z", BROWN, 0.65, 90)
    drawn += part(box(178, 34, 404, 534), BROWN, 0.22, 90, 3) + part(
        box(200, 56, 360, 490), "#54463a", 0.6, 45
    )
    drawn += part(box(330, 56, 100, 490), TAN, 0.15, 90)
    rows = [
        (-1, ("A", "2", "3", "4", "5", "6", "7"), (1, 2, 0, 2, 1, 4, 1)),
        (1, NEAR_ROW[::-1], (2, 3, 1, 0, 2, 1)),
    ]
    for side, ranks, gone in rows:
        for at, (rank, out) in enumerate(zip(ranks, gone, strict=True)):
            y, x = 92 + 70 * at, 380 + side * 24
            drawn += stroke(f"M{380 + side * 50},{y} H{380 + side * 180}", 3, STRAW)
            drawn += part(box(x - 21, y - 29, 42, 58)) + pip("S", x, y + 14, 20)
            drawn += lettered(rank, x, y - 2, 26)
            for bead in range(4):
                cx = 380 + side * (168 - 20 * bead if bead < out else 62 + 20 * (3 - bead))
                drawn += part(oval(cx, y, 10, 16), PAPER, rounded_off(cx, 11), 90, 1.4)
    drawn += "".join(part(oval(x, y, 5), STRAW, edge=1.2) for x in (189, 571) for y in (45, 557))
    drawn += placed(mirrored(study("fist"), 192), 572, 138, 0.98) + cameo("professor", 90, 250, 0.6)
    return drawn + stack(84, 584, 8, RED) + stack(140, 598, 3, PAPER) + card("QS", 676, 490, 104, 9)


def odds() -> str:
    drawn = part(WHOLE, STRAW) + rays(380, 112, 70, 780, 2.4)
    drawn += part(box(-4, 520, WIDTH + 8, 100), GREEN, lambda _, y: 0.18 + (y - 520) / 300)
    drawn += ruled(oval(410, 576, 170, 16), 0.7)
    brass = "#e4bc5c"
    drawn += part(box(250, 548, 260, 30), BROWN, 0.35) + part(box(272, 532, 216, 16), BROWN, 0.15)
    pillar = "M370,120 L390,120 394,400 C420,420 416,452 396,470 C400,504 440,512 452,532 "
    pillar += "L308,532 C320,512 360,504 364,470 C344,452 340,420 366,400Z"
    drawn += part(pillar, brass, rounded_off(380, 34), 90, 2.5)
    drawn += "".join(
        part(oval(380, y, r, 7), brass, rounded_off(380, r), 90)
        for y, r in ((398, 26), (472, 26), (250, 19))
    )
    arm = placed(flourish().replace("#fff", INK), 0, 0, 0.9, 180)
    bar = "M-226,-4 C-120,-6 -60,-16 0,-16 C60,-16 120,-6 226,-4 "
    bar += "L226,5 C120,6 60,14 0,14 C-60,14 -120,6 -226,5Z"
    beam = part(bar, brass, lambda _, y: 0.15 + y / 34)
    scrolls = placed(arm, -6, -18) + mirrored(placed(arm, -6, -18), 0)
    drawn += placed(
        f'<g fill="{INK}">{scrolls}</g>' + beam + part("M-5,0 L5,0 0,104Z", INK), 380, 124, 1, 4
    )
    drawn += part(oval(380, 124, 22), brass, edge=3) + dot(380, 124, 6, INK) + pip("S", 380, 76, 46)
    loads = (
        stack(124, 398, 9, RED, 32) + stack(190, 400, 6, PAPER, 32),
        card("8H", 570, 354, 96, -9, False) + card("8C", 642, 354, 96, 9, False),
    )
    for x, y, load in zip((155, 605), (108, 140), loads, strict=True):
        foot = y + 292
        drawn += (
            line(f"M{x},{y} V{foot - 14}", 1.5) + part(oval(x, foot, 118, 17), brass, 0.35) + load
        )
        bowl = "M-118,0 C-80,22 80,22 118,0 C90,62 -90,62 -118,0Z"
        drawn += placed(part(bowl, brass, rounded_off(0, 104), 90, 2.5), x, foot)
        for side in (-1, 1):
            links = zip(
                np.linspace(x, x + side * 116, 40), np.linspace(y + 8, foot, 40), strict=True
            )
            drawn += "".join(part(oval(a, b, 3, 4.4), brass, edge=1.4) for a, b in links)
        drawn += part(oval(x, y, 11), brass, edge=2.5)
    return drawn


def cheats() -> str:
    drawn = part(WHOLE, "#c98a6c", lambda x, y: 0.14 + np.hypot(x - 380, y - 300) / 900, 90, 0)
    drawn += part(
        box(-4, 330, WIDTH + 8, 290), GREEN, lambda x, y: 0.08 + np.hypot(x - 340, y - 470) / 1100
    )
    drawn += cameo("stranger", 128, 168, 0.88)
    drawn += ruled("M110,566 L420,566 520,420 440,420Z", 0.72)

    def lying(markup: str, x: float, y: float) -> str:
        return f'<g transform="matrix(1 0 -.36 .56 {x} {y})">{markup}</g>'

    drawn += part(
        "M72,490 L312,490 312,560 72,560Z", STEEL, lambda x, _: 0.12 + (x - 72) / 700, 90, 3
    )
    drawn += part("M312,490 L420,322 420,392 312,560Z", STEEL, 0.55, -57, 3)
    opening = box(96, 500, 192, 50)
    works = "".join(stroke(f"M100,{y} H284", 1.6, PAPER) for y in range(504, 522, 4))
    works += "".join(
        stroke(f"M{x},524 l26,4 -26,5 26,5 -26,5 26,4", 2.4, STRAW) for x in (122, 232)
    )
    drawn += part(opening, INK) + works
    drawn += lying(card("5H", 0, 0, 180, shadow=False), 402, 420) + lying(
        card("QS", 0, 0, 180, shadow=False), 392, 411
    )
    drawn += part("M72,490 L312,490 420,322 180,322Z", STEEL, 0.1, -57, 3)
    drawn += lying(card("KD", 0, 0, 180, shadow=False), 246, 406)
    lens = oval(590, 170, 122)
    drawn += stroke("M474,206 L510,346 M636,284 L556,356", 2, STRAW)
    drawn += stroke(oval(532, 354, 26, 18), 3, STRAW)
    drawn += placed(
        part(box(116, -13, 150, 26), BROWN, lambda _, y: 0.35 + y / 30, edge=3)
        + part(box(116, -16, 36, 32), STRAW, 0.2),
        590,
        170,
        1,
        56,
    )
    close = part(lens, GREEN, 0.2) + card("5H", 500, 350, 300, 8) + card("QS", 482, 368, 300, 8)
    drawn += within(lens, close) + stroke(lens, 17, INK) + stroke(lens, 10, "#e4bc5c")
    drawn += stack(610, 560, 4, RED, 38) + part(
        "M588,520 L600,512 622,512 634,520 622,529 600,529Z", "#d98a4c"
    )
    return drawn + stroke("M634,520 C690,490 680,580 760,548", 1.8, PAPER)
