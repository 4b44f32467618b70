"""The shuffle seen close and from the side, where a stripped or a stacked pack shows itself."""

from math import ceil
from typing import NamedTuple

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, between, eased, part
from faro.gui.picture import Item, Sprite, art
from faro.gui.scaling import Scaling

SIZE = (1160, 520)
# As the pictures are painted: a card's length, its thickness, its back, and one step of its curl.
_LENGTH, _PITCH, _FACE, _CURL = 290, 6, 26, 18
_HAND = Rect(-390, -240, 450, 340)  # from the tip of its forefinger
_RIFFLING, _GRIPPING, _ON_TOP = 0, 3, 6  # poses, with those between them
_RAIL, _CLOTH, _HALF = 372, 478, 12
_PARTED = 0.44  # the progress at which the riffle begins
# Where the left half's outer end lies. The right half is worked out as a left one, and mirrored.
_SQUARED, _APART, _MEETING, _PUSHED = 435, 278, 308, 338
# The side that each card falls from, lowest first, up to each strength of the weave.
_RIFFLES = (
    (0.0, "LLLRRRRLRRLLLLRRRLLRRRLL"),
    (0.2, "LLRRRLRLLLRRLRLLRRRLLRLR"),
    (0.4, "LRLLRRLRLRRLLRLRLLRRLRLR"),
    (0.6, "LRLRLRLLRRLRLRLRLRRLLRLR"),
    (0.8, "LRLRLRLRLRLRLLRRLRLRLRLR"),
    (1.0, "LR" * _HALF),
)
_CAUGHT = (3, 9, 6, 1, 11, 7)  # the cards of a half that a pull takes, in the order that it does


class _Half(NamedTuple):
    end: float  # the outer one
    heights: list[float]  # of its cards above the cloth, counted in cards
    rises: list[int]  # how much higher their inner ends lie
    curls: list[int]
    fingertip: Point
    pose: float


def shuffle(rect: Rect, progress: float, *, pull: float, weave: float) -> list[Item]:
    caught = _CAUGHT[: round(1 + 5 * pull)] if pull else ()
    falls = next(order for most, order in _RIFFLES if min(weave, 1) <= most)
    ground: list[Item] = [Sprite("art/signs/room.jpg", Rect(0, 0, SIZE[0], _RAIL))]
    cards: list[tuple[float, Item]] = []
    hands: list[Item] = []
    for side in "LR":
        half = _parted(side, part(progress, 0, _PARTED), caught)
        if progress > _PARTED:
            half = _riffled(half, side, part(progress, _PARTED, 1), falls)
        shade = Rect(half.end - 30, _CLOTH - 32, 350, 60)
        ground.append(_sprite("shade", shade, side)._replace(opacity=1 - min(half.heights) / 24))
        jog = (4 + 42 * pull**1.2) * eased(part(progress, 0.1, 0.26))
        lying = zip(half.heights, half.rises, half.curls, strict=True)
        for at, (height, rise, curl) in enumerate(lying):
            order = height + rise + 2 * _HALF * bool(curl)  # both halves are painted lowest first
            cards.append((order, _card(half.end, height, rise, curl, side)))
            if at in caught:  # it stands out of the end, where the fingers dragged it
                out = jog * (1 - 0.14 * (at % 3))
                cards.append((order, _card(half.end - out, height, 0, 0, side, stub=True)))
        hands += _arm(half, side)
    pack = [item for _, item in sorted(cards, key=lambda card: card[0])]
    return Scaling(1, rect.x, rect.y).items([*ground, *pack, *hands])


def _parted(side: str, progress: float, caught: tuple[int, ...]) -> _Half:
    reach, away = eased(part(progress, 0, 0.2)), eased(part(progress, 0.26, 0.82))
    settled = eased(part(progress, 0.8, 1))
    end = _SQUARED + (_APART - _SQUARED) * away
    # A pull trades cards between the lower half of the pack and the upper.
    upper = {*caught, *(_HALF + at for at in range(_HALF) if _HALF - 1 - at not in caught)}
    if len(caught) == len(_CAUGHT):
        upper = set(range(1, 2 * _HALF, 2))
    places = [at for at in range(2 * _HALF) if (at in upper) == (side == "R")]
    lift = 0 if caught or side == "L" else 6 * eased(part(progress, 0.2, 0.42))
    heights = [at + (place + lift - at) * (1 - settled) for at, place in enumerate(places)]
    if caught:
        grip, pose = (end + 126, _top(2 * _HALF - 1 - _HALF * settled) + 4), _GRIPPING
    elif side == "R":
        grip, pose = (end + 226, _top(heights[-1]) + 4), _GRIPPING
    else:  # this hand waits at the foot of the pack until the top is off
        grip, pose = (_SQUARED - 16 + 8 * away, _top(_HALF - 1) + 18 * (1 - away)), _ON_TOP
    fingertip = between((400, 290), grip, reach)
    return _Half(end, heights, [0] * _HALF, [0] * _HALF, fingertip, 4 + (pose - 4) * reach)


def _riffled(half: _Half, side: str, progress: float, falls: str) -> _Half:
    taken, bent = eased(part(progress, 0, 0.16)), part(progress, 0.12, 0.22)
    fallen = part(progress, 0.26, 0.74) * len(falls)
    left, pushed = eased(part(progress, 0.74, 0.88)), eased(part(progress, 0.86, 1))
    end = _APART + (_MEETING - _APART) * eased(bent) + (_PUSHED - _MEETING) * pushed
    places = [place for place, fell in enumerate(falls) if fell == side]
    # The cards of a clump let go together, and those still held ride on the ones that are down.
    down = [len(falls[:place].rstrip(side)) < fallen for place in places]
    held = min(_HALF, round(fallen / 2))
    rises = [place - at if down[at] else held for at, place in enumerate(places)]
    curls = [0 if is_down else round(3 * bent) for is_down in down]
    tips = (end + _LENGTH - 42, _top(_HALF - 1 + fallen / 2) - 1.8 * _CURL * bent)
    fingertip = between(between(half.fingertip, tips, taken), (end + 84, _top(_HALF)), left)
    pose = half.pose + (_RIFFLING - half.pose) * taken + _ON_TOP * left
    fingertip = fingertip[0], fingertip[1] - 14 * arc(taken)
    return _Half(end, half.heights, rises, curls, fingertip, pose)


def _arm(half: _Half, side: str) -> list[Item]:
    hand, frame = _HAND.moved(*half.fingertip), round(half.pose)
    sleeve = hand._replace(x=0, w=24 * ceil(hand.x / 24 + 0.1))  # in few lengths
    return [
        _sprite(f"sleeve-{frame}", sleeve, side),
        _sprite(f"shuffling-{frame}", hand, side),
        _sprite("dusk", Rect(0, 0, 300, SIZE[1]), side),
    ]


def _top(height: float) -> float:
    """Where a fingertip rests on a card that lies so high."""
    return _CLOTH - _PITCH * (height + 1) - _FACE + 2


def _card(end: float, height: float, rise: int, curl: int, side: str, stub: bool = False) -> Sprite:
    tall = _FACE + _PITCH * (1 + rise) + _CURL * curl
    rect = Rect(end, _CLOTH - _PITCH * height - tall, 52 if stub else _LENGTH, tall)
    return _sprite("edge-stub" if stub else f"edge-{rise}-{curl}", rect, side)


def _sprite(name: str, rect: Rect, side: str) -> Sprite:
    mirrored = rect._replace(x=SIZE[0] - rect.right)
    return Sprite(art(f"signs/{name}"), mirrored if side == "R" else rect, flip_x=side == "R")
