"""What the staged moments share: their room and clock, the banner, and towers of chips."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.gui.motion import arc, part
from faro.gui.picture import Item, Sprite, Style, art, text
from faro.rules.money import signed_dollars
from faro.table.paint.arm import Arm, paint_arm
from faro.table.paint.cards import BACK, card
from faro.table.state.climax import Climax
from faro.table.state.view import View

ROOM = Rect(0, 0, 1200, 580)  # a painter's own coordinates, which are scaled to the board
MIDDLE = 600, 322
_BANNER = Rect(70, -16, 1060, 150)
_HEADLINE = Style("display", 68, "accent", 30, 0.03)
_CAPTION = Style("bold", 38, "light", 24)
_FIGURE = Style("display", 120, "highlight", 40)
_CHIP, _THICKNESS = (128, 82), 15
_UNTIDINESS = (0, 3, -2, 1, -3, 2, -1)
_COLOURS = ("gold", "red", "blue", "white", "red", "blue")
_FALL = 0.16
_BOX = 244, 312


class Moment(NamedTuple):
    view: View
    climax: Climax
    age: float  # with reduced motion, that of its last picture
    hands: str  # the dealer's
    drawn: Sequence[tuple[str, float]] = ()  # the turn's cards, and how far each is turned up

    @property
    def words(self) -> Words:
        return self.view.words

    @property
    def since_blow(self) -> float:
        return self.age - self.climax.blow


def prop(name: str, rect: Rect, shadow: float = 0) -> Sprite:
    return Sprite(art(f"climax/{name}"), rect, shadow)


def fallen(since: float, height: float, seconds: float = 0.22) -> float:
    """How far above its place a thing is that lands at nought, and bounces once."""
    if since < 0:
        return height * (1 - part(since, -seconds, 0) ** 2)
    return round(height * 0.07 * arc(part(since, 0, seconds)), 1)


def shaken(since: float, reach: float, seconds: float = 0.35) -> float:
    return reach * sin(since * 55) * (1 - since / seconds) if 0 < since < seconds else 0


def banner(moment: Moment, *, grim: bool = False) -> list[Item]:
    since = moment.since_blow
    if since < -0.22:
        return []
    rect, opacity = _BANNER.moved(0, -fallen(since, 170)), part(since, -0.22, -0.1)
    said = moment.words(f"climax.{moment.climax.kind}").upper()
    line = Rect.around(rect.at(0.5, 0.42), 740, 96)
    return [
        prop("banner-black" if grim else "banner", rect)._replace(opacity=opacity),
        text(line, said, _HEADLINE.inked("light" if grim else "accent"))._replace(opacity=opacity),
    ]


def caption(moment: Moment, said: str) -> list[Item]:
    opacity = part(moment.since_blow, 0, 0.2)
    line = text(Rect(60, 504, 1080, 64), said, _CAPTION)
    return [line._replace(plate=art("slip"), opacity=opacity)] if opacity else []


def figure(moment: Moment, centre: Point, width: float = 520) -> list[Item]:
    """It climbs as the chips land, and leaps at the last."""
    count = moment.climax.count
    if not count.landed(moment.age):
        return []
    leap = 20 * arc(part(moment.age - count.lands_at(count.chips - 1), 0, 0.25))
    rect = Rect.around(centre, width, 140).moved(0, -round(leap))
    said = signed_dollars(count.so_far(moment.age))
    shadow = text(rect.moved(4, 6), said, _FIGURE.inked("shadow"))._replace(opacity=0.8)
    return [shadow, text(rect, said, _FIGURE)]


def chip(colour: str, centre: Point) -> Sprite:
    return prop(f"chip-{colour}", Rect.around(centre, *_CHIP))


def towers(moment: Moment, feet: Sequence[Point], shares: Sequence[int]) -> list[Item]:
    """The count's chips drop on one tower after another. Those lower on the screen are in front."""
    count, first = moment.climax.count, 0
    built: list[tuple[float, list[Item]]] = []
    for at, (x, y) in enumerate(feet):
        last = count.chips * sum(shares[: at + 1]) // sum(shares)
        items: list[Item] = []
        for level, number in enumerate(range(first, last)):
            since = moment.age - count.lands_at(number)
            if since < -_FALL:
                break
            if not level and since >= 0:
                items.append(prop("foot", Rect.around((x + 10, y + 20), 190, 110)))
            aside = _UNTIDINESS[number % len(_UNTIDINESS)]
            height = level * _THICKNESS + fallen(since, 130, _FALL)
            sprite = chip(_COLOURS[at % len(_COLOURS)], (x + aside, y - height))
            items.append(sprite._replace(opacity=part(since, -_FALL, -_FALL / 2)))
        built.append((y, items))
        first = last
    return [item for _, items in sorted(built, key=lambda tower: tower[0]) for item in items]


def dealing_box(moment: Moment, rect: Rect, *, upside_down: bool = False) -> list[Item]:
    """With the card on top that the table's own box shows, and a side to give it depth."""
    seen, side = moment.view.table.seen, prop("box-under", rect.moved(0, 22), 8)._replace(light=0.5)
    if upside_down:
        return [side, prop("box-under", rect)]
    inside = Rect.around(rect.centre, rect.w * 152 / 188, rect.h * 212 / 240)
    top = card(seen[-1] if seen else BACK, inside, 0)
    return [side, Sprite(art("box"), rect), top, Sprite(art("box-lid"), rect)]


def box_at(x: float, y: float) -> Rect:
    return Rect.around((x, round(y) - 10), *_BOX)


def pointing(tip: Point, opacity: float, angle: float = 0) -> list[Item]:
    rect = Rect(round(tip[0]) - 240, tip[1] - 44, 240, 120)
    return [Sprite(art("kiosk/fist"), rect, 6, angle, opacity)] if opacity else []


def dealers_hand(moment: Moment, tips: Point, opacity: float) -> list[Item]:
    return paint_arm(Arm("right", "open", tips, 0, opacity), moment.hands, Rect(0, 0, 240, 0))
