"""A win made large: its figure rises from the bet, and then goes to the purse."""

from collections.abc import Sequence

from faro.content.cloth import Point, Rect
from faro.gui.motion import between, eased, part
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.rules.events import Settled
from faro.rules.money import signed_dollars
from faro.table.state.own_results import gain_of
from faro.table.state.view import View

_FIGURE = Style("bold", 112, "gain", 40)
_HEIGHT, _LETTER, _MARGIN = 140, 58, 76
_RISE = 56


def winnings(view: View, results: Sequence[Settled], progress: float | None) -> list[Item]:
    """Nothing unless the turn left the player ahead. With no `progress` it stands by the purse."""
    is_ahead = gain_of(results) > 0
    stack = view.shown.stack_before(max(results, key=lambda e: e.gain)) if is_ahead else None
    if not stack:
        return []
    # What the purse receives, since a lost stake had already left it.
    figure = signed_dollars(gain_of(result for result in results if result.gain > 0))
    width = _MARGIN + _LETTER * len(figure)
    (x, y), purse = view.point_of(stack), view.layout.cloth.fixtures["purse"].bounds
    room = view.layout.screen.grown(-width / 2 - 24, -_HEIGHT / 2)
    centre = _within(room, (purse.centre[0], purse.y - _HEIGHT / 2 - 12))
    if progress is not None:
        risen = _within(room, (x, y - _RISE * eased(part(progress, 0, 0.3))))
        centre = between(risen, centre, eased(part(progress, 0.4, 0.68)))
    rect = Rect.around((round(centre[0]), round(centre[1])), width, _HEIGHT)
    return [
        Shape("glow", rect.grown(4), "highlight", radius=12),
        Sprite(art("button-brass"), rect, 8, plate=True, light=1.12),
        text(rect.grown(-16, 0), figure, _FIGURE),
    ]


def _within(room: Rect, point: Point) -> Point:
    return min(max(point[0], room.x), room.right), min(max(point[1], room.y), room.bottom)
