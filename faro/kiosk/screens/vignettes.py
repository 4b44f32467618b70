"""Small illustrations for the kiosk's printed things."""

from faro.content.cloth import Rect
from faro.rules.cards import Card
from faro.stage.painters.cards import card
from faro.stage.picture import Item, Sprite, art
from faro.stage.scenes.baize import baize

TIGER_PROPORTION = 600 / 340


def tiger(room: Rect) -> Item:
    width = min(room.w, room.h * TIGER_PROPORTION)
    return Sprite(art("tiger"), Rect.around(room.centre, width, width / TIGER_PROPORTION), 4)


def two_cards(room: Rect, first: Card, second: Card) -> tuple[list[Item], list[Rect]]:
    """A turn on a square of baize, and where its cards lie."""
    height = min(room.h * 0.74, room.w * 0.53)
    rects = [
        Rect.around(
            (room.centre[0] + side * height * 0.41, room.at(0, 0.48)[1]), height / 1.4, height
        )
        for side in (-1, 1)
    ]
    return [
        *baize(room),
        card(first, rects[0], 3, -3),
        card(second, rects[1], 3, 3),
    ], rects
