"""More tinted engravings for the stage line's bill: the depot, the steamer and the club."""

from random import Random

from PIL import Image

from tools.art.drawing import around, cut, dot, placed, stroke
from tools.art.house_views import (
    LIT,
    SHADE,
    TIMBER,
    barrel,
    block,
    engraving,
    ground,
    horse,
    lady,
    man,
    mountains,
    pine,
    rules,
    shape,
    window,
)
from tools.art.materials import INK, VERMILION
from tools.art.sheet import Painters

WHITE, BRASS = "#fbf2da", "#e0b04c"


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return dot(x, y, radius + 1, INK) + dot(x, y, radius, fill)


def wheel(x: float, y: float, radius: float, fill: str, spokes: int = 12) -> str:
    spoke = stroke(f"M0,0 V{radius - 2}", max(1, radius / 14), fill)
    rim = disc(x, y, radius, fill) + dot(x, y, radius * 0.82, SHADE)
    return rim + around(spoke, spokes, x, y) + disc(x, y, radius / 6, BRASS)


def plume(x: float, y: float, drift: float, rise: float, fill: str) -> str:
    """Puffs that swell as they go. All are outlined first, so they read as one cloud."""
    random = Random(x)
    puffs = [
        (
            x + drift * (n / 16) ** 1.5,
            y - rise * (n / 16) ** 0.85 + random.uniform(-n, n) / 3,
            4 + n * 0.6 * random.uniform(0.7, 1.3),
        )
        for n in range(17)
    ]
    outline = "".join(dot(u, v, size + 0.8, INK) for u, v, size in puffs)
    curls = "".join(
        stroke(f"M{u - size / 2},{v + size / 4} q{size / 2},{size / 2} {size},0", 0.5, INK)
        for u, v, size in puffs[4::2]
    )
    return outline + "".join(dot(*puff, fill) for puff in puffs) + curls


def locomotive() -> str:
    """An eight-wheeler, facing left, with the rail at y = 0."""
    engine = block(150, -46, 70, 32, "#2d5a44") + block(155, -40, 60, 20, "#2d5a44", 0.6)
    engine += "".join(disc(x, -50, 4, "#b8905c") for x in range(158, 220, 9))
    engine += shape("M25,-52 V-68 L14,-88 19,-95 H41 L46,-88 35,-68 V-52Z", SHADE)
    engine += shape("M58,-52 v-10 q6,-9 12,0 v10Z M86,-52 v-14 q8,-11 16,0 v14Z", BRASS)
    engine += shape("M18,-54 H112 V-28 H18 Q10,-41 18,-54Z", "#56687c") + block(
        18, -54, 22, 26, SHADE
    )
    engine += "".join(block(x, -54, 2.5, 26, BRASS, 0.5) for x in (42, 62, 82, 102))
    engine += block(108, -70, 38, 44, VERMILION) + shape("M103,-70 q24,-9 49,0 v3 h-49Z", SHADE)
    engine += (
        window(114, -62, 26, 14) + block(4, -70, 17, 15, VERMILION) + block(1, -68, 4, 11, LIT)
    )
    engine += block(8, -28, 142, 5, SHADE) + shape("M14,-23 L-14,-2 H18Z", VERMILION)
    engine += stroke("M14,-22 L-5,-2 M15,-22 L3,-2 M16,-22 L11,-2", 0.8, INK)
    engine += "".join(wheel(x, -8, 8, VERMILION, 8) for x in (28, 54, 166, 202))
    engine += wheel(88, -17, 17, VERMILION) + wheel(126, -17, 17, VERMILION)
    rods = "M48,-21 L92,-11 H130"
    return (
        engine + block(28, -27, 22, 11, BRASS) + stroke(rods, 3.4, INK) + stroke(rods, 1.8, WHITE)
    )


def depot() -> Image.Image:
    far = mountains("0,104 70,72 150,112 250,84 330,118 430,78 520,110", "#a08c9c", "#746480")
    tank = stroke("M446,210 L452,140 M498,210 L492,140 M472,210 V140", 3, INK)
    tank += stroke("M452,142 L495,176 446,208 M492,142 L449,176 498,208", 1.2, INK)
    tank += block(444, 96, 56, 44, "#9a6c3c") + rules(444, 96, 56, 44, 7, upright=True)
    tank += stroke("M444,106 h56 M444,130 h56", 1.8, INK) + shape(
        "M439,97 L472,78 505,97Z", "#56586a"
    )
    house = block(44, 140, 226, 80, "#7fa08c") + rules(44, 140, 226, 80, 6, upright=True)
    house += block(44, 200, 226, 20, TIMBER) + block(76, 88, 9, 24, "#9a4432")
    house += shape("M18,152 L56,108 H258 L296,152Z", "#9a4432")
    house += "".join(
        stroke(f"M{56 - n * 6},{108 + n * 7} H{258 + n * 6}", 0.5, INK) for n in range(7)
    )
    house += shape("M122,152 V104 L157,72 192,104 V152Z", "#eadcc0") + rules(122, 102, 70, 50, 5)
    house += shape("M112,110 L157,66 202,110 196,112 157,75 118,112Z", TIMBER) + stroke(
        "M157,66 V52", 1.6, INK
    )
    house += disc(157, 118, 16, WHITE) + around(stroke("M0,12 V15", 1, INK), 12, 157, 118)
    house += stroke("M156,109 L157,118 148,111", 1.5, INK)
    house += "".join(shape(f"M{x},152 h8 v5 l-4,4 -4,-4Z", WHITE, 0.6) for x in range(18, 294, 8))
    house += "".join(window(x, 170, 20, 28) for x in (60, 102, 192, 234)) + window(
        144, 178, 26, 42, arch=True
    )
    platform = block(-2, 226, 306, 10, SHADE) + block(-2, 220, 312, 6, "#b8905c")
    platform += "".join(block(x, 226, 5, 11, TIMBER) for x in range(8, 300, 32))
    platform += (
        block(20, 207, 26, 13, "#3c5478") + block(24, 197, 18, 10, "#a8402e") + barrel(284, 221)
    )
    track = "".join(shape(f"M{x},256 h7 l-5,9 h-8Z", TIMBER, 0.7) for x in range(0, 540, 16))
    track += block(-2, 255, 524, 3, "#c4c6d4")
    life = man(128, 221, 0.95) + lady(214, 221, "#3c5478") + man(88, 221, 0.95, "#a8402e")
    scene = far + ground(190, "#b0986c") + tank + house + platform + track + life
    scene += plume(314, 146, 96, 104, "#eee4d4") + placed(locomotive(), 280, 255, 1.14)
    return engraving("depot", ("#3f5a72", "#8fa0a0", "#f2b078"), scene, (157, 232))


def deck(left: int, right: int, y: float, height: float) -> str:
    """A tier of cabins, behind its posts and rail."""
    tier = block(left + 12, y, right - left - 24, height, "#d8d0bc")
    tier += "".join(window(x, y + 10, 8, 10, arch=True) for x in range(left + 19, right - 20, 18))
    tier += rules(left, y + height - 8, right - left, 8, 3, upright=True)
    tier += block(left, y + height - 9, right - left, 1.6, WHITE, 0.5)
    for x in range(left, right, 36):
        tier += shape(f"M{x},{y} h36 v9 q-3,-7 -18,-7 t-18,7Z", WHITE, 0.6)
    tier += "".join(block(x - 1, y, 2.4, height, WHITE, 0.6) for x in range(left, right + 1, 36))
    return tier + block(left - 5, y - 4, right - left + 10, 4, WHITE)


def steamer() -> Image.Image:
    far = mountains("0,108 56,62 140,120 230,76 330,124 420,70 520,116", "#d4dcec", "#7c8cb4")
    shore = mountains("0,150 70,138 190,168 330,164 450,142 520,152", "#4c6478", "#3c5064")
    random = Random(5)
    lake = block(-2, 182, 524, 100, "#5480a8")
    for _ in range(170):
        x, y, long = random.uniform(-10, 520), random.uniform(186, 280), random.uniform(10, 34)
        glint = LIT if 110 < x < 390 and y > 238 else "#dce8f0"
        curve = f"{x},{y} {x + long / 3},{y - 2} {x + long / 1.5},{y + 2} {x + long},{y}"
        lake += cut(curve, 1.7, random.choice((glint, glint, "#22344e")))
    boat = plume(196, 62, 130, 28, "#9c98a8") + plume(172, 60, 80, 36, "#b4b0bc")
    for x in (166, 190):
        boat += block(x, 70, 12, 90, SHADE) + block(x, 88, 12, 4, BRASS, 0.6)
        boat += shape(f"M{x},72 l-4,-11 5,4 5,-6 5,6 5,-4 -4,11Z", BRASS, 0.8)
    boat += stroke("M84,214 V138 M424,184 V122", 1.6, INK) + stroke(
        "M84,140 L166,92 M202,92 L424,126", 0.5, INK
    )
    for n in range(1, 11):
        boat += shape(
            f"M{202 + n * 20},{92 + n * 3.06} l9,1.4 -5,9Z", (VERMILION, WHITE, BRASS)[n % 3], 0.5
        )
    boat += shape("M425,123 q12,-3 28,5 q-14,2 -28,10Z", VERMILION)
    boat += (
        block(216, 126, 40, 28, WHITE)
        + window(221, 131, 30, 12)
        + shape("M211,126 q25,-18 50,0Z", VERMILION)
    )
    boat += deck(140, 392, 154, 30) + deck(106, 430, 186, 32)
    boat += shape("M66,208 Q110,219 200,218 H444 Q442,232 430,238 H100 Q80,228 66,208Z", WHITE, 1.4)
    boat += stroke("M80,220 Q120,227 200,226 H438", 2.4, "#27406b") + wheel(
        320, 212, 34, VERMILION, 16
    )
    boat += shape("M276,216 a44,46 0 0 1 88,0Z", WHITE, 1.5)
    boat += "".join(
        placed(shape("M0,-14 L-3,-38 H3Z", "#27406b", 0.4), 320, 214, 1, turn)
        for turn in range(-75, 76, 15)
    )
    boat += shape("M308,216 a12,12 0 0 1 24,0Z", BRASS) + block(272, 215, 96, 4, VERMILION)
    foam = "".join(
        dot(x, 243 + random.uniform(-3, 2), random.uniform(3, 6), "#f4f4ec")
        for x in range(290, 372, 6)
    )
    foam += cut("360,244 400,236 430,248 480,240", 5, "#f4f4ec") + cut(
        "82,232 100,244 130,238 170,241", 4, "#f4f4ec"
    )
    boat += (
        foam
        + man(96, 214, 0.55)
        + man(404, 182, 0.55)
        + placed(lady(0, 0, VERMILION), 122, 182, 0.55)
    )
    bank = shape("M0,252 Q40,250 78,280 H0Z M520,258 Q486,258 462,280 H520Z", "#4c4c44")
    scene = (
        dot(470, 36, 16, "#fff8dc")
        + far
        + shore
        + lake
        + boat
        + bank
        + pine(20, 266, 1.7)
        + pine(506, 274, 1.2)
    )
    return engraving("steamer", ("#26386a", "#5878a8", "#b4c8d8"), scene, (250, 256))


def club() -> Image.Image:
    far = mountains("0,60 70,40 180,96 300,84 440,36 520,64", "#a08478", "#6c5868")
    mine = shape("M384,202 L420,142 H522 V202Z", "#b89c78")
    mine += "".join(
        cut(f"{x},146 {x - 4},160 {x - 10},176 {x - 20},194", 1, INK) for x in range(426, 530, 11)
    )
    mine += plume(500, 74, -70, 48, "#b8acb4")
    mine += (
        block(497, 76, 6, 50, SHADE)
        + shape("M466,142 V120 l22,-14 34,14 V142Z", "#70605a")
        + window(478, 123, 10, 10)
    )
    mine += stroke("M428,141 L444,92 460,141 L433,126 H455 L438,110 H450", 2, INK) + wheel(
        444, 88, 9, BRASS, 8
    )
    for n in range(3):
        x, y = 4 + n * 34, 112 + n * 24
        mine += shape(f"M{x},210 V{y} l42,16 V210Z", "#80706c") + shape(
            f"M{x - 3},{y - 5} l48,18 v5 l-48,-18Z", "#56586a"
        )
        mine += window(x + 8, y + 22, 8, 11) + window(x + 22, y + 22, 8, 11)
    stone, slate = "#b4aca8", "#54406c"
    front = (
        block(150, 44, 14, 26, stone)
        + block(356, 44, 14, 26, stone)
        + rules(146, 55, 228, 7, 5, upright=True)
    )
    front += shape("M124,102 Q138,90 142,62 H378 Q382,90 396,102Z", slate) + block(
        130, 102, 260, 132, stone
    )
    front += rules(130, 102, 260, 132, 8)
    for n, y in enumerate(range(106, 230, 8)):
        wide = 8 + n % 2 * 5
        front += block(130, y, wide, 8, WHITE, 0.6) + block(390 - wide, y, wide, 8, WHITE, 0.6)
    front += block(122, 99, 276, 7, WHITE) + block(128, 164, 264, 4, WHITE)
    for x in (154, 192, 310, 348):
        front += disc(x + 9, 82, 8, WHITE) + disc(x + 9, 82, 5, LIT)
        front += window(x, 126, 18, 28, arch=True) + window(x, 188, 18, 32, arch=True)
    front += shape("M226,66 Q238,50 240,24 H280 Q282,50 294,66Z", slate) + rules(
        240, 16, 40, 8, 5, upright=True
    )
    front += (
        disc(260, 46, 7, LIT) + block(230, 66, 60, 168, "#ccc4bc") + block(224, 63, 72, 6, WHITE)
    )
    # Three bars of silver are all the sign that the club needs.
    front += block(236, 76, 48, 30, SHADE)
    front += "".join(
        shape(f"M{x},{y} l3,-9 h13 l3,9Z", "#f4f4f4", 0.6)
        for x, y in ((240, 101), (261, 101), (250.5, 91))
    )
    front += (
        window(247, 126, 26, 26, arch=True)
        + block(222, 172, 76, 62, "#5c4c50")
        + window(248, 196, 24, 38, arch=True)
    )
    front += shape("M210,174 L260,150 310,174Z", WHITE, 1.4) + shape(
        "M230,170 L260,156 290,170Z", stone, 0.6
    )
    front += "".join(block(x, 178, 7, 56, WHITE) for x in (216, 232, 281, 297)) + block(
        212, 174, 96, 5, WHITE
    )
    front += "".join(block(212 - n * 6, 234 + n * 5, 96 + n * 12, 5, "#ccc4bc") for n in range(3))
    for x in (100, 324):
        front += rules(x, 226, 96, 20, 4, upright=True) + stroke(
            f"M{x},231 h96 M{x},245 h96", 1.2, INK
        )
    front += "".join(
        stroke(f"M{x},250 V208", 2.4, INK) + disc(x, 204, 5, "#fff4c0") for x in (196, 324)
    )
    carriage = shape("M34,222 H76 Q82,244 74,256 H40 Q28,244 34,222Z", slate, 1.4) + window(
        48, 228, 16, 13
    )
    carriage += (
        block(31, 219, 48, 3, SHADE)
        + horse(126, 272, 0.85, "#d8ccb4")
        + stroke("M76,250 L136,244", 1.2, INK)
    )
    carriage += wheel(34, 258, 14, BRASS) + wheel(80, 261, 11, BRASS)
    life = (
        carriage + man(282, 270, 1.15) + man(236, 268, 1.1, "#54406c") + man(410, 268, 1.1, TIMBER)
    )
    scene = far + mine + ground(200, "#9c8868") + front + life
    return engraving("club", ("#463868", "#9a7c9c", "#e8b898"), scene, (260, 254))


PAINTERS: Painters = {
    "houses/depot.jpg": depot,
    "houses/steamer.jpg": steamer,
    "houses/club.jpg": club,
}
