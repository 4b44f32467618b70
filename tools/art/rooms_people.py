"""Whole figures for the cameos' heads, and the tables that they gather at."""

from cmath import phase, rect
from collections.abc import Sequence
from math import degrees, radians
from random import Random

from tools.art.drawing import cut, dot, placed, stroke, study
from tools.art.materials import INK
from tools.art.rooms_joinery import each, ellipse, flipped, paired, paper, slab, toned, turned

BRONZE = "#b08d57"
LADIES = ("cardsharp", "dealer-lady", "singer", "widow")
# Figures are in the cameos' units, facing right, and bend at the hip.
HIP, SHOULDER = 95 + 450j, 80 + 238j
# The lean, the bearings of upper arm and forearm (0 is forward, 90 down), and what is held.
POSES = {
    "idle": (0, 118, 62, ""),
    "bet": (17, 38, -2, ""),
    "deal": (8, 72, 10, "card"),
    "lean": (22, 72, -8, ""),
    "think": (14, 62, -66, ""),
    "drink": (-4, 66, -38, "glass"),
    "toast": (-7, 6, -58, "glass"),
    "smoke": (-10, 70, -42, "cigar"),
    "fan": (-2, 84, -28, "fan"),
    "play": (8, 54, -22, ""),
}
CARD = "M30,-14 l48,-18 10,28 -48,18Z"
HELD = {
    "": "",
    "card": paper(CARD, "#fff") + stroke(CARD, 2.5, INK),
    "glass": paper("M21,-36 h28 l-3,32 h-22Z", "#ffb040")
    + stroke("M18,-54 l5,50 h24 l5,-50Z", 3, INK),
    "cigar": stroke("M30,-26 l44,-16", 8, INK) + dot(76, -43, 6, "#ff9040"),
    "fan": paper("M26,-10 L-4,-108 A104,104 0 0 1 128,-30Z", INK)
    + stroke("M26,-10 L22,-104 M26,-10 L54,-102 M26,-10 L86,-84 M26,-10 L110,-58", 2, BRONZE),
}
HAND = "M-4,-10 L14,-14 30,-24 34,-19 25,-10 50,-8 60,2 55,5 46,1 52,10 38,13 14,14 -4,10Z"
COAT = "M29,222 C16,280 40,340 42,392 C30,520 160,520 158,440 C166,390 178,310 154,230 L96,205Z"
BODICE = (
    "M48,222 C40,270 64,330 68,384 L50,470 H146 L130,386 C134,340 150,320 164,296 "
    "C174,274 160,256 150,232 L96,205Z"
)
STANDING = (
    "M80,370 C30,410 14,540 2,640 L44,648 C36,720 24,790 22,846 L20,872 H104 C104,858 76,856 68,840"
    " L98,654 106,654 C114,720 112,790 112,846 V872 H200 C200,858 168,856 160,840 "
    "C166,760 170,700 166,640 L176,636 C172,560 166,440 140,380Z"
)
SITTING = (
    "M84,370 C30,410 18,500 10,580 L60,570 70,516 236,512 C226,570 226,630 228,690 H322 "
    "C322,674 288,672 280,658 C288,590 304,520 302,466 C298,430 220,424 150,410Z"
)
GOWN = (
    "M68,380 C30,380 -14,404 -22,456 C-40,480 -44,520 -30,550 C-60,620 -60,760 -130,872 H206 "
    "C196,720 176,500 130,380Z"
)
LAP = (
    "M68,380 C10,390 -10,450 0,510 C-4,580 -10,640 -40,690 H340 C310,620 312,500 286,462 "
    "C250,430 170,430 130,384Z"
)
FLOUNCE = "-14,450 30,520 110,520 146,440"
CHAIR = stroke("M-14,280 Q6,400 10,520 L-10,686 M10,524 H190 L204,686 M2,610 H196", 15, INK)


def _limb(start: complex, end: complex, wide: float, narrow: float) -> str:
    side = (end - start) / abs(end - start) * 1j
    corners = (start + side * wide, end + side * narrow, end - side * narrow, start - side * wide)
    outline = " ".join(f"{p.real:.1f},{p.imag:.1f}" for p in corners)
    return paper(f"M{outline}Z", INK) + dot(start.real, start.imag, wide, INK)


def _arm(shoulder: complex, upper: float, lower: float, stout: float, held: str) -> str:
    elbow = shoulder + rect(140, radians(upper))
    wrist = elbow + rect(118, radians(lower))
    cuff = slab(-9, -15 * stout, 7, 30 * stout, BRONZE)
    hand = placed(paper(HAND, INK) + cuff, wrist.real, wrist.imag, 1, degrees(phase(wrist - elbow)))
    grip = wrist + rect(30, radians(lower)) - 30
    seam = cut("20,26 60,30 100,24 134,22", 2.4, BRONZE)
    return (
        _limb(shoulder, elbow, 33 * stout, 25 * stout)
        + _limb(elbow, wrist, 25 * stout, 17 * stout)
        + placed(seam, shoulder.real, shoulder.imag, stout, upper)
        + placed(HELD[held], grip.real, grip.imag)
        + hand
    )


def person(who: str, x: float, y: float, scale: float, seated: bool = False) -> str:
    """`who` is a cameo and a pose. The feet are at x, y, and a negative scale faces left."""
    head, pose = who.split()
    lean, upper, lower, held = POSES[pose]
    lady = head in LADIES
    trim = cut("150,244 158,290 150,340 140,400", 2.4, BRONZE)
    bust = paper(BODICE if lady else COAT, INK) + study(f"cameos/{head}") + ("" if lady else trim)
    body = f'<g transform="rotate({lean} {HIP.real} {HIP.imag})">{bust}</g>'
    if seated:
        body += CHAIR + paper(LAP if lady else SITTING, INK)
        folds = each(
            lambda n: cut(f"20,{450 + n / 2} 70,{500 + n} 200,{500 + n} 286,{470 + n}", 3, BRONZE),
            (0, 44, 88),
        )
        body += folds if lady else ""
    elif lady:
        body += paper(GOWN, INK) + each(
            lambda n: placed(cut(FLOUNCE, 3, BRONZE), -n / 14, n * 0.5, 1 + n / 900),
            (0, 40, 80, 200, 216),
        )
    else:
        body += paper(STANDING, INK)
    shoulder = HIP + (SHOULDER - HIP) * rect(1, radians(lean))
    body += _arm(shoulder, upper, lower, 0.72 if lady else 1, held)
    figure = placed(body, -HIP.real, -690 if seated else -872)
    return placed(figure if scale > 0 else flipped(figure), x, y, abs(scale))


def crowd(heads: str, places: Sequence[int], y: float, scale: float) -> str:
    random = Random(y)
    names = heads.split()
    poses = ("idle", "drink", "idle", "idle", "drink")
    return "".join(
        person(
            f"{names[n % len(names)]} {random.choice(poses)}",
            x + random.uniform(-30, 30) * scale,
            y + random.uniform(-20, 20) * scale,
            scale * (-1) ** n * random.uniform(0.95, 1.05),
        )
        for n, x in enumerate(places)
    )


def faro_table(cloth: str, wood: str, legs: str = "") -> str:
    """In the figures' units, with the middle of its foot at the origin."""
    leg = turned("24,-300 24,-270 10,-256 34,-220 14,-120 10,-40 20,-26 10,0", toned(wood, 0.4))
    table = legs or paired(placed(leg, 290, 0))
    table += paper("M-290,-404 H290 L360,-326 H-360Z", wood)
    table += paper("M-280,-399 H280 L336,-333 H-336Z", cloth)
    table += slab(-360, -326, 720, 14, wood, "bead") + slab(-340, -312, 680, 36, toned(wood, 0.3))
    table += placed(slab(-16, -9, 32, 17, "#fff4dc") + paper(ellipse(0, 0, 6, 3), INK), 214, -368)
    for y, spread in ((-388, 1.0), (-363, 1.08)):
        for n in range(-3, 3):
            left, right = (n * 58 + 10) * spread, (n * 58 + 48) * spread
            card = f"M{left},{y} H{right} L{right * 1.05},{y + 17} H{left * 1.05}Z"
            table += paper(card, "#fff4dc")
            table += paper(ellipse((left + right) * 0.512, y + 8, 6, 3), INK)
    table += slab(-258, -404, 52, 22, "#d8d3c3", "bead") + slab(-250, -402, 36, 8, "#a02418")
    for x, y, count, clay in (
        (-282, -348, 6, "#c8402c"),
        (-228, -340, 3, "#fff4dc"),
        (-92, -352, 2, "#3c62a8"),
        (96, -378, 3, "#c8402c"),
        (250, -380, 7, "#3c62a8"),
        (270, -346, 5, "#e8b440"),
    ):
        for n in range(count):
            table += paper(ellipse(x, y - n * 6 + 2, 15, 6), toned(clay, 0.5))
            table += paper(ellipse(x, y - n * 6, 15, 5), clay)
    return table


def game(x: float, y: float, scale: float, table: str, company: str) -> tuple[str, str, str]:
    """Those behind a table, the table, and those at its ends, as three flats.

    The company is named in this order: seated left, seated right, the two behind the table,
    and any who stand left and right.
    """
    names = company.split(", ")
    behind = person(names[2], -190, -40, 0.94) + person(names[3], 200, -40, -0.94)
    ends = "".join(
        person(who, side * 640, -6, -side) for who, side in zip(names[4:], (-1, 1), strict=False)
    )
    ends += person(names[0], -470, 14, 1.04, True) + person(names[1], 470, 14, -1.04, True)
    return placed(behind, x, y, scale), placed(table, x, y, scale), placed(ends, x, y, scale)
