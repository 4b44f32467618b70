"""The drawings on the brace game's pages: its tells, and each box cut open."""

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.game.record import BoxName
from faro.gui import styles
from faro.gui.grounds import plate
from faro.gui.picture import Item, Shape, Sprite, Stroke, Style, art, text
from faro.modes.brace.close_up import riffle_edge_on
from faro.modes.brace.tells import SECOND_EDGE
from faro.table.paint.cards import card

_NUMBER = Style("display", 24, "light")
# For each label, in the units of the engraving: where its number stands, and what it points at.
PARTS: dict[BoxName, dict[str, tuple[Point, Point]]] = {
    "honest": {
        "window": ((620, 24), (600, 96)),
        "slit": ((40, 292), (96, 388)),
        "springs": ((400, 538), (408, 440)),
        "solid": ((770, 524), (682, 470)),
    },
    "brace": {
        "stud": ((790, 524), (716, 464)),
        "lever": ((500, 538), (520, 466)),
        "lip": ((262, 500), (142, 462)),
        "two": ((40, 292), (96, 258)),
    },
    "stacked": {
        "trimmed": ((232, 420), (182, 490)),
        "halves": ((50, 130), (140, 190)),
        "weave": ((330, 20), (404, 190)),
        "pairs": ((868, 336), (830, 400)),
    },
}


def tell(name: str, words: Words, crooked: bool, room: Rect) -> list[Item]:
    if name == "shuffle":
        return riffle_edge_on(room.grown(-10, -14), evenly=crooked)
    if name == "edge":
        rect = Rect.around(room.centre, 152, 212)
        return [*[card("7H", rect.moved(*SECOND_EDGE))] * crooked, card("7H", rect)]
    # The seven is out, and marked as lost, but in a brace game its bead has yet to move.
    wire = Rect.around(room.at(0.5, 0.76), room.w - 24, 4)
    places = [wire.right - 28 - 26 * n if crooked or n < 3 else wire.x + 20 for n in range(4)]
    return [
        card("7H", Rect.around(room.at(0.5, 0.29), 95, 133)),
        *plate(wire.grown(10, 38).moved(0, 8), "button-dark", 1),
        Shape("box", wire, "gilt", radius=2),
        *(Sprite(art("bead"), Rect.around((x, wire.y + 2), 26, 39)) for x in places),
        text(Rect(wire.x + 4, wire.y + 20, 32, 26), words("keeper.lost"), styles.PAINTED),
    ]


def cut_open(box: BoxName, rect: Rect) -> list[Item]:
    items: list[Item] = [Sprite(art(f"brace/{box}"), rect)]
    for number, ends in enumerate(PARTS[box].values(), start=1):
        tip = Shape("oval", Rect.around(ends[1], 9, 9), "ink")
        items += [Stroke(ends, "paper", 6), Stroke(ends, "ink", 2), tip]
        items += numbered(number, Rect.around(ends[0], 38, 38))
    return items


def numbered(number: int, disc: Rect) -> list[Item]:
    return [Shape("oval", disc, "accent"), text(disc, str(number), _NUMBER)]
