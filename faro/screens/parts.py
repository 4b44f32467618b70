"""Parts that several pages have."""

import re
from collections.abc import Sequence
from functools import partial

from faro.gui import styles
from faro.gui.grounds import cloth_panel, ruled
from faro.gui.layout import Column, Draw, Node, Panel, Row
from faro.gui.picture import art
from faro.gui.widgets import Drawing, Figure, Line, Mirrored, picture
from faro.rules.money import Cents, signed_dollars
from faro.screens.chart import purse_chart
from faro.table.paint.bank import brass_plate, portrait

Account = Sequence[tuple[str, str | Cents]]  # a figure in cents is a gain or a loss
_FIGURE = styles.HEADING.sized(30)
_SIGNED = styles.STRONG.sized(34)  # the display face's plus and minus are hairlines


def face(picture: str, height: float, name: str = "") -> Node:
    """An oval portrait, perhaps over a name on brass."""
    oval = Figure(partial(portrait, picture), height * 0.8, height)
    return Column(oval, on_brass(name), gap=8) if name else oval


def on_brass(words: str, width: float = 260) -> Node:
    return Figure(lambda rect: brass_plate(rect, words), width, 50)


def on_cloth(draw: Draw, width: float = 380, height: float = 250, rim: float = 10) -> Node:
    return Panel(Figure(draw, width, height), partial(cloth_panel, rim=rim), rim, rim)


def pointed_at(part: Node, width: float = 56) -> Node:
    hand = Mirrored(picture(art("ornaments/fist"), width, width / 2)).wide(width)
    return Row(hand, part, gap=width / 5)


def tiger(width: float) -> Node:
    return picture(art("tiger"), width, width * 340 / 600, shadow=3)


def chart(worths: Sequence[Cents], caption: str, height: float = 380) -> Node:
    return Drawing(lambda rect: purse_chart(rect, worths, caption), height, 190).growing()


def account(lines: Account, fills: bool = False) -> Node:
    def line(label: str, figure: str | Cents) -> Node:
        shown = re.sub("^-", "−", figure) if isinstance(figure, str) else signed_dollars(figure)
        style = {"−": _SIGNED.inked("loss"), "+": _SIGNED}.get(shown[:1], _FIGURE)
        left = Line(label, styles.READING, "left").sharing(2.3)
        return Panel(Row(left, Line(shown, style, "right"), gap=8), ruled, y=4)

    rows = (line(*entry) for entry in lines)
    return Column(*(row.growing() if fills else row for row in rows), gap=0)
