"""The drawing of a house on the stage line's page."""

from faro.content.cloth import Rect
from faro.game.story.houses import House
from faro.gui.picture import Item, Sprite, art
from faro.table.paint.bank import portrait


def view_of(house: House, is_here: bool, rect: Rect) -> list[Item]:
    """The coach waits at the player's own."""
    dealer = Rect(rect.x - 6, rect.bottom - 116, 96, 120)
    coach = Sprite(art("houses/road/coach"), Rect(rect.right - 256, rect.bottom - 96, 250, 100), 3)
    view = Sprite(house.picture, rect, cut="cropped")
    return [view, *portrait(house.own.dealer_portrait, dealer), *[coach] * is_here]
