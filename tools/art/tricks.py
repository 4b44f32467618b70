"""Tinted engravings of the stripped pack and of the needle tell."""

import numpy as np
from PIL import Image

from tools.art.brace import (
    FOOT,
    GILT,
    HEIGHT,
    LEFT,
    PAPER,
    RIGHT,
    STEEL,
    TINTED,
    TOP,
    WALL,
    WIDTH,
    block,
    combs,
    dotted,
    glass,
    ground,
    hatching,
    ink,
    lay_card,
    lid,
    panel,
    part,
    path,
    pivot,
    section,
    side,
    trimmed,
)
from tools.art.drawing import placed, stroke
from tools.art.hands import Arm, draw_hand, turn
from tools.art.materials import INK, VERMILION
from tools.art.sheet import Field, Painters, Sheet, mix, step
from tools.art.shuffling import POSES

ENDS = ("AS", "2H", "QC", "KD", "6S", "7H", "8C")
RUN_IN = ("KC", "4D", "7S", "JH", "2C", "9D")


def arrow(s: Sheet, x: float, y: float, heading: float = 0) -> None:
    ink(s, placed('<path d="M28,0 L8,-10 v7 h-36 v6 h36 v7Z"/>', x, y, turn=heading), VERMILION)


def tint(s: Sheet, mask: Field) -> None:
    """The wash that marks the ends."""
    s.rgb = s.rgb * mix("#ffffff", "#fad2c0", mask)


def stripped() -> Image.Image:
    s, hand = (Sheet("stripped", WIDTH, HEIGHT) for _ in range(2))
    ground(s, 460, 262, 330, 40)
    combs(s, 200 + 264j, 370 + 264j, 280, 56 - 60j, 18)
    draw_hand(hand, Arm(128 + 62j, 8, 0.8), POSES[1]._replace(heading=14))
    # An engraver lets a sleeve trail off in lines.
    hand.alpha *= np.maximum(hatching(hand, -8, 4, 1.3 * step(hand.x, 0, 70)), step(hand.x, 50, 60))
    s.lay(hand.rgb, hand.alpha)
    s.lay(hand.rgb[:, ::-1], hand.alpha[:, ::-1])
    arrow(s, 146, 220, 180)
    arrow(s, 764, 200)
    trimmed(s, "KS", 26 + 358j)
    ground(s, 374, 528, 170, 20)
    for n, name in enumerate(ENDS):
        lean = turn(8 * (n - 3))
        tint(s, lay_card(s, name, 374 + 700j + lean * (-50 - 336j), 100 * lean, 140j * lean))
    ground(s, 736, 534, 160, 18)
    for n, name in enumerate(RUN_IN):
        corner = complex(588 + 39 * n, 394 if n % 2 else 362)
        card = lay_card(s, name, corner, 100, 140j)
        tint(s, card * (n % 2 == 0))
    return s.image()


def leaf_spring(s: Sheet, curve: str, width: float) -> None:
    s.draw(stroke(curve, width + 3.5, INK) + stroke(curve, width, GILT))


def needle_works(s: Sheet) -> None:
    """The wide card bends a spring against an arm, hinged at its foot, that bears the pin."""
    wall, top = RIGHT - WALL, TOP + 12
    part(s, block(wall - 56, top, 56, FOOT - WALL - top), "#efe2c0", 0.1)
    part(s, block(wall - 58, top + 26, 7, FOOT - WALL - top - 26), STEEL, 0.3, 45, 5)
    part(s, block(LEFT + WALL + 4, top + 6, wall - LEFT - WALL - 38, 8), TINTED)
    head, foot = complex(wall - 17, top + 22), complex(wall - 36, FOOT - WALL - 16)
    joint = head + (foot - head) * 0.52
    pin = block(joint.real, joint.imag - 5, 96, 10)
    pin += f"M{joint.real + 96},{joint.imag - 15} a13,15 0 0 1 0,30Z"
    s.lay(PAPER, s.mask(stroke(pin, 10)) * s.inside(s.x - RIGHT - 1))
    part(s, pin, TINTED, 0.12)
    part(s, path([head - 4, head + 4, foot + 9, foot - 9]) + "Z", TINTED, 0.12, 90)
    leaf_spring(s, f"M{wall - 48},{top + 92} c0,-30 38,-46 17,-88", 3.5)
    for at in (foot, joint):
        pivot(s, at)


def needle_lens(s: Sheet, x: float, y: float) -> None:
    view = Sheet("lens", WIDTH, HEIGHT)
    view.lay(PAPER)
    part(view, block(x - 120, y - 120, 240, 240), "#efe2c0", 0.1, 0, 7)
    part(view, block(x - 120, y - 130, 240, 62), STEEL, 0.26, 45, 9)
    for n in range(11):
        wash, reach = (TINTED, 140) if n == 1 else ("#fffaf0", 92)
        part(view, block(x - 120, y - 64 + 16 * n, reach, 14), wash)
    part(view, panel(complex(x + 42, y - 26), 20, -14 + 150j), TINTED, 0.12, 90, 6)
    leaf_spring(
        view, f"M{x - 12},{y + 110} C{x - 10},{y + 40} {x + 74},{y + 10} {x + 18},{y - 56}", 7
    )
    arrow(view, x + 64, y - 44)
    glass(s, view, x, y)


def needle() -> Image.Image:
    s = Sheet("needle", WIDTH, HEIGHT)
    ground(s, 590, 478, 290, 70)
    lid(s, "7H")
    side(s)
    section(s, LEFT + WALL, FOOT - WALL)
    needle_works(s)
    # The box stands to the left here, so that its pin points at the glass.
    s.rgb, s.alpha = (np.roll(field, -round(260 * s.scale), 1) for field in (s.rgb, s.alpha))
    dotted(s, f"M{RIGHT - 290},{TOP + 24} L690,374")
    needle_lens(s, 782, 424)
    ground(s, 770, 250, 110, 18)
    lay_card(s, "QS", 690 + 44j, 146, 204j)
    part(s, block(836, 44, 11, 204), TINTED, 0.2, 45)
    return s.image()


PAINTERS: Painters = {"brace/stripped.png": stripped, "brace/needle.png": needle}
