"""The last turn looked at again, slowly and magnified: the card, the bead and the box."""

from faro.content.cloth import Rect
from faro.gui.motion import eased, part
from faro.gui.picture import Item, Sprite, Style, art, text
from faro.rules.cards import Card
from faro.table.signs import at_table

SIZE = (500, 520)


def card_drawn(
    rect: Rect, progress: float, first: Card, second: Card, *, edge: float
) -> list[Item]:
    box = Rect.around(rect.at(0.72, 0.5), 188, 240)
    inside = Rect.around(box.centre, 152, 212)
    drawn = Sprite(art(f"cards/{first}"), inside.moved(-220 * eased(progress), 0))
    return [
        Sprite(art(f"cards/{second}"), inside),
        *at_table.doubled_edge(drawn, edge * progress),
        Sprite(art("box-lid"), box),
    ]


def bead_slid(
    rect: Rect, progress: float, rank_index: str, *, late: float, rap: float
) -> list[Item]:
    bead, tile = Rect.around(rect.centre, 40, 60), Rect.around(rect.at(0.88, 0.5), 76, 108)
    slid = (60 * late - 190) * part(progress, 0.7 * late, 0.7 * late + 0.3)
    return [
        *(Sprite(art("bead"), bead.moved(x, 0)) for x in (slid, 40, 80, 120)),
        Sprite(art("tile"), tile),
        text(tile, rank_index, Style("display", 56, "ink")),
        Sprite(art("chips/red"), Rect.around(rect.at(0.5, 0.2 - 0.1 * rap), 60, 60)),
    ]


def box_side(rect: Rect, progress: float, *, pin: float) -> list[Item]:
    box = Rect.around(rect.centre, 282, 360)
    return [Sprite(art("box"), box), *at_table.pin(box, pin * progress)]
