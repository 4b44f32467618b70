"""The last turn looked at again, slowly and magnified: the card, the bead and the box."""

from math import sin

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, eased, part
from faro.gui.picture import Item, Shape, Sprite, Stroke, Style, art, text
from faro.gui.scaling import Scaling
from faro.rules.cards import Card
from faro.table.signs.at_table import doubled_edge
from faro.table.signs.marks import RAPPING_SIZE, glint, knocking

SIZE = (500, 520)
_BOX = Rect(248, 186, 235, 300)
_FRAME, _WIRE = Rect(14, 180, 470, 230), 292
_HOME, _FIRST_BEAD, _BEAD = 70, 224, 42
_INDEX = Style("display", 58, "ink")
_RIVETS = ((153, 286), (153, 356), (153, 426), (379, 230), (379, 370))
_PIN, _OUTWARD = (379, 300), (0.9, 0.43)


def card_drawn(
    rect: Rect, progress: float, first: Card, second: Card, *, edge: float
) -> list[Item]:
    inside = Rect.around(_BOX.centre, 190, 265)
    # The card sticks in the slit for a moment, and then runs free.
    out = 22 * eased(part(progress, 0.14, 0.26)) + 230 * eased(part(progress, 0.28, 0.8))
    drawn = Sprite(art(f"cards/{first}"), inside.moved(-out, 0), 2)
    crept = edge * eased(part(progress, 0.36, 0.9))
    reach = 22 * (1 - eased(part(progress, 0, 0.14))) + 26 * eased(part(progress, 0.84, 1))
    return _placed(
        rect,
        Sprite(art("box"), _BOX, 2),
        Sprite(art(f"cards/{second}"), inside),
        *doubled_edge(drawn, crept),
        Sprite(art("box-lid"), _BOX),
        Sprite(art("signs/dealer-finger"), Rect(306 - out + reach, 0, 170, 340)),
    )


def bead_slid(
    rect: Rect, progress: float, rank_index: str, *, late: float, rap: float
) -> list[Item]:
    start = max(0.14 + 0.66 * late**0.3, 0.52 if rap else 0)
    done = start + 0.26 - 0.16 * late**0.3
    slid = eased(part(progress, start, done))
    bead = _FIRST_BEAD + (_HOME + 76 * late**0.7 - _FIRST_BEAD) * slid
    # He comes to the bead, thinks better of it, hovers, and comes again.
    comes, waits = (0.14, part(progress, 0.14, start)) if late else (start, 0)
    away = 1 - eased(part(progress, comes - 0.14, comes)) + eased(part(progress, done, done + 0.1))
    shy = min(1, 1.6 * arc(waits))
    finger = bead + 14 + 36 * away + shy * (30 + 6 * sin(progress * 40))
    frame = round(3 * away + 2 * shy)
    beads = [Rect.around((x, _WIRE), _BEAD, 64) for x in (bead, *range(266, 351, _BEAD))]
    return _placed(
        rect,
        Sprite(art("signs/wire"), _FRAME, 1),
        text(Rect(388, 238, 82, 68), rank_index, _INDEX),
        Sprite(art("pips/S"), Rect.around((429, 324), 36, 36)),
        *(Sprite(art("signs/bead"), place, 3) for place in beads),
        Sprite(art(f"signs/keeper-finger-{frame}"), Rect(finger - 76, 250, 170, 270)),
        *knocking(Rect(140, 14, *RAPPING_SIZE), part(progress, 0, 0.5), rap),
    )


def box_side(rect: Rect, progress: float, *, pin: float) -> list[Item]:
    # It comes in two creeps, as a card is pressed against the spring.
    crept = 0.35 * eased(part(progress, 0.15, 0.35)) + 0.65 * eased(part(progress, 0.45, 0.75))
    out = 84 * pin**0.8 * crept
    head = _PIN[0] + _OUTWARD[0] * out, _PIN[1] + _OUTWARD[1] * out
    gleam = (_PIN[0], _PIN[1] - 2), (head[0], head[1] - 2)
    shank: list[Item] = [
        Shape("oval", Rect.around(_PIN, 19, 26), "shadow"),
        Stroke((_PIN, head), "shadow", 16),
        Stroke((_PIN, head), "cord", 12),
        Stroke(gleam, "light", 3.5),
    ]
    shine = 0.7 * part(progress, 0.6, 0.8) + 0.3 * arc(part(progress, 0.7, 1))
    return _placed(
        rect,
        Sprite(art("signs/box-side"), Rect(0, 0, *SIZE)),
        *(shank if out else []),
        *map(_rivet, (*_RIVETS, head)),
        *glint((head[0] + 5, head[1] - 11), 64, shine * pin**0.5),
    )


def _rivet(centre: Point) -> Sprite:
    return Sprite(art("signs/rivet"), Rect.around(centre, 26, 36), 2)


def _placed(rect: Rect, *items: Item) -> list[Item]:
    return Scaling(1, rect.x, rect.y).items(items)
