"""The ends of a night: the box turned over, the last chip taken, and the door."""

from math import sin

from faro.content.cloth import Rect
from faro.gui.motion import between, eased, part
from faro.gui.picture import Item, Sprite, art
from faro.rules.money import dollars
from faro.table.paint.bank import portrait
from faro.table.paint.cards import BACK, card
from faro.table.paint.climaxes.props import (
    MIDDLE,
    Moment,
    banner,
    box_at,
    caption,
    chip,
    dealers_hand,
    dealing_box,
    fallen,
    figure,
    pointing,
    prop,
    shaken,
    towers,
)

# Where each card that is spilled comes to rest, and at what angle.
_SPILLED = ((-190, -30, -70), (-150, 66, -115), (185, -44, 65), (160, 60, 110), (-90, -20, -25))


def box_turned_over(moment: Moment) -> list[Item]:
    age, since, won = moment.age, moment.since_blow, moment.climax.count.chips > 0
    turned = part(age, 0.6, 1.05)
    lifted = (
        eased(part(age, 0.3, 0.7)) * fallen(since, 70, 0.12) if since < 0 else fallen(since, 90)
    )
    aside = -290 * eased(part(since, 0.1, 0.5)) * won
    rect = box_at(MIDDLE[0] + aside + shaken(since, 9), MIDDLE[1] + 6 - lifted)
    rect = Rect.around(rect.centre, rect.w * max(0.2, round(abs(1 - 2 * turned) * 5) / 5), rect.h)
    out = 1 - (1 - part(since, 0, 0.4)) ** 3
    spilled = [
        card(BACK, Rect.around(rect.centre, 150, 210).moved(x * out * 0.8, y * out), 2, angle)
        for x, y, angle in (_SPILLED if since > 0 else ())
    ]
    reach = eased(part(age, 0, 0.3)) * (1 - eased(part(since, 0, 0.3)))
    said = moment.words("climax.box_over")
    return [
        *spilled,
        *dealing_box(moment, rect, upside_down=turned > 0.5),
        *dealers_hand(
            moment, (rect.centre[0] + 20, rect.y + 170 * reach - 40), part(reach, 0, 0.6)
        ),
        *towers(moment, ((800, 456), (664, 444), (936, 456), (1072, 444)), (1, 1, 1, 1)),
        *figure(moment, (868, 210), 520),
        *banner(moment, grim=moment.climax.kind == "own_bank_broken"),
        *caption(moment, said),
    ]


def broke(moment: Moment) -> list[Item]:
    """The last chip spins to a stop and is taken, and the tiger's sign comes down."""
    age, since = moment.age, moment.since_blow
    spin, taken = part(age, 0, 0.9), eased(part(age, 1.3, 1.75))
    rocking = sin(spin * spin * 34) * (1 - spin)
    x, y = MIDDLE[0] + 60 * rocking, MIDDLE[1] + 50 - 330 * taken
    last = chip("white", (x, y))._replace(angle=round(rocking * 3) * 10, shadow=4)
    reach = eased(part(age, 0.8, 1.2))
    gone = 1 - part(taken, 0.6, 1)
    items: list[Item] = [
        *[last._replace(opacity=gone)] * (gone > 0),
        *dealers_hand(moment, (x, y + 10 - 260 * (1 - reach)), part(reach, 0, 0.6) * gone),
    ]
    if since > -0.22:
        sign = Rect.around(MIDDLE, 600, 340).moved(shaken(since, 6), -fallen(since, 200))
        items.append(Sprite(art("tiger"), sign, 8, opacity=part(since, -0.22, -0.1)))
    lost = -moment.climax.amount
    said = caption(moment, moment.words("climax.tiger", amount=dollars(lost))) if lost > 0 else []
    return [*items, *banner(moment, grim=True), *said]


def shown_door(moment: Moment) -> list[Item]:
    age, since = moment.age, moment.since_blow
    rise = eased(part(age, 0, 0.6))
    lookout = Rect.around((270, 326 + round(120 * (1 - rise))), 264, 330)
    door = Rect.around((900, 330), 300, 380)
    going = eased(part(since, 0.3, 1.1))
    you = Rect.around(between((610, 340), (900, 290), going), 136, 170)
    # The leaves are pushed open, and swing to and fro until they settle.
    swing = part(since, 0.75, 2.1)
    width = 112 * (1 - round(abs(sin(swing * 9.4)) * (1 - swing) * 5) / 6)
    left = Rect(door.x + 38, door.y + 110, width, 200)
    leaves = [prop("leaf", left), prop("leaf", left._replace(x=door.right - 38 - width))]
    leaves[1] = leaves[1]._replace(flip_x=True)
    cameo = _faded(portrait(art("portraits/player"), you), 1 - 0.45 * part(going, 0.8, 1))
    return [
        prop("doorway", door, 4),
        *([*leaves, *cameo] if going < 0.9 else [*cameo, *leaves]),
        *pointing((540 + 130 * eased(part(since, 0.1, 0.8)), 320), part(since, -0.1, 0.1)),
        *_faded(portrait(art("portraits/lookout-risen"), lookout), rise),
        *banner(moment, grim=True),
    ]


def _faded(items: list[Item], opacity: float) -> list[Item]:
    return [item._replace(opacity=opacity) for item in items if isinstance(item, Sprite)]
