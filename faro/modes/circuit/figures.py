"""The drawings on the stage line's page."""

from faro.content.cloth import Rect
from faro.game.circuit import House
from faro.gui import styles
from faro.gui.picture import Item, Shape, Sprite, art, text
from faro.table.paint.bank import portrait


def view_of(house: House, rect: Rect) -> list[Item]:
    view = rect._replace(h=rect.w * 280 / 520)
    dealer = Rect(rect.x - 6, rect.bottom - 130, 104, 130)
    return [Sprite(house.picture, view, cut="cropped"), *portrait(house.dealer_portrait, dealer)]


def milepost(lettering: str, is_here: bool, rect: Rect) -> list[Item]:
    """A stretch of road with the house's sign. The coach waits at the player's own."""
    x, y = rect.centre[0], rect.bottom - 8
    sign = Rect.around((x + 130 * is_here, y - 62), 230, 46)
    coach = Sprite(art("houses/road/coach"), Rect(x - 246, y - 100, 250, 100))
    return [
        Sprite(art("houses/road/road"), Rect(rect.x - 30, y - 52, rect.w + 60, 60)),
        Shape("box", Rect(sign.centre[0] - 3, sign.y, 6, y - 10 - sign.y), "ink"),
        Shape("box", sign, "gain" if is_here else "ink", radius=3),
        Shape("box", sign.grown(-4), "paper", 1),
        text(sign.grown(-10, -5), lettering, styles.NAME.sized(26)),
        *[coach] * is_here,
    ]
