"""The Golden Tiger from within: the gallery, the long bar, and a full house."""

import numpy as np
from PIL import Image

from tools.art import signs
from tools.art.drawing import dot, mirrored, placed
from tools.art.rooms_joinery import (
    GOLD,
    arch,
    baluster,
    column,
    drape,
    each,
    faint,
    floor,
    framed,
    gilded,
    lifted,
    moulding,
    paired,
    panel,
    paper,
    slab,
    swag,
    within,
)
from tools.art.rooms_people import crowd, faro_table, person
from tools.art.rooms_props import (
    bottles,
    chandelier,
    drifts,
    play,
)
from tools.art.rooms_stage import BOARDS, UPRIGHT, Lamp, Stage
from tools.art.sheet import Painters, pixels, ramp, step
from tools.art.title import damask

RED = "#901c14"


def _gallery() -> str:
    rail = each(lambda x: baluster(x, 300, 84, "#f0cc80"), range(8, 1920, 22)) + moulding(
        -20, 204, 1960, 16, "#8a4420"
    )
    rail += (
        slab(0, 300, 1920, 50, "#6a2c14")
        + moulding(-20, 296, 1960, 18, GOLD)
        + moulding(-20, 342, 1960, 16, GOLD)
    )
    return rail + each(
        lambda x: lifted(swag(x, 304, 160, 56, RED)) + dot(x, 310, 9, GOLD), range(0, 1920, 160)
    )


def _back_bar(s: Stage) -> None:
    mirrors = [arch(960, 392, 440, 660, 90)] + [
        arch(x, 400, 250, 660, 90) for x in (250, 570, 1350, 1670)
    ]
    glass = s.mask(paper("".join(mirrors), "#fff"))
    s.flat(slab(0, 350, 1920, 450, "#6a2c14") + floor(800, "#6a3c20"), UPRIGHT, shadow=0)
    streaks = 0.07 * step(np.sin((s.x + s.y * 0.7) / 31) + np.sin((s.x + s.y * 0.7) / 13), 0.4, 0.9)
    s.lay(ramp(s.light.mean(2) * 0.75 + streaks, "#3c2010", "#b87428", "#fcc460", "#fff4c8"), glass)
    seen = each(lambda x: chandelier(x, 480, 0.3), (250, 570, 850, 1070, 1350, 1670)) + faint(
        crowd("banker singer dealer miner", range(120, 1900, 56), 760, 0.27), 0.45
    )
    s.draw(within("".join(mirrors), faint(seen, 0.7)))
    joinery = (
        "".join(framed(mirror, "", 16) for mirror in mirrors)
        + bottles(130, 1800, 656, 0.85)
        + moulding(-20, 656, 1960, 20, "#8a4420")
    )
    s.flat(
        joinery
        + each(lambda x: column(x, 358, 660, 14, "#8a4420"), (90, 410, 718, 1202, 1510, 1830))
    )


def saloon() -> Image.Image:
    lamps = [
        Lamp(340, 120, 320, 0.85),
        Lamp(1580, 120, 320, 0.85),
        Lamp(960, 420, 460, 0.8),
        Lamp(960, 720, 260, 0.25),
    ]
    s = Stage("saloon", "#241008", lamps)
    wall = gilded(damask()) + slab(0, 0, 1920, 360, RED)
    wall += faint(placed(slab(0, 0, 3840, 700, "url(#damask)"), 0, 0, 0.5), 0.4)
    s.flat(wall + moulding(-20, 0, 1960, 30, GOLD), shadow=0)
    s.haze(0.1, 200, 160)
    company = "singer cattleman cardsharp banker miner dealer-lady stranger merchant teamster"
    s.people(
        crowd(company, (516, 592, 130), 352, 0.3)
        + crowd(company[17:], (1336, 1404, 1790), 353, 0.3)
    )
    _back_bar(s)
    s.flat(_gallery())
    curtain = placed(drape(150, 330, RED, 5), 0, 22)
    s.flat(
        placed(paired(placed(curtain, -340, 0)), 960, 0)
        + each(lambda x: swag(x, 20, 170, 36, RED), range(620, 1300, 170))
    )
    sign = Image.new("RGBA", s.size)
    sign.paste(signs.tiger().resize((530, 300), Image.Resampling.LANCZOS), (695, 50))
    board = pixels(sign)
    s.cast(board[..., 3], 12, 10, 0.7)
    s.lay(board[..., :3] * (0.5 + 0.62 * s.light), board[..., 3])
    for x in (320, 1600):
        s.rays(x, 110, 130, 0.32)
    s.shine(chandelier(320, 118, 0.85) + chandelier(1600, 118, 0.85), 0.9)
    s.people(person("dealer drink", 1440, 830, 0.38))
    bar = slab(60, 700, 1800, 140, "#5a2410") + each(
        lambda x: panel(x, 724, 130, 100, "#6a2c14"), range(70, 1800, 150)
    )
    s.flat(bar + moulding(40, 680, 1840, 26, "#e8c890"), BOARDS)
    s.people(
        crowd(company, range(130, 480, 110), 880, 0.41)
        + crowd(company[27:], (1580, 1700, 1810), 882, 0.41)
    )
    s.haze(0.12, 660, 200)
    s.smoke(drifts(330, 520, 8), 0.14, soft=5)
    play(
        s,
        960,
        950,
        0.58,
        faro_table("#2c8850", "#8a4420"),
        "miner bet, cardsharp lean, stranger deal, banker think, singer fan, cattleman toast",
    )
    near = column(34, 60, 1080, 40, "#4a1c10") + slab(-40, 0, 150, 62, "#4a1c10", "bead")
    s.flat(near + mirrored(near, 1920))
    return s.image()


PAINTERS: Painters = {"rooms/saloon.jpg": saloon}
