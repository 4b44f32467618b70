"""All that a painter or a gesture needs to know of the table at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.punters.profile import Profile
from faro.rules.money import Cents
from faro.rules.spots import Order, Spot, Wager
from faro.rules.stacks import Stack
from faro.rules.table import Table
from faro.table.state.calling import Calling, toggle_rect
from faro.table.state.layout import Layout
from faro.table.state.pieces import Piece, others_call_point, own_call_point, own_point
from faro.table.state.rails import CHIP, Rail
from faro.table.state.shown import Shown


class View(NamedTuple):
    words: Words
    layout: Layout
    shown: Shown
    player: str  # whose seat it is seen from
    pieces: list[Piece]
    calling: Calling
    chips: dict[str, Cents]
    profiles: Mapping[str, Profile]
    rails: Mapping[str, Rail] = {}

    @property
    def table(self) -> Table:
        return self.shown.table

    @property
    def own_pieces(self) -> list[Piece]:
        return [piece for piece in self.pieces_in_sight if piece.stack.punter == self.player]

    @property
    def pieces_in_sight(self) -> list[Piece]:
        return [piece for piece in self.pieces if (piece.place is None) == self.calling.is_open]

    @property
    def usual_control(self) -> str:
        """The chip that is staked where none has been chosen."""
        return "chip-5" if "chip-5" in self.chips else next(iter(self.chips), "")

    @property
    def usual_chip(self) -> Cents:
        return self.chips.get(self.usual_control, self.table.rules.minimum)

    def own(self, wager: Wager) -> Stack | None:
        return self.table.stack(self.player, wager)

    def name_of(self, punter: str) -> str:
        if rail := self.rails.get(punter):
            return rail.name(self.words)
        profile = self.profiles.get(punter)
        return self.words.pick(profile.name) if profile else punter

    def letter_of(self, punter: str) -> str:
        """The letter on a punter's chips, which nobody else at the table has."""
        taken: list[str] = []
        for seated in (*filter(None, self.shown.seats), punter):
            profile = self.profiles.get(seated)
            letters = _initials_first(profile.name["en"] if profile else seated)
            letter = next((letter for letter in letters if letter not in taken), "?")
            if seated == punter:
                break
            taken.append(letter)
        return letter

    def seat_of(self, punter: str) -> int:
        return self.shown.last_seat.get(punter, 0)

    def seat_rect(self, seat: int) -> Rect | None:
        return self.layout.fixture(f"seat-{seat + 1}")

    def purse_point(self, punter: str) -> Point:
        if rail := self.rails.get(punter):
            return rail.part(CHIP).centre
        own = punter == self.player
        rect = self.layout.fixture("purse") if own else self.seat_rect(self.seat_of(punter))
        if not rect:
            return -60, self.layout.board.centre[1]
        return rect.centre if own else (rect.x + rect.h * 0.8 + 30, rect.centre[1] + 20)

    @property
    def bank_point(self) -> Point:
        fixtures = self.layout.cloth.fixtures
        return (fixtures.get("rack") or fixtures.get("dealer") or fixtures["box"]).bounds.centre

    def point_of(self, stack: Stack) -> Point:
        """Where a stack lies, or would lie if it were on the cloth."""
        if rail := self.rails.get(stack.punter):
            return self._point_from(rail, stack.spot)
        if self.calling.is_open and isinstance(stack.spot, Spot):
            return self.calling.standing_point(self.layout.board, stack.spot)
        for piece in self.pieces:
            here = piece.stack
            if (here.punter, here.spot) == (stack.punter, stack.spot) and not piece.marker_on:
                return piece.centre
        own = stack.punter == self.player
        if isinstance(stack.spot, Spot):
            place = self.layout.placement_of(stack.spot, stack.place).place
            low = place.kind == "card" and not own
            return place.zone.bounds.at(0.5, 0.86) if low else own_point(place)
        assert isinstance(stack.spot, Order)
        slot = self.calling.slots(self.layout.board).get(stack.spot)
        if not slot:
            return toggle_rect(self.layout.board, False).centre
        return own_call_point(slot) if own else others_call_point(slot)

    def _point_from(self, rail: Rail, wager: Wager) -> Point:
        calling, board = self.calling, self.layout.board
        if isinstance(wager, Order):
            return rail.point_in(calling.slots(board).get(wager, board))
        if calling.is_open and (card := calling.card_under(wager)):
            return rail.point_on(calling.card_rects(board)[card])
        return rail.point_on(self.layout.cards[wager.ranks[0]].zone.bounds)


def _initials_first(name: str) -> str:
    """Titles such as The and Mrs. come after the name proper."""
    parts = sorted(name.split(), key=lambda part: part.endswith(".") or part.lower() == "the")
    letters = "".join(part[0] for part in parts) + "".join(parts)
    return "".join(filter(str.isalnum, letters)).upper()
