"""The drawings on the kiosk's pages. Each fills the rectangle that it is given."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.gui.geometry import row
from faro.gui.grounds import cloth_panel, paper, plate
from faro.gui.picture import Item, Shape, Sprite, Stroke, art
from faro.rules.cards import Card
from faro.table.paint.bank import brass_plate, portrait
from faro.table.paint.cards import card
from faro.table.paint.chips import chips, tag


def two_cards(first: Card, second: Card, labels: Sequence[str], room: Rect) -> list[Item]:
    """A turn on a square of cloth. Two labels go under the cards, and one between them."""
    height = min(room.h * 0.74, room.w * 0.53)
    middle = Rect.around(room.at(0.5, 0.48), height / 1.4, height)
    rects = middle.moved(-0.41 * height, 0), middle.moved(0.41 * height, 0)
    items = [*cloth_panel(room), card(first, rects[0], 3, -3), card(second, rects[1], 3, 3)]
    if len(labels) == 1:
        return [*items, tag((middle.centre[0], middle.bottom + 6), labels[0], "alert")]
    for rect, label in zip(rects, labels, strict=True):
        items += brass_plate(
            Rect.around((rect.centre[0], rect.bottom + 70), 240, 60), label.upper()
        )
    return [*items, *chips("red", rects[1].at(0.62, 0.74), 130, "5", 4, shadow=4)]


def waiting_dealer(name: str, panel: Rect) -> list[Item]:
    """With the visitor's chips."""
    oval = Rect.around(panel.at(0.34, 0.43), 216, 270)
    return [
        *cloth_panel(panel),
        *portrait(art("portraits/dealer"), oval),
        *brass_plate(Rect.around((oval.centre[0], oval.bottom + 30), 240, 48), name),
        *chips("blue", panel.at(0.8, 0.28), 104, "", 4),
        *chips("white", panel.at(0.68, 0.5), 104, "", 3),
        *chips("red", panel.at(0.81, 0.7), 104, "", 5),
    ]


def dusting_hand(panel: Rect) -> list[Item]:
    duster = Rect.around(panel.at(0.5, 0.62), 270, 190)
    return [
        *cloth_panel(panel),
        Sprite("art/paper.jpg", duster, 2, -12),
        Sprite("art/paper.jpg", duster.grown(-12), 2, 5, light=1.08),
        Sprite(art("hand"), Rect(panel.centre[0] - 125, panel.y, 250, 325), 3),
    ]


def hung_from_a_nail(sign: Rect) -> list[Item]:
    nail = Rect.around((sign.centre[0], sign.y - 134), 26, 26)
    cord = (sign.x + 130, sign.y + 4), nail.centre, (sign.right - 130, sign.y + 4)
    return [
        Stroke(tuple((x + 3, y + 6) for x, y in cord), "shadow", 6, 0.6),
        Stroke(cord, "cord", 5),
        Shape("oval", nail, "gilt"),
        Shape("oval", nail, "faint", 3),
        *paper(sign),
    ]


def dots(count: int, window: Rect) -> list[Item]:
    """One for each digit of a PIN."""
    places = row(Rect.around(window.centre, 50 * count - 24, 26), count, 24)
    return [*plate(window, "slip", 1), *(Shape("oval", dot, "gilt") for dot in places)]


def engraving(name: str, rect: Rect) -> list[Item]:
    return [Sprite(art(f"gallery/{name}"), rect, 2), Shape("box", rect, "ink", 2)]


def lamplit_cloth(rect: Rect) -> list[Item]:
    return [Shape("glow", rect, "highlight", radius=4), *cloth_panel(rect)]
