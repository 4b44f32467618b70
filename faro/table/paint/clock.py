"""The clock, which runs from midnight to dawn with the turns."""

from fractions import Fraction
from math import cos, sin, tau

from faro.content.cloth import Rect
from faro.gui.picture import Item, Shape, Sprite, Stroke, art
from faro.rules.table import Table

DAWN = 6


def hours_gone(table: Table, deals: int, before: int = 0) -> Fraction:
    """`before` of the night's deals were at other tables."""
    return (before + table.deal - 1 + Fraction(len(table.turns), table.rules.turns)) * DAWN / deals


def dial(rect: Rect, hours: Fraction) -> list[Item]:
    x, y = rect.centre

    def hand(rounds: Fraction, length: float, width: float) -> Item:
        across, up = sin(rounds * tau) * rect.w, cos(rounds * tau) * rect.w
        ends = tuple((x + across * reach, y - up * reach) for reach in (-0.05, length))
        return Stroke(ends, "ink", width * rect.w)

    return [
        Sprite(art("houses/road/clock"), rect, 2),
        hand(hours / 12, 0.21, 0.055),
        hand(hours % 1, 0.33, 0.033),
        Shape("oval", Rect.around((x, y), rect.w * 0.1, rect.w * 0.1), "accent"),
    ]
