"""The signs at their true size on the table, and the ring that marks one as caught."""

from math import cos, sin, tau

from faro.content.cloth import Rect
from faro.gui.motion import arc
from faro.gui.picture import Item, Shape, Sprite, Stroke, art


def doubled_edge(card: Sprite, strength: float) -> list[Item]:
    under = card._replace(rect=card.rect.moved(20 * strength, 12 * strength))
    return [under, card] if strength else [card]


def pin_rect(box: Rect) -> Rect:
    return Rect(box.right - 8, box.centre[1] - 22, 44, 44)


def pin(box: Rect, out: float) -> list[Item]:
    return [Shape("box", Rect(box.right, box.centre[1] - 3, 4 + 22 * out, 6), "light")]


def hand_rect(keeper: Rect) -> Rect:
    return Rect(keeper.right - 152, keeper.y - 48, 180, 63)


def rapping_hand(keeper: Rect, progress: float, strength: float) -> list[Item]:
    chip = hand_rect(keeper)._replace(w=48, h=48)
    return [Sprite(art("chips/red"), chip.moved(0, -20 * strength * arc(2 * progress % 1)))]


def pen_ring(rect: Rect, progress: float) -> list[Item]:
    turns = (tau * n / 40 for n in range(1 + round(42 * progress)))
    points = tuple(rect.at(0.5 + 0.7 * cos(turn), 0.5 + 0.7 * sin(turn)) for turn in turns)
    return [Stroke(points, "shadow", 9), Stroke(points, "highlight", 5)]
