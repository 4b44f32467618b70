"""The last three cards, brought forward to be called."""

from fractions import Fraction

from faro.content.cloth import Rect
from faro.rules.calls import call_odds, order_of
from faro.rules.cards import RANK_OF
from faro.rules.money import Cents, dollars
from faro.stage import inks
from faro.stage.motion import eased, slid
from faro.stage.painters.cards import card
from faro.stage.painters.chips import tag
from faro.stage.picture import Item, Run, Shape, Sprite, Style, Text, art, sprite_of, text
from faro.stage.table.calling import heading_rect
from faro.stage.table.phrases import order_words
from faro.stage.table.view import View

_TITLE = Style("display", 50, inks.GOLD, 28, 0.04)
_ORDER = Style("display", 29, inks.CREAM)


def call_board(view: View, stake: Cents, moves: bool) -> list[Item]:
    calling, board, words = view.calling, view.layout.board, view.words
    if not calling.is_open:
        return []
    picture = view.layout.cloth.fixtures["board"].picture
    felt = sprite_of(picture, 3) if picture else Sprite(art("layout"), board, 3)
    ranks = len({RANK_OF[name] for name in calling.cards})
    odds = _odds(view, call_odds(view.table.rules, calling.cards))
    title = words(("call.alike", "call.cat_hop", "call.title")[ranks - 1], odds=odds)
    ask = words("call.pick_second" if calling.first else "call.pick_first", amount=dollars(stake))
    runs = [
        Run(title, _TITLE),
        *([Run(ask, inks.SLIP)] if stake and view.table.takes_calls else []),
    ]
    turn = None if view.table.takes_calls else view.shown.turn
    came = order_of(turn.first, turn.second, calling.cards) if turn else None
    if came:
        runs = [Run(words("call.came", order=order_words(words, came)), _TITLE)]
    items: list[Item] = [
        Shape("box", board.grown(-4), (16, 52, 30)),
        felt._replace(light=0.8, shadow=0),
        Text(heading_rect(board), tuple(runs)),
    ]
    for order, slot in calling.slots(board).items():
        room = Rect(slot.x + 14, slot.y, slot.w - 84, slot.h)
        items += [
            Sprite(art("panel"), slot, plate=True),
            text(room, order_words(words, order), _ORDER),
        ]
        if order == came:
            items.append(Shape("glow", slot, inks.LAMP, radius=5))
    forward = round(eased(calling.forward) * 10) / 10 if moves else 1
    for name, rect in calling.card_rects(board).items():
        rect = slid(view.layout.cards[RANK_OF[name]].zone.bounds, rect, forward)
        if name == calling.first:
            rect = rect.moved(0, -10)
            items.append(Shape("glow", rect, inks.LAMP, radius=2))
        items.append(card(name, rect, 4))
        if name == calling.first:
            items.append(tag(rect.at(0.5, 1), words("call.first")))
    return items


def _odds(view: View, pays: Fraction) -> str:
    return view.words("call.odds", pays=pays.numerator, stake=pays.denominator)
