"""What the dealer's two hands do in each beat: push, draw, rake, pay, gather and shuffle."""

from functools import lru_cache
from math import dist

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, between, eased, part
from faro.gui.picture import Item
from faro.rules.events import Settled
from faro.rules.spots import Order
from faro.rules.stacks import Stack
from faro.table.paint.arm import Arm, Gesture, Side, paint_arm
from faro.table.paint.cards import card_places
from faro.table.paint.stacks import RAKED, SET_DOWN, settling_point
from faro.table.signs.at_table import pin_rect
from faro.table.state.beats import Beat
from faro.table.state.counting import FLIGHT, HOMEWARD, payout
from faro.table.state.view import View

_LEANS = (0, 15, -15, 30, -30, 45, -45)
_ELBOW_ROOM = 240  # between two stacks that take a hand each
_PASSING = 0.7  # so much of an arm fades where it crosses the turn's cards or the dealer's words
_GRASP = 0.08  # of a beat, for the fingers to close or open
_ON_CHIPS = 12  # the fingertips stop short of a stack's middle


def dealers_hands(
    view: View, beat: Beat | None, progress: float, style: str, is_hurried: bool
) -> list[Item]:
    if not beat:
        return []
    box = card_places(view)[2]
    if beat.motion in ("gather", "riffle", "cut", "box"):
        arms = _shuffling(view, beat, progress)
    elif is_hurried and beat.motion != "hock":
        arms = _flicking(box, beat, progress)
    elif beat.motion in ("rake", "pay"):
        arms = _settling(view, beat, progress)
    else:
        arms = _dealing(view, beat, progress)
    return [item for arm in arms for item in paint_arm(arm, style, box)]


def _pushing(box: Rect, push: float) -> Arm:
    """At the top corner, clear of the card's index and of the box's right side."""
    return Arm("left", "push", box.at(0.8 - 0.3 * push, 0.27), 30)


def _drawing(card: Rect, across: float) -> Arm:
    """It leads the card by the left edge, and so lies on the cloth and not on the face."""
    return Arm("right", "pinch", (across - card.w * 0.44, card.at(0, 0.9)[1]), -30)


def _flicking(box: Rect, beat: Beat, progress: float) -> list[Arm]:
    """One hand dips in as the first card goes, and out again with the second."""
    reach = {"clear": part(progress, 0, 0.3), "draw": 1 - part(progress, 0.6, 1)}
    return [_pushing(box, arc(progress)).reaching(eased(reach.get(beat.motion, 0)))]


def _dealing(view: View, beat: Beat, progress: float) -> list[Arm]:
    soda, loser, box = card_places(view)
    start = box.centre[0]
    push, come, go = arc(part(progress, 0, 0.7)), eased(progress), 1 - eased(progress)
    if beat.motion == "wave":
        ready = _drawing(box, start)
        x, y = ready.tips
        waving = ready._replace(gesture="open", tips=(x - box.w * arc(come), y + 90 * arc(come)))
        return [arm.reaching(eased(part(progress, 0, 0.6))) for arm in (_pushing(box, 0), waving)]
    if beat.motion == "clear":
        # It sends the last winner on its way, and comes back for the loser.
        right = _drawing(box, start + (soda.centre[0] - start) * min(come, go))
        return [_pushing(box, push), right._replace(gesture="open") if go < come else right]
    if beat.motion == "draw":
        return [_pushing(box, push), _drawing(box, start + (loser.centre[0] - start) * come)]
    if beat.motion == "look" and beat.about:
        right = _drawing(box, loser.centre[0])._replace(gesture="open")
        return [_pushing(box, 0).reaching(go), right.reaching(go)]
    if beat.motion == "hock":
        return [_pushing(box, push).reaching(_there(progress, 0.15, 0.6))]
    return []


def _shuffling(view: View, beat: Beat, progress: float) -> list[Arm]:
    soda, pack, box = card_places(view)
    right = left = pack.centre
    reach = 1.0
    if beat.motion == "gather":
        along = eased(part(progress, 0, 0.7))
        right, left = between(soda.centre, right, along), between(box.centre, left, along)
        reach = eased(part(progress, 0, 0.25)) * (1 - eased(part(progress, 0.75, 1)))
    elif beat.motion == "box":
        left = between(left, box.centre, eased(progress))
        reach = 1 - eased(part(progress, 0.4, 1))
    else:
        riffled = eased(part(progress, 0, 0.2)) * (1 - eased(part(progress, 0.24, 1)))
        out = pack.w * 0.58 * (riffled if beat.motion == "riffle" else arc(progress))
        right, left = (right[0] - out, right[1]), (left[0] + out, left[1])
        reach = eased(part(progress, 0, 0.12)) if beat.motion == "riffle" else 1
    edge, down = pack.w * 0.36, pack.h * 0.3
    gesture: Gesture = "open" if beat.motion == "gather" else "pinch"
    return [
        Arm("right", gesture, (right[0] - edge, right[1] + down), -30).reaching(reach),
        Arm("left", gesture, (left[0] + edge, left[1] + down), 30).reaching(reach),
    ]


def _settling(view: View, beat: Beat, progress: float) -> list[Arm]:
    _, loser, box = card_places(view)
    fixtures = view.layout.cloth.fixtures
    speech = fixtures["speech"].bounds
    cards = loser, box, pin_rect(fixtures["box"].bounds)
    arms: list[Arm] = []
    for event, stack in _handled(view, beat):
        furthest = settling_point(view, event, stack, SET_DOWN if event.gain > 0 else 0)
        lean = _lean(furthest, view.bank_point, cards, speech)
        side: Side = "left" if lean > 0 else "right"
        if arms and arms[0].side == side:
            side = "left" if side == "right" else "right"
        if event.gain < 0:
            at, holds = progress, progress > RAKED[0] - _GRASP / 2
            reach = _there(progress, RAKED[0] - _GRASP, RAKED[1])
        elif event.punter == view.shown.player:
            # It brings the first chip, and stays by the pile while the rest are counted out.
            first = payout(beat, view.shown).lands_at(0)
            at = SET_DOWN * part(progress * beat.seconds, first - FLIGHT, first)
            leaves = 1 - HOMEWARD / beat.seconds
            holds, reach = progress < leaves, _there(progress, _GRASP, leaves)
        else:
            at, holds = min(progress, SET_DOWN), progress < SET_DOWN + _GRASP
            reach = _there(progress, _GRASP, SET_DOWN + 2 * _GRASP)
        point = settling_point(view, event, stack, at)
        arm = Arm(side, "pinch" if holds else "open", point, lean)
        arm = arm._replace(tips=arm.along(_ON_CHIPS)).reaching(reach)
        whole, sleeve = (1 - _PASSING * arm.hides(things) for things in (cards, [speech]))
        arms.append(arm._replace(opacity=arm.opacity * whole, sleeve=sleeve))
    return arms


def _handled(view: View, beat: Beat) -> list[tuple[Settled, Stack]]:
    """The player's stack or else the largest, and one more if there is room for the other hand."""
    results = (event for event in beat.lands if isinstance(event, Settled) and event.gain)
    chosen: list[tuple[Settled, Stack]] = []
    for event in sorted(results, key=lambda e: (e.punter != view.player, -abs(e.gain))):
        is_in_sight = isinstance(event.spot, Order) == view.calling.is_open
        if is_in_sight and (stack := view.table.stack(event.punter, event.spot)):
            here = view.point_of(stack)
            if all(dist(here, view.point_of(other)) > _ELBOW_ROOM for _, other in chosen):
                chosen.append((event, stack))
    return chosen[:2]


@lru_cache(4)
def _lean(stack: Point, bank: Point, cards: tuple[Rect, ...], speech: Rect) -> float:
    """The way round the cards and the speech, from the bank's side if that is as good."""

    def cost(lean: float) -> float:
        arm = Arm("left", "open", stack, lean)
        is_away = lean * (bank[0] - stack[0]) <= 0
        return 4 * arm.hides(cards) + arm.hides([speech]) + 0.2 * is_away + abs(lean) / 200

    return min(_LEANS, key=cost)


def _there(progress: float, arrives: float, leaves: float) -> float:
    """How far out an arm is that comes, stays, and has gone by the end of the beat."""
    return eased(part(progress, 0, arrives)) * (1 - eased(part(progress, leaves, 1)))
