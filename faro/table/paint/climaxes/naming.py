"""The game is named: the box is shaken under the lamp, and gives up its secret or does not."""

from math import sin

from faro.content.cloth import Rect
from faro.gui.motion import arc, eased, part
from faro.gui.picture import Item, Sprite, art
from faro.rules.money import dollars
from faro.table.paint.climaxes.props import (
    MIDDLE,
    Moment,
    banner,
    box_at,
    caption,
    dealing_box,
    fallen,
    figure,
    pointing,
    towers,
)


def laid_open(moment: Moment) -> list[Item]:
    since, climax = moment.since_blow, moment.climax
    items = _shaken_box(moment) if since < 0 else []
    if since > -0.14:
        aside = -170 * eased(part(since, 0.1, 0.45)) * (climax.count.chips > 0)
        sheet = Rect.around(MIDDLE, 580, 364).moved(aside, -fallen(since, 150, 0.14))
        opacity = part(since, -0.14, -0.04)
        items += [
            Sprite(art("notice"), sheet, 8, opacity=opacity, plate=True),
            Sprite(art(f"brace/{climax.game}"), sheet.grown(-29, -20), opacity=opacity),
        ]
        if climax.kind == "unmasked":
            jab = 50 * arc(part(since, 0, 0.3))
            items += pointing((sheet.x + 90 - jab, 300), part(since, 0, 0.1))
    return [
        *items,
        *towers(moment, ((880, 450), (1020, 450)), (1, 1)),
        *figure(moment, (950, 214), 400),
        *banner(moment),
        *caption(moment, moment.words(f"read.game.{climax.game}.was")),
    ]


def wrong_call(moment: Moment) -> list[Item]:
    cost = -moment.climax.amount
    said = caption(moment, moment.words("climax.forfeit", amount=dollars(cost))) if cost > 0 else []
    return [*_shaken_box(moment), *banner(moment, grim=True), *said]


def _shaken_box(moment: Moment) -> list[Item]:
    harder = part(moment.age, 0.2, 0.8) * (moment.since_blow < -0.1)
    x, y = MIDDLE[0] + 16 * harder * sin(moment.age * 48), MIDDLE[1] - 24 * harder
    # The accusing finger comes in, and droops if there was nothing to find.
    reach, droop = eased(part(moment.age, 0, 0.35)), eased(part(moment.since_blow, 0, 0.5))
    tip = 280 + 170 * reach - 50 * droop, 300 + 70 * droop
    return [*dealing_box(moment, box_at(x, y)), *pointing(tip, reach, round(droop * 4) * 10)]
