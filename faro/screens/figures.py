"""The drawings on the pages that any mode may open. Each fills the rectangle that it is given."""

from collections.abc import Sequence
from math import ceil

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui.picture import Item, Shape, Sprite, art
from faro.gui.theme import Colour
from faro.rules.cards import Card
from faro.rules.house import HouseRules
from faro.table.paint.bank import portrait
from faro.table.paint.cards import card
from faro.table.paint.chips import chips, tag
from faro.table.state.phrases import odds_words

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


def example(name: str, words: Words, rules: HouseRules, rect: Rect) -> list[Item]:
    """Of one point of the game, as it is played at this house."""
    middle = _card_room(rect)
    stack = chips("red", middle.moved(-90 * (name == "tokens"), 0).centre, 68, "5", 2)
    match name:
        case "bet":
            return [*_cards_on(rect, ("QS",)), *stack]
        case "deal":
            return _a_turn(rect, words, rules)
        case "copper":
            copper = Sprite(art("copper"), Rect.around(middle.at(0.72, 0.35), 44, 44), 2)
            return [*_cards_on(rect, ("9S",)), *stack, copper]
        case "split" | "what_a_split_costs":
            told = words("cloth.split" if name == "split" else f"terms.shown.{rules.split}")
            return [*_cards_on(rect, ("8H", "8C")), _caption(rect, told, bad=True)]
        case "between":
            return [*_cards_on(rect, ("9S", "10S"), 180), *stack]
        case "tokens":
            marker = Sprite(art("marker"), Rect.around(middle.moved(90, 0).centre, 64, 36), 2)
            return [*_cards_on(rect, ("QS", "2S"), 180), *stack, marker]
    if not rules.soda:
        no_call = _caption(rect, words("terms.shown.no_call"), bad=True)
        return [*_cards_on(rect, ("KC", "4H")), no_call]
    told = words("terms.shown.call", odds=odds_words(words, rules.call_pays))
    return [*_cards_on(rect, ("KC", "4H", "JD"), 100), _caption(rect, told)]


def mounted(picture: str, size: tuple[int, int], room: Rect) -> list[Item]:
    """Whole and unstretched, inside a double rule that fits it."""
    scale = min((room.w - 28) / size[0], (room.h - 28) / size[1])
    seen = Rect.around(room.centre, max(size[0] * scale, 2), max(size[1] * scale, 2))
    rules = Shape("box", seen.grown(2), "ink", 2), Shape("box", seen.grown(12), "ink", 5)
    return [Sprite(picture, seen), *rules]


def ringed_portrait(picture: str, ring: Colour | None, rect: Rect) -> list[Item]:
    return [*portrait(picture, rect), *([Shape("oval", rect.grown(7), ring, 5)] if ring else ())]


def empty_frame(rect: Rect) -> list[Item]:
    return [Shape("oval", rect.grown(-4), "shadow", opacity=0.45), Sprite(art("frame"), rect)]


def chip_or_stud(is_chip: bool, rect: Rect) -> list[Item]:
    return [
        Sprite(art("chips/red"), rect, 1) if is_chip else Shape("oval", rect.grown(-16), "gilt")
    ]


def bead_on_a_wire(share: float, rect: Rect) -> list[Item]:
    wire = Rect.around(rect.centre, rect.w - 80, 4)
    return [
        Shape("box", wire, "faint"),
        Sprite(art("bead"), Rect.around(wire.at(share, 0.5), 30, 45), 2),
    ]


def _cards_on(rect: Rect, cards: Sequence[Card], apart: float = 156) -> list[Item]:
    first = -apart * (len(cards) - 1) / 2
    return [
        card(name, _card_room(rect).moved(first + at * apart, 0)) for at, name in enumerate(cards)
    ]


def _card_room(rect: Rect) -> Rect:
    return Rect.around(rect.at(0.5, 0.48), *_CARD)


def _caption(rect: Rect, words: str, *, bad: bool = False, aside: float = 0) -> Item:
    """A tag over the foot of the cards."""
    middle = _card_room(rect)
    centre = middle.centre[0] + aside, middle.bottom - 8
    return tag(centre, words, "alert" if bad else "gilt")


def _a_turn(rect: Rect, words: Words, rules: HouseRules) -> list[Item]:
    """Two cards in the order of drawing, and what each does at this house."""
    loser = -78 if rules.first_card == "loses" else 78
    return [
        *_cards_on(rect, ("5H", "QD")),
        _caption(rect, words("cloth.loses"), bad=True, aside=loser),
        _caption(rect, words("cloth.wins"), aside=-loser),
    ]


def heap(share: float, rect: Rect) -> list[Item]:
    """Stacks of chips. A share of 1 is the largest heap, and nought is bare cloth."""
    foot, count = rect.at(0.5, 0.62), ceil(share * _STACK * len(_HEAP))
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
