"""Acting a gesture out, with the pointing hand."""

from math import dist

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, between, eased, part
from faro.gui.picture import Item, Shape, Veil
from faro.gui.theme import Colour
from faro.modes.lessons.gestures import Gesture
from faro.table.paint.cards import label_rooms
from faro.table.paint.pointer_hint import SLANTED_HAND
from faro.table.paint.stacks import in_the_hand
from faro.table.state.view import View

DRAG_SECONDS, TAP_SECONDS = 2.8, 1.4
_DOT_PITCH = 26
_DOTS: tuple[tuple[int, Colour], ...] = ((13, "shadow"), (9, "highlight"))
_LARGE = 200


def pointing_at(tip: Point, screen: Rect, *, from_left: bool = False, opacity: float = 1) -> Item:
    """It comes from below and to the right, unless the screen ends there."""
    left = tip[0] + SLANTED_HAND.width > screen.w
    above = tip[1] + SLANTED_HAND.height * 0.6 > screen.h
    return SLANTED_HAND.at(tip, flip_x=from_left or left, flip_y=above)._replace(opacity=opacity)


def acted_out(view: View, gesture: Gesture, age: float | None, in_hand: bool) -> list[Item]:
    """With no `age` nothing moves, and the dotted line alone tells the way."""
    end, start, screen = gesture.end, gesture.start, view.layout.screen
    if not (start and gesture.held) or in_hand:
        back = 0 if age is None else 16 * arc(age / TAP_SECONDS % 1)
        # What is only to be looked at is pointed at from outside, to hide none of it.
        from_left = not gesture.touches and end.right + SLANTED_HAND.width > screen.w
        x, y = end.at(0.72 if gesture.touches else 0.02 if from_left else 0.98, 0.6)
        labels = label_rooms(view.layout)
        is_pile = end.bottom < labels[0].bottom and end.x < labels[-1].right
        if not from_left and (is_pile or (gesture.touches and end.h > _LARGE)):
            x, y = end.at(0.6, 0.92)  # from below, or it would hide the next card
            label = next((r for r in labels if is_pile and end.holds((r.centre[0], y))), None)
            y = label.bottom if label else y
        tip = x + (-back if from_left else back), y + back * 0.6
        return [_ring(end), pointing_at(tip, screen, from_left=from_left)]
    items = [_ring(start), _ring(end)]
    if age is None:
        return [*items, pointing_at(end.at(0.72, 0.6), screen)]
    progress = age / DRAG_SECONDS % 1
    x, y = between(start.centre, end.centre, eased(part(progress, 0.18, 0.68)))
    opacity = part(progress, 0, 0.08) * (1 - part(progress, 0.9, 1))
    ghost = in_the_hand(view, gesture.held, (x, y))
    items += [i._replace(opacity=0.7 * opacity) for i in ghost if not isinstance(i, Veil)]
    return [*items, pointing_at((x + 18, y + 14), screen, opacity=opacity)]


def _ring(rect: Rect) -> Item:
    small = max(rect.w, rect.h) < 100 and abs(rect.w - rect.h) < 24
    if small:
        side = max(rect.w, rect.h, 52)
        return Shape("glow", Rect.around(rect.centre, side, side), "highlight", radius=side / 2)
    return Shape("glow", rect, "highlight", radius=4)


def dotted_way(gesture: Gesture) -> list[Item]:
    start, end = gesture.start or gesture.end, gesture.end
    count = round(dist(start.centre, end.centre) / _DOT_PITCH)
    points = (between(start.centre, end.centre, at / count) for at in range(1, count))
    return [
        Shape("oval", Rect.around(point, size, size), colour)
        for point in points
        if not (start.grown(8).holds(point) or end.grown(8).holds(point))
        for size, colour in _DOTS
    ]
