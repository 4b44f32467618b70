"""What it would mean to let go of a thing at a point: the same answer previews it and does it."""

from typing import NamedTuple, assert_never

from faro.content.cloth import Point
from faro.rules.cards import Rank
from faro.rules.commands import Bet, Call, Move, PunterCommand, SetMark, Take, Withdraw
from faro.rules.decide import decide
from faro.rules.events import Staked
from faro.rules.evolve import evolve_all
from faro.rules.money import dollars
from faro.rules.refusals import Refusal
from faro.rules.spots import Order, Spot, spot_on
from faro.rules.stacks import Mark, Stack
from faro.table.state.held import Chip, Held, Lifted, Marker, Token, own_piece_at
from faro.table.state.layout import marked_from
from faro.table.state.phrases import bet_words, refusal_words
from faro.table.state.pieces import Piece, piece_at
from faro.table.state.view import View


class Drop(NamedTuple):
    """With no commands the thing goes back where it came from."""

    commands: tuple[PunterCommand, ...] = ()
    says: str = ""
    refused: bool = False
    stack: Stack | None = None  # the stack as the drop would leave it
    next_in_hand: Held | None = None


def drop_at(view: View, held: Held, point: Point) -> Drop:
    match held:
        case Chip():
            return _chip(view, held, point)
        case Lifted():
            return _stack(view, held, point)
        case Token():
            return _token(view, held, point)
        case Marker():
            return _marker(view, held, point)
        case _:
            assert_never(held)


def judged(view: View, *commands: PunterCommand) -> Drop:
    """Asks the rules, and puts their answer into words."""
    table, last = view.table, None
    for command in commands:
        result = decide(table, command)
        if isinstance(result, Refusal):
            return Drop(says=refusal_words(view.words, table, command, result), refused=True)
        table, last = evolve_all(table, result), result[-1]
    if not isinstance(last, Staked):
        return Drop()
    if not last.after or last.put_down < 0:
        return Drop(commands, view.words("slip.take", amount=dollars(-last.put_down)))
    stack = last.after[0]
    says = bet_words(view.words, stack.spot, stack.amount, stack.coppered)
    if last.act in ("bar", "unbar", "halve", "unhalve"):
        kind = (
            "bar_until_lifted" if last.act == "bar" and table.rules.bar != "one_turn" else last.act
        )
        says = view.words(f"slip.{kind}", amount=dollars(stack.amount // 2))
    return Drop(commands, says, stack=stack)


def take_back(stack: Stack) -> PunterCommand:
    if isinstance(stack.spot, Order):
        return Withdraw(stack.punter, stack.spot)
    assert isinstance(stack.spot, Spot)
    return Take(stack.punter, stack.spot)


def set_token(piece: Piece, view: View, mark: Mark, on: bool) -> PunterCommand:
    """A copper on a marker turns that card round; any other token marks the whole stack."""
    stack, spot = piece.stack, piece.stack.spot
    assert isinstance(spot, Spot)
    if not (piece.marker_on and mark == "coppered"):
        return SetMark(stack.punter, spot, mark, on)
    return remarked(view, stack, piece.marker_on, piece.marker_on, to_lose=on != stack.coppered)


def remarked(
    view: View, stack: Stack, old: Rank | None, new: Rank | None, *, to_lose: bool = False
) -> Move:
    """Moves a stack to the spot that it has with its marker on another card, or on none."""
    spot = stack.spot
    assert isinstance(spot, Spot)
    home = view.layout.placement_of(spot, stack.place).place.spot.ranks[0]
    sides = [{*spot.to_win} - {old, new}, {*spot.to_lose} - {old, new}]
    if new:
        sides[to_lose].add(new)
    return Move(stack.punter, spot, spot_on(*sides), marked_from(home))


def _chip(view: View, chip: Chip, point: Point) -> Drop:
    player = view.player
    if view.calling.is_open:
        order = view.calling.slot_at(view.layout.board, point)
        return judged(view, Call(player, order, chip.amount)) if order else Drop()
    target = _spot_at(view, point)
    return judged(view, Bet(player, target[0], chip.amount, place=target[1])) if target else Drop()


def _stack(view: View, lifted: Lifted, point: Point) -> Drop:
    stack = view.own(lifted.wager)
    if not stack:
        return Drop()
    if isinstance(stack.spot, Order):
        order = view.calling.slot_at(view.layout.board, point)
        again = [Call(stack.punter, order, stack.amount)] if order else []
        return Drop() if order == stack.spot else judged(view, take_back(stack), *again)
    assert isinstance(stack.spot, Spot)
    if not view.layout.is_on_cloth(point):
        return judged(view, take_back(stack))
    target = _spot_at(view, point)
    if not target or target[0] == stack.spot:
        return Drop()
    return judged(view, Move(stack.punter, stack.spot, *target))


def _spot_at(view: View, point: Point) -> tuple[Spot, str] | None:
    """A heeled or marked stack has no place of its own, so chips reach it by lying on it."""
    piece = piece_at([piece for piece in view.own_pieces if not piece.marker_on], point)
    place = view.layout.place_at(point)
    special = piece and piece.place and piece.stack.spot != piece.place.spot
    if piece and special and isinstance(piece.stack.spot, Spot):
        return piece.stack.spot, piece.stack.place
    return (place.spot, place.name) if place else None


def _token(view: View, token: Token, point: Point) -> Drop:
    onto = None if view.calling.is_open else own_piece_at(view, point)
    lift = [set_token(token.off, view, token.mark, on=False)] if token.off else []
    if token.off and onto and onto.stack.spot == token.off.stack.spot:
        return Drop()
    if onto and token.mark not in onto.tokens:
        return judged(view, *lift, set_token(onto, view, token.mark, on=True))
    if lift:
        return judged(view, *lift)
    if onto or view.layout.is_on_cloth(point):
        reason = "already_marked" if onto else "token_needs_stack"
        return Drop(says=view.words(f"slip.{reason}"), refused=True)
    return Drop()


def _marker(view: View, marker: Marker, point: Point) -> Drop:
    rank = None if view.calling.is_open else view.layout.card_at(point)
    if marker.spot:
        stack = view.own(marker.spot)
        if not stack or rank in marker.spot.ranks or not (rank or marker.off):
            return Drop()
        loses = bool(marker.off and marker.spot.sign[marker.off] < 0)
        return judged(view, remarked(view, stack, marker.off, rank, to_lose=loses))
    if not rank:
        return Drop()
    flat = [stack for stack in view.table.stacks_of(view.player) if len(stack.spot.ranks) == 1]
    if any(stack.spot.ranks == (rank,) for stack in flat):
        return Drop(says=view.words("slip.marker_next"), next_in_hand=Marker(spot_on([rank])))
    if not flat:
        return Drop(says=view.words("slip.marker_needs_stack"), refused=True)
    return judged(view, remarked(view, flat[-1], None, rank))
