"""What a hand can hold, and what it would pick up at a point."""

from collections.abc import Collection
from typing import NamedTuple

from faro.content.cloth import Point
from faro.rules.cards import Rank
from faro.rules.money import Cents
from faro.rules.spots import Spot, Wager
from faro.rules.stacks import TOKENS, Mark
from faro.table.state.pieces import Piece, piece_at
from faro.table.state.view import View

RAIL_REACH = 6  # a press this near to a chip or token picks it up
TOKEN_CONTROLS: dict[str, Mark] = {name: mark for mark, name in TOKENS.items()}


class Chip(NamedTuple):
    control: str
    amount: Cents


class Token(NamedTuple):
    mark: Mark
    off: Piece | None = None  # None when it comes from the rail


class Marker(NamedTuple):
    spot: Spot | None = None  # of the stack that it is for, once that is known
    off: Rank | None = None  # the card that it was lifted from


class Lifted(NamedTuple):
    wager: Wager


Held = Chip | Token | Marker | Lifted


def from_rail(view: View, control: str) -> Held | None:
    if control in view.chips:
        return Chip(control, view.chips[control])
    if control in TOKEN_CONTROLS:
        return Token(TOKEN_CONTROLS[control])
    return Marker() if control == "marker" else None


def control_of(held: Held | None) -> str | None:
    """The place on the rail that a thing was taken from."""
    if isinstance(held, Chip):
        return held.control
    if isinstance(held, Token) and not held.off:
        return next(name for name, mark in TOKEN_CONTROLS.items() if mark == held.mark)
    return "marker" if isinstance(held, Marker) and not held.off else None


def on_rail(view: View, point: Point, offered: Collection[str]) -> Held | None:
    for name, zone in view.layout.cloth.controls.items():
        if (
            name in offered
            and zone.bounds.grown(RAIL_REACH).holds(point)
            and (held := from_rail(view, name))
        ):
            return held
    return None


def on_cloth(view: View, point: Point) -> Held | None:
    for piece in reversed(view.own_pieces):
        for mark, rect in piece.tokens.items():
            if rect.grown(-rect.w * 0.08).holds(point) and not _is_middle(piece, point):
                return Token(mark, piece)
    if not (piece_here := own_piece_at(view, point)):
        return None
    if piece_here.marker_on and isinstance(piece_here.stack.spot, Spot):
        return Marker(piece_here.stack.spot, piece_here.marker_on)
    return Lifted(piece_here.stack.spot)


def own_piece_at(view: View, point: Point) -> Piece | None:
    """The player's piece under a point, or else anywhere on the same place."""
    own = view.own_pieces
    if piece := piece_at(own, point):
        return piece
    if view.calling.is_open:
        order = view.calling.slot_at(view.layout.board, point)
        return next((piece for piece in own if piece.stack.spot == order), None)
    place = view.layout.place_at(point)
    here = [piece for piece in own if place and piece.place is place]
    here += [piece for piece in own if place and piece.stack.spot == place.spot]
    return min(here, key=lambda p: bool(place and p.stack.spot != place.spot), default=None)


def _is_middle(piece: Piece, point: Point) -> bool:
    reach = piece.size * 0.16
    return abs(point[0] - piece.centre[0]) < reach and abs(point[1] - piece.centre[1]) < reach
