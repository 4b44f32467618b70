"""The Juniper Hotel from within: the best parlour in Carson City, at dusk."""

from PIL import Image

from tools.art.drawing import dot, leaf, mirrored, placed, stroke, study
from tools.art.rooms_joinery import (
    BLACK,
    GOLD,
    arch,
    baluster,
    drape,
    each,
    ellipse,
    framed,
    lifted,
    moulding,
    oblong,
    paired,
    panel,
    paper,
    slab,
    swag,
    tassel,
    turned,
    within,
)
from tools.art.rooms_people import faro_table, person
from tools.art.rooms_props import (
    FLAME,
    chandelier,
    fern,
    firs,
    globe,
    play,
    sierra,
)
from tools.art.rooms_stage import BOARDS, Lamp, Stage
from tools.art.sheet import Painters, ramp

WINE, WALNUT = "#74182e", "#4c2414"


def _parlour_wall() -> str:
    sprig = leaf(0, 0, 20, -90) + leaf(0, 2, 16, -140) + leaf(0, 2, 16, -40) + dot(0, 8, 2.5)
    sprig = f'<g fill="#84906c">{sprig}</g>'
    wall = slab(0, 0, 1920, 800, "#dcc4b0")
    for x in range(0, 1920, 96):
        wall += slab(x, 0, 34, 800, "#c8a09c") + stroke(
            f"M{x - 4},0 V800 M{x + 38},0 V800", 1.5, "#f4dcb8"
        )
        wall += "".join(placed(sprig, x + 65, y) for y in range(150, 600, 64))
    wall += slab(0, 600, 1920, 200, "#c8b494") + each(
        lambda x: panel(x, 636, 136, 140, "#c8b494"), range(12, 1920, 160)
    )
    wall += moulding(-20, 592, 1960, 24, "#e8d8b8") + moulding(-20, 60, 1960, 50, "#e8d8b8")
    return wall + slab(0, 800, 1920, 280, "#5c1828")


def _stair() -> str:
    steps, rails = "", ""
    for n in range(17):
        x, y = 1200 + n * 44, 800 - n * 32
        steps += slab(x, y - 32, 800, 33, "#d8c4a0") + slab(x - 6, y - 36, 58, 8, WINE, "bead")
        steps += f'<g fill="#8c7050">{leaf(x + 8, y - 20, 34, 16)}</g>'
        rails += baluster(x + 8, y - 36, 112, "#f4e8d0") + baluster(x + 30, y - 36, 128, "#f4e8d0")
    steps += paper("M1240,810 L1960,286 V810Z", WALNUT) + stroke(
        "M1240,810 L1960,286", 12, "#8a4c28"
    )
    steps += each(
        lambda x: stroke(f"M{x},790 V{850 - (x - 1240) * 0.727} l96,-70 V790Z", 4, "#341408"),
        range(1400, 1920, 124),
    )
    rails += stroke("M1184,664 L1960,100", 18, "#3c180c") + stroke(
        "M1184,660 L1960,96", 6, "#9a5830"
    )
    newel = turned(
        "6,-250 8,-200 26,-190 10,-172 30,-166 28,-140 14,-130 30,-70 26,-50 32,0", WALNUT
    )
    return steps + rails + placed(newel, 1180, 810)


def _piano() -> str:
    case = slab(-170, -290, 340, 290, WALNUT) + moulding(-184, -306, 368, 22, "#7a4022")
    for x, width in ((-156, 76), (-68, 136), (80, 76)):
        case += panel(x, -272, width, 96, "#a06030")
    case += paper("M-46,-244 L0,-240 46,-244 50,-176 H-50Z", "#fff4dc")
    case += stroke(each(lambda v: f"M-40,{v} h34 m12,0 h34", range(-230, -180, 10)), 1.4, "#70604c")
    case += slab(-176, -160, 352, 18, "#fff4dc") + moulding(-188, -142, 376, 26, "#7a4022")
    case += "".join(
        slab(-170 + n * 9.5, -160, 5, 11, BLACK) for n in range(36) if n % 7 not in (2, 6)
    )
    case += paired(
        baluster(164, 0, 118, "#7a4022")
        + slab(114, -240, 8, 36, "#fff4dc")
        + slab(106, -204, 24, 5, GOLD)
    )
    return case


def _likeness(sitter: str, x: float, y: float) -> str:
    picture = slab(x - 60, y - 70, 120, 140, "#f0dcb0") + placed(
        study(f"cameos/{sitter}"), x - 38, y - 48, 0.38
    )
    return stroke(f"M{x - 26},{y - 50} L{x},108 {x + 26},{y - 50}", 1.5, "#7a5428") + framed(
        ellipse(x, y, 46, 60), picture, 13
    )


def hotel() -> Image.Image:
    lamps = [
        Lamp(1080, 250, 480, 0.88, "#ffdcb0"),
        Lamp(420, 540, 260, 0.85),
        Lamp(1180, 540, 220, 0.3),
        Lamp(1560, 280, 240, 0.5),
        Lamp(860, 700, 240, 0.3),
    ]
    s = Stage("hotel", "#201018", lamps)
    s.lay(ramp((s.y - 150) / 470, "#2c2c64", "#6c4c8c", "#d07c84", "#f8c088"))
    dome = turned(
        "1,-150 3,-120 10,-116 8,-104 34,-84 36,-56 42,-54 32,-50 32,0", "#3c2c58", ""
    ) + slab(-70, -6, 140, 150, "#3c2c58")
    s.draw(
        sierra(560, 150, 150, "#7c5c90", "#e8b4b4")
        + slab(0, 556, 1920, 80, "#54406c")
        + placed(dome, 815, 500, 0.9)
        + firs(range(640, 960, 22), 640, 110, "#281c40")
    )
    window = arch(770, 190, 280, 620)
    s.flat(within(oblong(0, 0, 1920, 1080) + window, _parlour_wall()), shadow=0)
    curtain = placed(drape(130, 640, WINE, 5), -200, 0)
    dressing = stroke(window + "M770,190 V620 M630,330 H910 M630,470 H910", 7, "#f0e0c0")
    dressing += (
        lifted(placed(paired(curtain), 770, 160))
        + lifted(swag(566, 160, 204, 60, WINE) + swag(770, 160, 204, 60, WINE))
        + moulding(550, 142, 440, 24, GOLD)
    )
    dressing += (
        _likeness("widow", 372, 270)
        + _likeness("professor", 486, 330)
        + _likeness("banker", 1330, 300)
    )
    s.flat(dressing + placed(_piano(), 390, 810, 1.05))
    s.people(person("singer fan", 1510, 560, -0.4))
    s.flat(_stair(), BOARDS)
    s.flat(fern(1085, 500, 0.7, "#2c5c34"))
    s.haze(0.08, 600)
    s.shine(
        chandelier(1120, 225, 0.75, 5)
        + globe(1180, 540, 24)
        + placed(paired(placed(FLAME, 124, 0, 0.6)), 390, 550)
    )
    s.people(person("dealer play", 300, 846, 0.48, True))
    play(
        s,
        850,
        930,
        0.55,
        faro_table("#9c2c40", "#7a4022"),
        "widow think, merchant bet, dealer-lady deal, banker drink",
    )
    near = placed(drape(330, 1100, WINE), -20, 0)
    valance = each(lambda x: swag(x, -14, 400, 104, WINE), range(-40, 1920, 400)) + each(
        lambda x: tassel(x, -6, 1.6), range(360, 1900, 400)
    )
    s.flat(lifted(near + mirrored(near, 1920)) + lifted(valance), tone=1.25)
    s.flat(fern(1700, 860, 1.2, "#3c7040"), tone=1.1, rim=0.2)
    return s.image()


PAINTERS: Painters = {"rooms/hotel.jpg": hotel}
