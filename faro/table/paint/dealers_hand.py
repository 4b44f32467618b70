"""The dealer's hand, which waves everyone off the cloth and then pushes each card from the box."""

from faro.content.cloth import Rect
from faro.gui.motion import arc, eased, part
from faro.gui.picture import Item, Sprite, art
from faro.table.paint.cards import card_places
from faro.table.state.beats import Beat
from faro.table.state.view import View

_FINGERTIPS = 0.42  # of the card's height; any further would hide its face
_SLEEVE = 360  # in a tall window it crosses the margin


def dealers_hand(view: View, beat: Beat | None, progress: float) -> list[Item]:
    soda_pile, loser_pile, box = card_places(view)
    motion, reach, aside = beat.motion if beat else "none", 1.0, 0.0
    if motion == "wave":
        reach, aside = eased(part(progress, 0, 0.5)), box.w * 0.6 * arc(progress)
    elif motion in ("clear", "draw"):
        pile = soda_pile if motion == "clear" else loser_pile
        aside = (pile.x - box.x) * eased(min(progress, 1 - progress))
    elif motion == "look":
        reach = 1 - eased(part(progress, 0, 0.6))
    else:
        return []
    width, height = box.w * 1.25, box.w * 1.625
    tips = box.y + (box.h * _FINGERTIPS + 50) * reach - 50
    rect = Rect(box.x + box.w * 0.15 + aside, tips - height, width, height)
    sleeve = rect._replace(y=rect.y - _SLEEVE + 1, h=_SLEEVE)
    opacity = part(reach, 0, 0.5)
    return [
        Sprite(art("hand"), rect, 10, opacity=opacity),
        Sprite(art("sleeve"), sleeve, opacity=opacity),
    ]
