"""The drawings on the bank's pages."""

from faro.content.cloth import Rect
from faro.game.simulation.ruin import Ruin
from faro.gui.layout import Node
from faro.gui.picture import Item, Shape, Sprite, art
from faro.gui.widgets import Figure
from faro.table.paint.bank import portrait
from faro.table.paint.chips import chips

_CHIPS_A_ROW = 25


def plunger(picture: str, rect: Rect) -> list[Item]:
    oval = rect._replace(w=280, h=350)
    stacks = (
        chips("blue", oval.at(0.72, 0.92), 84, "", 4),
        chips("gold", oval.at(0.98, 0.86), 84, "", 5),
    )
    return [*portrait(picture, oval), *stacks[0], *stacks[1]]


def nights_of(ruin: Ruin) -> Node:
    """A chip for each simulated night. Those that broke the bank come first, coppered."""
    size, played, broken = 20, len(ruin.fortunes), ruin.broken
    places = [
        Rect(at % _CHIPS_A_ROW * size, at // _CHIPS_A_ROW * size, size, size)
        for at in range(ruin.nights)
    ]
    marks: list[Item] = [
        *(Sprite(art("copper"), place, light=0.75) for place in places[:broken]),
        *(Shape("oval", place.grown(-3), "faint", 1.5) for place in places[broken:played]),
        *(Shape("oval", place.grown(-8), "faint") for place in places[played:]),
    ]
    return Figure(lambda _: marks, _CHIPS_A_ROW * size, places[-1].bottom)
