"""Chips, tokens and markers, wherever they are: on the cloth, on the rail or in the air."""

from collections.abc import Sequence
from math import dist, sqrt

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.game.record import SEATS
from faro.gui.motion import between
from faro.gui.picture import Item, Sprite, Stroke, Style, art, text
from faro.gui.theme import Colour
from faro.rules.cards import Rank
from faro.rules.money import Cents, dollars
from faro.rules.stacks import Mark, Stack
from faro.table.paint.turning import facing
from faro.table.state.chips import TALLEST, pile_of
from faro.table.state.phrases import rank_words
from faro.table.state.pieces import Piece
from faro.table.state.rails import Rail
from faro.table.state.view import View

_THICKEST = 5
_UNTIDINESS = (0, 1, -1, 0, 2, 0)  # how far each chip of a pile lies to one side
_WORTH_TELLING = 0.4  # another punter's stake is written beside it from this share of the limit
_LONGEST_FIGURE = 3
_RAIL_TOKEN = 50
_TAG = Style("bold", 25, "gilt")  # the display face's plus and minus are too fine to tell apart
_STAKE = Style("bold", 19, "light")


def chips(
    colour: str, centre: Point, size: float, label: str, count: int = 1, *, shadow: float = 2
) -> list[Item]:
    return pile([colour] * min(count, TALLEST), centre, size, label, shadow)


def pile(
    colours: Sequence[str],
    centre: Point,
    size: float,
    label: str,
    shadow: float = 2,
    lean: Point = (0, 0),
) -> list[Item]:
    """Seen from a little in front: the first chip is on top at `centre`, and the rest lie below."""
    top = Rect.around(centre, size, size)
    thickness = min(size / 13, _THICKEST)
    step = -lean[0] * size / 9, thickness - lean[1] * size / 9
    items: list[Item] = [
        Sprite(
            art(f"chips/{colour}-side"),
            top.moved(step[0] * n + _UNTIDINESS[n - 1] * size / 68, step[1] * n),
            shadow * (n == len(colours)),
        )
        for n, colour in reversed(list(enumerate(colours, 1)))
    ]
    ink: Colour = "ink" if colours[0] in ("white", "gold") else "light"
    figure = Style("display", max(size * (0.4 if len(label) < 3 else 0.3), 19), ink)
    items.append(Sprite(art(f"chips/{colours[0]}"), top))
    return [*items, text(top.grown(-size * 0.14), label, figure)] if label else items


def money(
    view: View, punter: str, amount: Cents, centre: Point, size: float, shadow: float = 2
) -> list[Item]:
    """The player's chips show the amount. Others' show a letter, and rise toward the limit."""
    if rail := view.rails.get(punter):
        count = max(amount // view.usual_chip, 1)
        return rails_chips(view.words, rail, centre, size, count, shadow)
    if punter == view.player:
        return pile(pile_of(amount, view.chips), centre, size, _top_figure(amount), shadow)
    height = 1 + round((TALLEST - 2) * sqrt(amount / view.table.rules.limit))
    return punters_chip(view, punter, centre, size, height, shadow)


def rails_chips(
    words: Words, rail: Rail, centre: Point, size: float, count: int = 1, shadow: float = 2
) -> list[Item]:
    """The letter faces its owner."""
    *stack, letter = chips(rail.chips, centre, size, rail.letter(words), count, shadow=shadow)
    return [*stack, *facing([letter], centre, rail.angle)]


def ink_on(rail: Rail) -> Colour:
    return "ink" if rail.colour == "gold" else "light"


def punters_chip(
    view: View, punter: str, centre: Point, size: float, count: int = 1, shadow: float = 2
) -> list[Item]:
    colour = f"seat-{view.seat_of(punter) % SEATS + 1}"
    return chips(colour, centre, size, view.letter_of(punter), count, shadow=shadow)


def figure_of(amount: Cents) -> str:
    """With no comma, which in many languages would be a decimal point."""
    figure = dollars(amount).removeprefix("$").replace(",", "").replace(".50", "½")
    return f"{amount}¢" if amount < 100 else figure


def token(view: View, mark: Mark, rect: Rect, shadow: float = 2) -> list[Item]:
    if mark == "coppered":
        return [Sprite(art("copper"), rect, shadow)]
    narrow = mark == "halved" and rect.w < _RAIL_TOKEN
    width = max(rect.w * 0.76, 26) if narrow else max(rect.w * 1.1, 46)
    tablet = Rect.around(rect.centre, width, max(rect.w * 0.76, 26))
    style = Style("display", max(tablet.h * (0.46 if mark == "barred" else 0.78), 18), "ink")
    label = text(tablet.grown(-1, 0), view.words(f"token.{mark}"), style)
    return [Sprite(art("tablet"), tablet, shadow), label]


def marker(
    view: View, centre: Point, size: float, of: Rank | None, shadow: float = 2
) -> list[Item]:
    """On the cloth it names the card that its stack lies on."""
    rect = Rect.around(centre, size * 0.94, size * 0.52)
    label = rank_words(view.words, "index", of) if of else "+"
    style = Style("display", 19, "ink") if of else Style("bold", size * 0.44, "ink")
    return [Sprite(art("marker"), rect, shadow), text(rect, label, style)]


def tag(centre: Point, words: str, colour: Colour = "gilt") -> Item:
    label = text(Rect.around(centre, 260, 44), words, _TAG._replace(colour=colour))
    return label._replace(plate=art("slip"))


def tag_size(words: str, size: float = _TAG.size) -> tuple[float, float]:
    """About as much room as a tag takes. Only the screen knows the width of its type."""
    return size * (1.24 + 0.5 * len(words)), size * 1.42


def piece(
    view: View, lying: Piece, *, without: Mark | None = None, shadow: float = 2
) -> list[Item]:
    stack, (x, y), size = lying.stack, lying.centre, lying.size
    if lying.marker_on:
        items = marker(view, lying.centre, size, _home_rank(view, stack), shadow)
    elif lying.lean and stack.punter == view.player:
        items = _heeled(view, lying, lying.lean, shadow)
    else:
        items = money(view, stack.punter, stack.amount, lying.centre, size, shadow)
    tokens = {mark: rect for mark, rect in lying.tokens.items() if mark != without}
    for mark, rect in tokens.items():
        items += token(view, mark, rect)
    if view.rails:
        items += _sum_on(view, lying) if stack.amount != view.usual_chip else []
    elif stack.punter == view.player and _is_tagged(lying):
        items.append(tag((x, y + size * 0.5 + 26), dollars(stack.amount)))
    elif plunge := _plunge(view, lying):
        beside = text(Rect(x + size * 0.42, y, 120, 30), dollars(plunge), _STAKE, "left")
        if beside.rect.x + tag_size(dollars(plunge), _STAKE.size)[0] > view.layout.screen.right:
            beside = beside._replace(rect=beside.rect.moved(-120 - size * 0.84, 0), align="right")
        items.append(beside._replace(plate=art("slip")))
    return items


def _sum_on(view: View, lying: Piece) -> list[Item]:
    """For a rail's stack, whose top chip has its letter."""
    room = Rect.around(lying.bounds.at(0.5, 1.02), 120, 30)
    label = text(room, dollars(lying.stack.amount), _STAKE)._replace(plate=art("slip"))
    return facing([label], lying.centre, view.rails[lying.stack.punter].angle)


def _plunge(view: View, lying: Piece) -> Cents:
    """The most that another punter has on a place, if it is much. The last stack there tells it."""
    others = (p for p in view.pieces if p.stack.punter != view.player and not p.marker_on)
    here = [p for p in others if p.place is lying.place]
    if not lying.place or here[-1:] != [lying]:
        return 0
    most = max(p.stack.amount for p in here)
    return most if most >= _WORTH_TELLING * view.table.rules.limit else 0


def _is_tagged(lying: Piece) -> bool:
    """A tag gives the amount where the top chip cannot."""
    return not _top_figure(lying.stack.amount) and not lying.marker_on


def ties(view: View) -> list[Item]:
    """A thread from each of the player's stacks to its markers, and to the card it is heeled to."""
    ends = [(p, p.centre, view.point_of(p.stack)) for p in view.own_pieces if p.marker_on]
    ends += [(p, p.centre, between(p.centre, p.lean, 0.8)) for p in view.own_pieces if p.lean]
    return [
        line
        for _, start, end in ends
        for line in (Stroke((start, end), "shadow", 7, 0.5), Stroke((start, end), "gilt", 4))
    ]


def _top_figure(amount: Cents) -> str:
    figure = figure_of(amount)
    return figure if len(figure) + ("½" in figure) <= _LONGEST_FIGURE else ""


def _heeled(view: View, lying: Piece, toward: Point, shadow: float) -> list[Item]:
    (x, y), far, amount = lying.centre, max(dist(lying.centre, toward), 1), lying.stack.amount
    colours = pile_of(amount, view.chips)
    colours += colours[-1:] * (3 - len(colours))  # one chip alone could not be seen to lean
    lean = (toward[0] - x) / far, (toward[1] - y) / far
    return pile(colours, lying.centre, lying.size, _top_figure(amount), shadow, lean)


def _home_rank(view: View, stack: Stack) -> Rank | None:
    for other in view.pieces:
        if other.stack is stack and not other.marker_on and other.place:
            return other.place.spot.ranks[0]
    return None
