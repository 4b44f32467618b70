"""Arranging the stacks and markers on the cloth, so that the player's own are always readable."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import dist
from typing import NamedTuple

from faro.content.cloth import Place, Point, Rect
from faro.gui.motion import between
from faro.rules.cards import Rank
from faro.rules.spots import Order, Spot
from faro.rules.stacks import Mark, Stack
from faro.table.state.layout import Layout, Placement
from faro.table.state.rails import Rails, call_size, size_on

OWN_SIZE, OWN_SMALL_SIZE, OTHERS_SIZE = 68, 56, 44
_TOKEN_OFFSETS: dict[Mark, Point] = {
    "coppered": (0.42, -0.46),
    "barred": (-0.36, -0.52),
    "halved": (-0.52, 0.16),
}


class Piece(NamedTuple):
    """A stack, or one of its markers."""

    stack: Stack
    centre: Point
    size: float
    place: Place | None = None  # None for a call
    marker_on: Rank | None = None
    lean: Point | None = None  # the card toward which a heeled stack is tipped

    @property
    def bounds(self) -> Rect:
        return Rect.around(self.centre, self.size, self.size)

    def holds(self, point: Point) -> bool:
        return dist(self.centre, point) <= max(self.size / 2, 22)

    @property
    def tokens(self) -> dict[Mark, Rect]:
        """A marker shows a copper when its card plays to lose, whatever makes it so."""
        stack = self.stack
        marks = [mark for mark in _TOKEN_OFFSETS if stack.has(mark)]
        if self.marker_on and isinstance(stack.spot, Spot):
            loses = (stack.spot.sign[self.marker_on] < 0) != stack.coppered
            marks = ["coppered"] if loses else []
        x, y = self.centre
        side = self.size * 0.6
        return {
            mark: Rect.around((x + dx * self.size, y + dy * self.size), side, side)
            for mark, (dx, dy) in _TOKEN_OFFSETS.items()
            if mark in marks
        }


def arrange(
    layout: Layout, stacks: Iterable[Stack], player: str, call_slots: Mapping[Order, Rect]
) -> list[Piece]:
    """In the order of painting, with the player's last."""
    by_place: dict[str, list[tuple[Stack, Placement]]] = defaultdict(list)
    calls: dict[Order, list[Stack]] = defaultdict(list)
    for stack in stacks:
        if isinstance(stack.spot, Spot):
            placement = layout.placement_of(stack.spot, stack.place)
            by_place[placement.place.name].append((stack, placement))
        elif isinstance(stack.spot, Order) and stack.spot in call_slots:
            calls[stack.spot].append(stack)
    pieces = [p for here in by_place.values() for p in _at_one_place(layout, here, player)]
    pieces += _markers(layout, [pair for here in by_place.values() for pair in here], player)
    pieces += [p for order, here in calls.items() for p in _calls(call_slots[order], here, player)]
    return sorted(pieces, key=lambda piece: piece.stack.punter == player)


def arrange_by_rail(
    layout: Layout, stacks: Iterable[Stack], rails: Rails, call_slots: Mapping[Order, Rect]
) -> list[Piece]:
    """Where several share the table, each has the same part of every card and call."""
    pieces = []
    for stack in stacks:
        rail = rails[stack.punter]
        if isinstance(stack.spot, Spot):
            place = layout.placement_of(stack.spot, stack.place).place
            card = place.zone.bounds
            pieces.append(Piece(stack, rail.point_on(card), size_on(card), place))
        elif isinstance(stack.spot, Order) and (slot := call_slots.get(stack.spot)):
            pieces.append(Piece(stack, rail.point_in(slot), call_size(slot)))
    return sorted(pieces, key=lambda piece: rails[piece.stack.punter].number)


def piece_at(pieces: Sequence[Piece], point: Point) -> Piece | None:
    under = [piece for piece in pieces if piece.holds(point)]
    return min(under, key=lambda piece: dist(piece.centre, point), default=None)


def own_call_point(slot: Rect) -> Point:
    return slot.right - min(slot.h, 76) * 0.55, slot.centre[1] - 2


def others_call_point(slot: Rect, before: int = 0) -> Point:
    """Inside the slot, where it shows from under the player's own."""
    x, y = own_call_point(slot)
    return x + 18 - 10 * before, y + 14


def _at_one_place(layout: Layout, here: list[tuple[Stack, Placement]], player: str) -> list[Piece]:
    place, unit = here[0][1].place, layout.unit
    own = [(stack, placement) for stack, placement in here if stack.punter == player]
    others = [(stack, placement) for stack, placement in here if stack.punter != player]
    others.sort(key=lambda other: other[0].amount)  # so the heaviest lies beside its figure
    pieces = [
        Piece(stack, centre, OTHERS_SIZE * unit, place, lean=_lean(layout, stack, placement))
        for (stack, placement), centre in zip(
            others, _others_points(place, len(others), bool(own), unit), strict=True
        )
    ]
    marked = 0
    for stack, placement in own:
        bounds, lean = place.zone.bounds, _lean(layout, stack, placement)
        size = OWN_SIZE if place.kind == "card" and not placement.markers else OWN_SMALL_SIZE
        centre = own_point(place)
        if placement.markers:  # off the middle, which is kept for a flat bet
            centre, marked = bounds.at(0.56 - 0.22 * marked, 0.2), marked + 1
        elif lean:
            centre = between(centre, lean, 0.16)
        pieces.append(Piece(stack, centre, size * unit, place, lean=lean))
    return pieces


def own_point(place: Place) -> Point:
    """Where the player's stack rests. On a panel it keeps to one side of the painted words."""
    bounds = place.zone.bounds
    return bounds.at(0.86, 0.46) if place.kind == "panel" else bounds.centre


def _others_points(place: Place, count: int, beside_own: bool, unit: float) -> list[Point]:
    """Side by side while there is room, and closed into a pile when there is not."""
    bounds = place.zone.bounds
    if place.kind == "card":
        (x, y), step = bounds.at(0.5, 0.86), (50 if count <= 2 else 16, 0)
    elif place.kind == "panel":
        (x, y), step = bounds.at(0.13, -0.04), (16, 0)
    else:
        (x, y), step = bounds.centre, (0, 11)
        if beside_own:
            y += unit * (44 + 5 * (count - 1))
    offsets = [(at - (count - 1) / 2) * unit for at in range(count)]
    return [(x + offset * step[0], y + offset * step[1]) for offset in offsets]


def _lean(layout: Layout, stack: Stack, placement: Placement) -> Point | None:
    if not placement.heeled:
        return None
    across = next(
        (rank for rank in stack.spot.ranks if rank != placement.place.on), stack.spot.ranks[0]
    )
    return layout.cards[across].zone.bounds.centre


def _markers(layout: Layout, placed: list[tuple[Stack, Placement]], player: str) -> list[Piece]:
    pieces: list[Piece] = []
    for stack, placement in placed:
        for rank in placement.markers:
            card, before = layout.cards[rank], sum(p.marker_on == rank for p in pieces)
            centre = card.zone.bounds.at(0.72 - 0.2 * before, 0.74 + 0.04 * before)
            size = OWN_SMALL_SIZE if stack.punter == player else OTHERS_SIZE
            pieces.append(Piece(stack, centre, size * layout.unit, card, marker_on=rank))
    return pieces


def _calls(slot: Rect, here: list[Stack], player: str) -> list[Piece]:
    others = [stack for stack in here if stack.punter != player]
    pieces = [
        Piece(stack, others_call_point(slot, at), OTHERS_SIZE - 4)
        for at, stack in enumerate(others)
    ]
    own = [stack for stack in here if stack.punter == player]
    return pieces + [Piece(stack, own_call_point(slot), OWN_SMALL_SIZE) for stack in own]
