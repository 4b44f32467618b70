"""The last three cards, brought forward to be called."""

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.geometry import row
from faro.gui.motion import eased, slid
from faro.gui.picture import Item, Run, Shape, Sprite, Stroke, Style, Text, art, sprite_of, text
from faro.gui.theme import Colour
from faro.rules.calls import call_odds, order_of
from faro.rules.cards import RANK_BY_NAME, RANK_OF, different_ranks
from faro.rules.events import Settled, Turned
from faro.rules.money import Cents, dollars
from faro.rules.spots import Order
from faro.table.paint.cards import card
from faro.table.paint.chips import tag
from faro.table.paint.standing_bets import has_other_bets, standing_bets
from faro.table.state.calling import Guessing, guess_columns, heading_rect
from faro.table.state.phrases import odds_words, order_words, rank_words
from faro.table.state.pieces import own_call_point
from faro.table.state.view import View

_TITLE = Style("display", 50, "gilt", 28, 0.04)
_PAYS = Style("regular", 32, "light", 24)
_INDEX = Style("display", 34, "ink")
_ORDER = Style("display", 29, "light")


def call_board(view: View, stake: Cents, moves: bool) -> list[Item]:
    calling, board = view.calling, view.layout.board
    if not calling.is_open:
        return []
    picture = view.layout.cloth.fixtures["board"].picture
    felt = sprite_of(picture, 3) if picture else Sprite(art("layout"), board, 3)
    turn = None if view.table.takes_calls else view.shown.turn
    came = order_of(turn.first, turn.second, calling.cards) if turn else None
    return [
        Shape("box", board.grown(-4), "cloth"),
        felt._replace(light=0.8, shadow=0),
        *(
            _one_guess(view, calling, stake, came)
            if isinstance(calling, Guessing)
            else _every_order(view, stake, came)
        ),
        *three_cards(view, turn, moves),
        *standing_bets(view, calling),
    ]


def _every_order(view: View, stake: Cents, came: Order | None) -> list[Item]:
    calling, board, words = view.calling, view.layout.board, view.words
    ranks = different_ranks(calling.cards)
    odds = odds_words(view.words, call_odds(view.table.rules, calling.cards))
    title = words(("call.alike", "call.cat_hop", "call.title")[ranks - 1], odds=odds)
    runs = [Run(_verdict(view, came) if came else title, _TITLE)]
    if stake and view.table.takes_calls:
        called = any(isinstance(stack.spot, Order) for stack in view.table.stacks_of(view.player))
        step = "pick_second" if calling.first else "placed" if called else "pick_first"
        runs.append(Run(words(f"call.{step}", amount=dollars(stake)), styles.SLIP))
    items: list[Item] = [Text(heading_rect(board), tuple(runs))]
    for order, slot in calling.slots(board).items():
        items += [Sprite(art("panel"), slot, plate=True), *_order(view, order, slot)]
        if order == came:
            items.append(Shape("glow", slot, "highlight", radius=5))
    return items


def _order(view: View, order: Order, slot: Rect) -> list[Item]:
    """Two little cards, and a ring for the chip. A call of colours is given in words."""
    room = Rect(slot.x + 16, slot.y, slot.w - 96, slot.h)
    ring = Rect.around(own_call_point(slot), 46, 46).moved(0, 2)
    items: list[Item] = [Shape("oval", ring, "gilt", 2, opacity=0.5)]
    if order.first not in RANK_BY_NAME:
        return [*items, text(room, order_words(view.words, order), _ORDER)]
    height = min(max(slot.h - 22, 44), slot.h - 8, 62)
    for side, name in ((-1, order.first), (1, order.second)):
        tile = Rect.around((room.centre[0] + side * 43, room.centre[1]), height * 0.78, height)
        index = rank_words(view.words, "index", RANK_BY_NAME[name])
        items += [Sprite(art("tile"), tile, 1), text(tile.grown(-2), index, _INDEX)]
    x, y = room.centre
    arrow = (x - 12, y), (x + 11, y), (x + 4, y - 6), (x + 11, y), (x + 4, y + 6)
    return [*items, Stroke(arrow, "gilt", 2.5)]


def _one_guess(view: View, calling: Guessing, stake: Cents, came: Order | None) -> list[Item]:
    words, (heading, _, panel) = view.words, guess_columns(view.layout.board)
    if not came:
        won = dollars(int(stake * call_odds(view.table.rules, calling.cards)))
        pays = words("call.guess.pays", amount=dollars(stake), won=won)
        runs = [Run(words("call.guess.title"), _TITLE), Run(pays, _PAYS)]
    elif came == calling.order:
        runs = [Run(_verdict(view, came), _TITLE)]
    else:
        runs = [Run(words("call.guess.came"), _PAYS), Run(order_words(words, came), _TITLE)]
    if has_other_bets(view, calling):
        heading = heading._replace(h=heading.h - 80)
    title = Rect(panel.x + 12, panel.y + 12, panel.w - 24, 40)
    items: list[Item] = [
        Text(heading, tuple(runs)),
        Sprite(art("panel"), panel, plate=True),
        text(title, words("call.guess.yours").upper(), styles.PAINTED),
    ]
    margin = 20 if panel.w > 240 else 8
    room = Rect(panel.x + margin, title.bottom + 4, panel.w - 2 * margin, panel.h - 176)
    guessed = calling.guess or (calling.first, None)
    if came and came == calling.order and (turn := view.shown.turn):
        guessed = turn.first, turn.second  # suits do not count, so a pair may have come either way
    for cell, name, place in zip(
        row(room, 2, margin * 0.6), guessed, ("first", "second"), strict=True
    ):
        height = min(cell.h, cell.w * 1.4)
        rect = Rect.around(cell.centre, height / 1.4, height)
        label = Rect(cell.x, rect.bottom + 2, cell.w, 32)
        items.append(text(label, words(f"call.{place}"), styles.LABEL))
        if name:
            items.append(card(name, rect, 2))
        else:
            items += [Shape("box", rect, "gilt", 2, 4, 0.55), text(rect, "?", _TITLE)]
    if came and came == calling.order:
        items.append(Shape("glow", panel, "highlight", radius=5))
    return items


def three_cards(view: View, turn: Turned | None, moves: bool) -> list[Item]:
    calling = view.calling
    forward = round(eased(calling.forward) * 10) / 10 if moves else 1
    items: list[Item] = []
    for name, rect in calling.card_rects(view.layout.board).items():
        rect = slid(view.layout.cards[RANK_OF[name]].zone.bounds, rect, forward)
        if name == calling.first:
            rect = rect.moved(0, -10)
            items.append(Shape("glow", rect, "highlight", radius=2))
        items.append(card(name, rect, 4))
        if name == calling.first:
            items.append(tag(rect.at(0.5, 1), view.words("call.first")))
        elif turn:
            items += _part_played(view, name, rect, turn)
    return items


def _verdict(view: View, came: Order) -> str:
    for event in view.shown.act:
        if isinstance(event, Settled) and (event.punter, event.spot) == (view.player, came):
            return view.words("call.right", amount=dollars(event.gain))
    return view.words("call.came", order=order_words(view.words, came))


def _part_played(view: View, name: str, rect: Rect, turn: Turned) -> list[Item]:
    loser, winner = view.table.loser_and_winner(turn.first, turn.second)
    if name not in (loser, winner):
        dimmed = Shape("box", rect, "shadow", opacity=0.45)
        return [dimmed, tag(rect.at(0.5, 1), view.words("piles.hock"), "light")]
    if view.calling.is_plain:
        place = view.words("call.first" if name == turn.first else "call.second")
        return [Shape("glow", rect, "highlight", radius=2), tag(rect.at(0.5, 1), place)]
    part = "winner" if name == winner else "loser"
    colour: Colour = "highlight" if name == winner else "alert"
    label = tag(rect.at(0.5, 1), view.words(f"piles.{part}"), colour)
    return [Shape("glow", rect, colour, radius=2), label]
