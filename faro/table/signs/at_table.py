"""The signs at their true size on the table, and the ring that marks one as caught."""

from math import cos, sin, tau

from faro.content.cloth import WIDTH, Point, Rect
from faro.gui.motion import eased
from faro.gui.picture import Item, Shape, Sprite, Stroke, art
from faro.table.signs.marks import RAPPING_SIZE, glint, knocking

_RING_STEPS, _RING_PIECE = 144, 12


def doubled_edge(card: Sprite, strength: float) -> list[Item]:
    """The second edge is inked and runs true with the first, as an untidy pile's never does."""
    if not strength:
        return [card]
    out = card.rect.w * 0.14 * strength**0.7
    under = card._replace(art=art("signs/under-card"), rect=card.rect.moved(out, 0.6 * out))
    return [under, card._replace(shadow=1)]


def pin_rect(box: Rect) -> Rect:
    return Rect(box.right - 10, box.centre[1] - 22, 44, 44)


def pin(box: Rect, out: float) -> list[Item]:
    """It stands between two true rivets, which show how far out it is."""
    head = Rect(box.right - 3, box.centre[1] - 8, 11, 16)
    reach = 22 * out**0.8
    shank = Rect(box.right, box.centre[1] - 4, round(reach), 8)
    shanks = [Shape("box", shank, "shadow"), Shape("box", shank.grown(0, -1.5), "light")]
    heads = head.moved(0, -52), head.moved(0, 52), head.moved(reach, 0)
    return [
        *(shanks if shank.w else []),
        *(Sprite(art("signs/rivet"), rect, 1) for rect in heads),
        *glint(heads[-1].at(0.5, 0.15), 22, out),
    ]


def hand_rect(keeper: Rect) -> Rect:
    return Rect(keeper.right - 172, keeper.y - 52, 200, 68)


def rapping_hand(keeper: Rect, progress: float, strength: float) -> list[Item]:
    w, h = (side * 0.45 for side in RAPPING_SIZE)
    hand = Rect(hand_rect(keeper).right - w, keeper.y + 13 - h, w, h)
    # A wide window shows more of the arm.
    forearm = Sprite(art("signs/forearm"), hand._replace(x=hand.right - 1, w=keeper.w))
    return [forearm, *knocking(hand, progress, strength)]


def pen_ring(rect: Rect, progress: float) -> list[Item]:
    """In short pieces, so that it swells and tapers, and only the newest is drawn afresh."""
    points = [_on_ring(rect, n / _RING_STEPS) for n in range(round(_RING_STEPS * eased(progress)))]
    pieces = [
        (tuple(points[at : at + _RING_PIECE + 1]), 2.5 + 4 * sin((at + 6) / _RING_STEPS * tau / 2))
        for at in range(0, len(points) - 1, _RING_PIECE)
    ]
    return [
        *(Stroke(piece, "shadow", width + 5) for piece, width in pieces),
        *(Stroke(piece, "highlight", width) for piece, width in pieces),
    ]


def _on_ring(rect: Rect, along: float) -> Point:
    """A leaning, squarish loop, which overshoots its start and flicks outward."""
    turn = tau * (1.16 * along - 0.36)
    wander = 1 + 0.07 * (1 - cos(4 * turn)) + 0.02 * sin(3 * turn)
    spare = 4 + 10 * along + 12 * along**8
    across, down = (rect.w * 0.56 + spare) * wander, (rect.h * 0.54 + spare) * wander
    x, y = rect.centre[0] + across * cos(turn + 0.09), rect.centre[1] + down * sin(turn)
    return min(x, WIDTH - spare / 2), max(y, 18 - spare / 2)  # two signs lie at the screen's edge
