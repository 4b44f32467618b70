"""The drawings on the bank's pages."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui import styles
from faro.gui.layout import Column, Node
from faro.gui.picture import Item, Shape, Sprite, Style, art
from faro.gui.widgets import Figure, Paragraph
from faro.rules.money import DOLLAR, Cents, dollars
from faro.table.paint.bank import portrait
from faro.table.paint.chips import chips

_CHIPS_A_ROW = 20


def plunger(picture: str, rect: Rect) -> list[Item]:
    oval = rect._replace(w=280, h=350)
    stacks = (
        chips("blue", oval.at(0.72, 0.92), 84, "", 4),
        chips("gold", oval.at(0.98, 0.86), 84, "", 5),
    )
    return [*portrait(picture, oval), *stacks[0], *stacks[1]]


def nights_of(broken: int) -> Node:
    """A ring for each of a hundred nights. Those that break the bank come first, coppered."""
    size = 20
    places = [
        Rect(at % _CHIPS_A_ROW * size, at // _CHIPS_A_ROW * size, size, size) for at in range(100)
    ]
    marks: list[Item] = [
        *(Sprite(art("copper"), place, light=0.75) for place in places[:broken]),
        *(Shape("oval", place.grown(-3), "faint", 1.5) for place in places[broken:]),
    ]
    return Figure(lambda _: marks, _CHIPS_A_ROW * size, places[-1].bottom)


def chance_of(words: Words, ruin: float) -> tuple[str, Style]:
    if percent := round(100 * ruin):
        return words("banker.risk.chance", percent=percent), styles.STRONG.inked("loss")
    return words("banker.risk.slight"), styles.STRONG


def risk(words: Words, ruin: float, bank: Cents) -> Node:
    """The chance of ruin, and what the closing page charges for running it."""
    price = round(ruin * bank / DOLLAR) * DOLLAR
    told = words("banker.risk.price", amount=dollars(price)) if price else ""
    lines = Paragraph(chance_of(words, ruin), (told, styles.ASIDE))
    return Column(nights_of(round(100 * ruin)), lines, gap=8)
