"""What things are printed on: paper, a card, brass, cloth and a ledger's ruling."""

from itertools import product

from faro.content.cloth import Rect
from faro.gui.picture import SCREEN, Backdrop, Item, Shape, Sprite, art
from faro.gui.theme import Colour

SALOON = Backdrop((Sprite("art/title.jpg", SCREEN),))


def paper(rect: Rect) -> list[Item]:
    """Rag paper with a printer's double rule and corners."""
    items: list[Item] = [Sprite("art/paper.jpg", rect, 8)]
    for inset, width in ((12, 4), (22.25, 1.5)):
        rule = rect.grown(-inset)
        across, down = rule._replace(h=width), rule._replace(w=width)
        sides = across, across.moved(0, rule.h - width), down, down.moved(rule.w - width, 0)
        items += [Shape("box", side, "ink") for side in sides]
    return items + _corners("ornaments/corner", rect, 96)


def cloth_panel(rect: Rect, rim: float = 14) -> list[Item]:
    """Green cloth in a mahogany rim with brass corners."""
    cloth = rect.grown(-rim)
    return [
        Sprite("art/wood.jpg", rect, 2),
        Shape("box", cloth.grown(2), "shadow", 3),
        Sprite("art/cloth.jpg", cloth),
        Shape("box", cloth.grown(-rim * 0.6), "gilt", 1.5, opacity=0.7),
        *_corners("corner", rect, rim * 2.6),
    ]


def plate(rect: Rect, name: str = "notice", shadow: float = 3) -> list[Item]:
    return [Sprite(art(name), rect, shadow, plate=True)]


def ruled(line: Rect) -> list[Item]:
    return [Shape("box", Rect(line.x, line.bottom, line.w, 1), "ruling", opacity=0.7)]


def margin_line(cell: Rect) -> list[Item]:
    return [Shape("box", Rect(cell.right, cell.y, 1.5, cell.h), "accent", opacity=0.55)]


def highlight(rect: Rect) -> list[Item]:
    return [Shape("box", rect, "highlight", opacity=0.35)]


def stamp(rect: Rect, colour: Colour = "accent") -> list[Item]:
    return [Shape("box", rect, colour), Shape("box", rect.grown(-4), "light", 1.5)]


def gilt_wire(rect: Rect) -> list[Item]:
    return [Shape("box", Rect.around(rect.centre, rect.w, 3), "gilt")]


def _corners(name: str, rect: Rect, size: float) -> list[Item]:
    corner, across, down = rect._replace(w=size, h=size), rect.w - size, rect.h - size
    return [
        Sprite(art(name), corner.moved(right * across, low * down), flip_x=right, flip_y=low)
        for right, low in product((False, True), repeat=2)
    ]
