"""A piece of the table to set into a sheet, and what lies on it."""

from collections.abc import Sequence
from math import ceil

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.rules.cards import Card
from faro.rules.house import HouseRules
from faro.stage import inks
from faro.stage.painters.cards import card
from faro.stage.painters.chips import tag
from faro.stage.picture import Item, Shape, Sprite, art

_CARD = (140, 196)
# Each stack of a heap, in the order in which it fills: its colour and its place, in chips' widths.
_HEAP = (
    ("red", 0, 0.45),
    ("white", -1.05, 0.3),
    ("blue", 1.05, 0.3),
    ("gold", -0.52, -0.4),
    ("red", 0.55, -0.4),
)
_STACK, _CHIP, _THICKNESS = 12, 74, 5.5


def baize(rect: Rect, rim: float = 14) -> list[Item]:
    """Green cloth in a mahogany rim with brass corners."""
    cloth, size = rect.grown(-rim), rim * 2.6
    items: list[Item] = [
        Sprite("art/wood.jpg", rect, 2),
        Shape("box", cloth.grown(2), inks.NIGHT, 3),
        Sprite("art/cloth.jpg", cloth),
        Shape("box", cloth.grown(-rim * 0.6), inks.GOLD, 1.5, opacity=0.7),
    ]
    for right in (False, True):
        for low in (False, True):
            x, y = rect.x + right * (rect.w - size), rect.y + low * (rect.h - size)
            items.append(Sprite(art("corner"), Rect(x, y, size, size), flip_x=right, flip_y=low))
    return items


def cards_on(rect: Rect, cards: Sequence[Card], apart: float = 156) -> list[Item]:
    first = -apart * (len(cards) - 1) / 2
    return [
        card(name, card_room(rect).moved(first + at * apart, 0)) for at, name in enumerate(cards)
    ]


def card_room(rect: Rect) -> Rect:
    return Rect.around(rect.at(0.5, 0.48), *_CARD)


def caption(rect: Rect, words: str, *, bad: bool = False, aside: float = 0) -> Item:
    """A tag over the foot of the cards."""
    middle = card_room(rect)
    centre = middle.centre[0] + aside, middle.bottom - 8
    return tag(centre, words, inks.EMBER if bad else inks.GOLD)


def a_turn(rect: Rect, words: Words, rules: HouseRules) -> list[Item]:
    """Two cards in the order of drawing, and what each does at this house."""
    loser = -78 if rules.first_card == "loses" else 78
    return [
        *cards_on(rect, ("5H", "QD")),
        caption(rect, words("cloth.loses"), bad=True, aside=loser),
        caption(rect, words("cloth.wins"), aside=-loser),
    ]


def heap(foot: Point, share: float) -> list[Item]:
    """Stacks of chips. A share of 1 is the largest heap, and nought is bare cloth."""
    count = ceil(share * _STACK * len(_HEAP))
    stacks = [(*stack, min(_STACK, count - at * _STACK)) for at, stack in enumerate(_HEAP)]
    items: list[Item] = []
    for colour, across, down, height in sorted(stacks, key=lambda stack: stack[2]):
        base = Rect.around((foot[0] + across * _CHIP, foot[1] + down * _CHIP), _CHIP, _CHIP)
        chips = [base.moved(at * at % 3 - 1, -_THICKNESS * at) for at in range(height)]
        items += [
            Sprite(art(f"chips/{colour}-side"), chip, 2 * (chip is chips[0])) for chip in chips
        ]
        items += [Sprite(art(f"chips/{colour}"), top.moved(0, -_THICKNESS)) for top in chips[-1:]]
    return items
