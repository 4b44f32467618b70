"""The one thing that a visitor is asked to do next, and where the hand points."""

from typing import Literal, NamedTuple

from faro.rules.spots import Order
from faro.table.state.held import Held, Token
from faro.table.state.view import View

Copper = Literal["unknown", "new", "known"]
ENOUGH_BETS = 2


class Step(NamedTuple):
    ask: str  # a message under `visit.ask`
    target: str  # the name of what to press
    told: str = ""  # a message under `visit.told`, said in place of the last turn's result


def next_step(view: View, in_hand: Held | None, copper: Copper, may_bet: bool) -> Step | None:
    table = view.table
    if table.phase != "dealing":
        return None
    if view.calling.is_open:
        return _calling(view, may_bet)
    own = [piece for piece in view.own_pieces if piece.place]
    bare = [piece.place.name for piece in own if piece.place and not piece.stack.coppered]
    card = likely_card(view) if may_bet else None
    if isinstance(in_hand, Token) and bare:
        return Step("copper_where", bare[0], "copper")
    if table.is_last_turn:
        return Step("last_turn", "deal")
    if copper == "unknown":
        if card and len(own) < ENOUGH_BETS:
            return Step("bet_more", card, "suits") if own else Step("bet", card, "welcome")
        return Step("deal", "deal", "two_cards")
    if card and not own:
        return Step("bet_again", card)
    if copper == "new" and len(bare) < len(own):
        return Step("deal", "deal", "coppered")
    if copper == "new" and bare and view.layout.control("copper"):
        return Step("copper", "copper", "token")
    return Step("go_on" if card else "deal", "deal")


def second_thought(view: View) -> Step | None:
    """What Deal asks before a turn that the visitor would only watch."""
    table = view.table
    if table.takes_calls:
        cards = view.calling.cards
        asks = cards and not has_guessed(view)
        return Step("or_deal", f"card {cards[1]}", "no_guess") if asks else None
    card = None if table.staked(view.player) or table.is_last_turn else likely_card(view)
    return Step("or_deal", card, "no_bet") if card else None


def try_a_gap(view: View) -> Step | None:
    """An upright gap near the middle of the board, between two cards that are still to come."""
    table, middle = view.table, view.layout.board.centre[0]
    gaps = [
        place
        for place in view.layout.places
        if place.kind == "between"
        and place.zone.bounds.h > place.zone.bounds.w
        and all(table.unseen[rank] for rank in place.spot.ranks)
    ]
    gap = min(gaps, key=lambda place: abs(place.zone.bounds.centre[0] - middle), default=None)
    return Step("gap", gap.name, "more") if gap and not table.is_last_turn else None


def _calling(view: View, may_bet: bool) -> Step:
    calling = view.calling
    cards = [f"card {card}" for card in calling.cards if card != calling.first]
    if calling.first:
        return Step("call_second", cards[-1], "last_three")
    if may_bet and not has_guessed(view):
        return Step("call_first", cards[1], "last_three")
    return Step("last_turn", "deal", "last_three")


def has_guessed(view: View) -> bool:
    return any(isinstance(stack.spot, Order) for stack in view.table.stacks_of(view.player))


def likely_card(view: View) -> str | None:
    """A free card with many of its rank to come, so that a bet on it is soon decided."""
    table, cards, middle = view.table, view.layout.cards, view.layout.board.centre[0]
    taken = {rank for stack in table.stacks_of(view.player) for rank in stack.spot.ranks}
    free = [rank for rank in cards if table.unseen[rank] and rank not in taken]
    free.sort(key=lambda r: (-min(table.unseen[r], 2), abs(cards[r].zone.bounds.x - middle)))
    return cards[free[0]].name if free else None
