"""The player's bets on the layout, kept in sight while the last three cards cover it."""

from collections import Counter

from faro.content.cloth import Point
from faro.gui import styles
from faro.gui.picture import Item, text
from faro.rules.events import Settled
from faro.rules.money import Cents, signed_dollars
from faro.rules.spots import Order
from faro.table.paint.chips import money, piece, tag
from faro.table.state.calling import Calling
from faro.table.state.pieces import OWN_SIZE, Piece
from faro.table.state.view import View

_ON_A_CARD = 96


def standing_bets(view: View, calling: Calling) -> list[Item]:
    """A bet on one rank lies on its card. All the others make one pile, with one result."""
    board = view.layout.board
    items: list[Item] = []
    others: Counter[Point] = Counter()
    for lying in view.pieces:
        stack = lying.stack
        if stack.punter != view.player or not lying.place or lying.marker_on:
            continue
        point = calling.standing_point(board, stack.spot)
        if calling.card_under(stack.spot):
            items += piece(view, Piece(stack, point, _ON_A_CARD))
        else:
            others[point] += stack.amount
    for point, amount in others.items():
        items += money(view, view.player, amount, point, OWN_SIZE)
    if has_other_bets(view, calling):
        room = calling.other_bets_room(board)
        room = room._replace(x=room.x + 114, w=room.w - 114)
        items.append(text(room, view.words("call.other_bets"), styles.LABEL, "left"))
    return items + [_result(view, point, gain) for point, gain in _gains(view, calling).items()]


def has_other_bets(view: View, calling: Calling) -> bool:
    table = view.table if view.table.takes_calls else view.shown.before_act
    spots = (stack.spot for stack in table.stacks_of(view.player))
    return any(not (isinstance(spot, Order) or calling.card_under(spot)) for spot in spots)


def _gains(view: View, calling: Calling) -> Counter[Point]:
    gains: Counter[Point] = Counter()
    for event in () if view.table.takes_calls else view.shown.act:
        if not isinstance(event, Settled) or isinstance(event.spot, Order):
            continue
        if event.punter == view.player:
            gains[calling.standing_point(view.layout.board, event.spot)] += event.gain
    return gains


def _result(view: View, point: Point, gain: Cents) -> Item:
    if not gain:
        return tag(point, view.words("cloth.stands"), "light")
    return tag(point, signed_dollars(gain), "cheer" if gain > 0 else "alert")
