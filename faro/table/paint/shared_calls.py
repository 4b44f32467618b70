"""The last turn at a shared table: the three cards, and each order in which they may come."""

from itertools import permutations

from faro.content.cloth import Rect
from faro.gui.geometry import enclosing
from faro.gui.picture import Item, Shape, Sprite, Stroke, art, sprite_of
from faro.rules.calls import order_of
from faro.rules.cards import Card
from faro.table.paint.calls import three_cards
from faro.table.paint.cards import card
from faro.table.paint.chips import piece, tag
from faro.table.state.pieces import Piece
from faro.table.state.rails import call_size, size_on
from faro.table.state.view import View

_ARROW = 30


def shared_call_board(view: View, moves: bool) -> list[Item]:
    calling, board = view.calling, view.layout.board
    picture = view.layout.cloth.fixtures["board"].picture
    felt = sprite_of(picture) if picture else Sprite(art("layout"), board)
    turn = None if view.table.takes_calls else view.shown.turn
    came = order_of(turn.first, turn.second, calling.cards) if turn else None
    pairs = {order_of(a, b, calling.cards): (a, b) for a, b in permutations(calling.cards, 2)}
    items: list[Item] = [Shape("box", board.grown(-4), "cloth"), felt._replace(light=0.8, shadow=0)]
    for order, slot in calling.slots(board).items():
        items += [Sprite(art("panel"), slot, plate=True), *_order(view, pairs[order], slot)]
        if order == came:
            items.append(Shape("glow", slot, "highlight", radius=5))
        elif came:
            items.append(Shape("box", slot, "shadow", opacity=0.5))
    cards = enclosing([*calling.card_rects(board).values()])
    title = tag((cards.centre[0], cards.y - 20), view.words("call.in_the_box"))
    return [*items, *three_cards(view, turn, moves), *[title] * (not turn), *_standing_bets(view)]


def _order(view: View, pair: tuple[Card, Card], slot: Rect) -> list[Item]:
    """Two cards with an arrow between them, over a ring for each rail's chips."""
    size = call_size(slot)
    room = Rect(slot.x + 14, slot.y + 12, slot.w - 28, slot.h - size * 1.4 - 18)
    width = min((room.w - _ARROW) / 2, room.h / 1.4)
    x, y = room.centre
    arrow = (x - 10, y), (x + 10, y), (x + 3, y - 7), (x + 10, y), (x + 3, y + 7)
    return [
        *(
            card(name, Rect.around((x + side * (width + _ARROW) / 2, y), width, width * 1.4))
            for side, name in zip((-1, 1), pair, strict=True)
        ),
        Stroke(arrow, "gilt", 3),
        *(
            Shape("oval", Rect.around(rail.point_in(slot), size, size), "gilt", 2, opacity=0.35)
            for player, rail in view.rails.items()
            if player in view.table.purses
        ),
    ]


def _standing_bets(view: View) -> list[Item]:
    """Bets on the covered layout come forward with their cards."""
    rects = view.calling.card_rects(view.layout.board)
    return [
        item
        for lying in view.pieces
        if lying.place and (name := view.calling.card_under(lying.stack.spot))
        for item in piece(
            view, Piece(lying.stack, view.point_of(lying.stack), size_on(rects[name]))
        )
    ]
