"""Every action that applies to one of a player's own stacks."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from faro.rules.commands import Bet, Move, Parlay, PunterCommand, Take
from faro.rules.decide import refusal_of
from faro.rules.money import dollars
from faro.rules.spots import Spot
from faro.table.state.drops import remarked, set_token, take_back
from faro.table.state.held import TOKEN_CONTROLS, Held, Lifted, Marker
from faro.table.state.layout import heeled_on
from faro.table.state.pieces import Piece
from faro.table.state.view import View


class StackChoice(NamedTuple):
    name: str
    label: str
    does: PunterCommand | Held  # a command, or something to put in the hand for the next tap


def choices_for(view: View, piece: Piece, offered: Collection[str]) -> list[StackChoice]:
    stack, words = piece.stack, view.words
    if piece.marker_on:
        return list(_marker_choices(view, piece, offered))
    choices = list(_spot_choices(view, piece, offered)) if isinstance(stack.spot, Spot) else []
    everything = words("stack.take_all", amount=dollars(stack.amount))
    return [*choices, StackChoice("take", everything, take_back(stack))]


def _spot_choices(view: View, piece: Piece, offered: Collection[str]) -> Iterator[StackChoice]:
    stack, words, spot = piece.stack, view.words, piece.stack.spot
    assert isinstance(spot, Spot)
    more = Bet(stack.punter, spot, view.usual_chip, place=stack.place)
    if stack.paid:  # in the same place, so that the other choices stay where they are
        label = words("stack.parlay", amount=dollars(stack.paid))
        yield StackChoice("parlay", label, Parlay(stack.punter, spot))
    else:  # if it cannot be, the slip says why
        yield StackChoice("add", words("stack.add", amount=dollars(more.amount)), more)
    for control, mark in TOKEN_CONTROLS.items():
        if control in offered:
            name = f"un{control}" if stack.has(mark) else control
            yield StackChoice(
                name, words(f"stack.{name}"), set_token(piece, view, mark, not stack.has(mark))
            )
    placement = view.layout.placement_of(spot, stack.place)
    if placement.heeled:
        upright = Move(stack.punter, spot, placement.place.spot, placement.place.name)
        yield StackChoice("unheel", words("stack.unheel"), upright)
    elif placement.place.heel:
        tipped = Move(stack.punter, spot, placement.place.heel, heeled_on(placement.place))
        yield StackChoice("heel", words("stack.heel"), tipped)
    if placement.place.kind == "card" and not placement.markers and "marker" in offered:
        yield StackChoice("marker", words("stack.marker"), Marker(spot))
    yield StackChoice("move", words("stack.move"), Lifted(spot))
    for amount in view.chips.values():
        some = Take(stack.punter, spot, amount)
        if amount < stack.amount and not refusal_of(view.table, some):
            yield StackChoice(f"take {amount}", words("stack.take", amount=dollars(amount)), some)


def _marker_choices(view: View, piece: Piece, offered: Collection[str]) -> Iterator[StackChoice]:
    words, spot = view.words, piece.stack.spot
    assert isinstance(spot, Spot)
    if "copper" in offered:
        name = "uncopper" if piece.tokens else "copper"
        yield StackChoice(
            name, words(f"stack.{name}"), set_token(piece, view, "coppered", not piece.tokens)
        )
    yield StackChoice("move", words("stack.move"), Marker(spot, piece.marker_on))
    yield StackChoice(
        "unmark", words("stack.unmark"), remarked(view, piece.stack, piece.marker_on, None)
    )
