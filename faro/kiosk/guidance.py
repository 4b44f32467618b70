"""What guides a newcomer at the table: the instruction, the pointing hand and the painted words."""

from collections.abc import Sequence
from math import cos, radians, sin

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.gui.geometry import enclosing, overlap
from faro.gui.picture import Item, Run, Sprite, Style, Text, art, text
from faro.rules.house import HouseRules
from faro.rules.money import Cents, dollars
from faro.table.paint.pointer_hint import LEVEL_HAND
from faro.table.paint.rail import titled_figure
from faro.table.state.calling import guess_columns
from faro.table.state.layout import Layout
from faro.table.state.view import View

DRAWN_BACK = 22  # the farthest, as it beckons
_TILT = 32
_TOLD = Style("bold", 35, "ink", 24)
_ASKED = Style("display", 50, "accent", 28)
_WON = Style("display", 62, "gain", 28)
_NOT_WON = _ASKED._replace(colour="ink")
_USUAL_CARD = 680  # on a wider one the type is larger
_MOTTO = Style("display", 34, "gilt", 20, 0.08)
_NOTE = Style("italic", 36, "gilt", 24)
_WIDEST_MOTTO = 840


def instruction(view: View, told: str, asked: str) -> Item:
    return _on_dealers_card(view, (told, _TOLD), (asked, _ASKED))


def headline(view: View, cards: str, result: str, gain: Cents) -> Item:
    """A turn's result, in the place and the type of an instruction."""
    return _on_dealers_card(view, (cards, _TOLD), (result, _WON if gain > 0 else _NOT_WON))


def _on_dealers_card(view: View, *said: tuple[str, Style]) -> Item:
    card = view.layout.cloth.fixtures["speech"].bounds
    larger = min(max(card.w / _USUAL_CARD, 1), 1.2)
    runs = tuple(Run(words, style._replace(size=style.size * larger)) for words, style in said)
    return Text(card.grown(-26, -18), runs)


def pointing_at(
    target: Rect,
    board: Rect,
    drawn_back: float,
    spared: Sequence[Rect] = (),
    buttons: Sequence[Rect] = (),
) -> Item:
    """Off the board it comes from the side that hides least of `spared`, and then of `buttons`."""
    if board.holds(target.centre):
        if target.centre[0] < LEVEL_HAND.width:  # from the left it would be off the screen
            return _drawn_back(target.at(0.7, 0.64), 180 + _TILT, drawn_back)
        if target.y > board.at(0, 0.4)[1]:
            return _drawn_back(target.at(0.3, 0.5), _TILT, drawn_back)
        return _drawn_back(target.at(0.3, 0.64), -_TILT, drawn_back)
    level, from_above = (target.at(0.1, 0.4), 0), (target.at(0.3, 0.16), _TILT)
    poses = [from_above, level] if target.y > board.bottom else [level, from_above]
    poses += [(target.at(0.14, 0.8), -60), (target.at(0.9, 0.4), 180)]
    kept = [[r for r in rects if not r.holds(target.centre)] for rects in (spared, buttons)]

    def hidden(pose: tuple[Point, float]) -> list[float]:
        parts = [part for by in (0, DRAWN_BACK) for part in parts_of(_drawn_back(*pose, by))]
        return [sum(overlap(part, rect) for part in parts for rect in rects) for rects in kept]

    return _drawn_back(*min(poses, key=hidden), drawn_back)


def _drawn_back(tip: Point, tilt: float, by: float) -> Sprite:
    back = tip[0] - by * cos(radians(tilt)), tip[1] - by * sin(radians(tilt))
    return LEVEL_HAND.at(back, tilt, flip_y=tilt > 90)


def parts_of(hand: Sprite) -> list[Rect]:
    """The cuff and the fist. The finger hides little."""
    dx, dy, side = cos(radians(hand.angle)), sin(radians(hand.angle)), hand.rect.h * 0.74
    middle = Rect.around(hand.rect.centre, side, side)
    return [middle.moved(along * dx, along * dy) for along in (-0.8 * side, 0.1 * side)]


def worth_reading(view: View) -> list[Rect]:
    """What the pointing hand should keep off as it points at the rail."""
    layout = view.layout
    panels = [place.zone.bounds for place in layout.cloth.places if place.kind == "panel"]
    guess = [guess_columns(layout.board)[2]] if view.calling.is_open else []
    figures = [layout.cloth.fixtures["purse"].bounds, _beside_purse(layout)]
    needed = (layout.control(name) for name in (*view.chips, "language"))
    beyond = [layout.screen.moved(side * layout.screen.w, 0) for side in (-1, 1)]
    return [*panels, *guess, *figures, *(zone.bounds for zone in needed if zone), *beyond * 9]


def turns_left(view: View) -> list[Item]:
    rect = view.layout.fixture("clock")
    left = view.table.rules.turns - len(view.table.turns)
    return [_figure(rect, view.words("visit.turns_left"), str(left))] if rect else []


def on_the_table(view: View) -> Item:
    """A lost stake left the purse when it was bet, so this is the figure that falls."""
    staked = dollars(view.table.staked(view.player))
    return _figure(_beside_purse(view.layout), view.words("visit.staked"), staked)


def _beside_purse(layout: Layout) -> Rect:
    purse = layout.cloth.fixtures["purse"].bounds
    return purse.moved(purse.w, 0)


def _figure(rect: Rect, title: str, figure: str) -> Item:
    return titled_figure(rect.grown(-8, 0), title.replace(" ", "\N{NO-BREAK SPACE}"), figure)


def the_rule(words: Words, rules: HouseRules) -> str:
    return words("visit.motto" if rules.first_card == "loses" else "visit.motto_first_wins")


def motto(view: View) -> list[Item]:
    """The one rule of the game, painted where the panels will lie."""
    room = _room_of_panels(view.layout)
    return [painted(room, the_rule(view.words, view.table.rules))] if room else []


def painted(room: Rect, words: str) -> Item:
    if room.w < _WIDEST_MOTTO:
        return text(room, words.upper().replace(", ", ",\n"), _MOTTO)
    return text(room, words.upper().replace(" ", "\N{NO-BREAK SPACE}"), _MOTTO)


def dark_cards(view: View, room: Rect | None = None) -> list[Item]:
    """Why some cards are dimmed, if any are. It takes the motto's place."""
    table, room = view.table, room or _room_of_panels(view.layout)
    if not (room and table.is_open) or all(table.unseen[rank] for rank in view.layout.cards):
        return []
    return [text(room, view.words("visit.dark_cards"), _NOTE)]


def _room_of_panels(layout: Layout) -> Rect | None:
    panels = [place.zone.bounds for place in layout.cloth.places if place.kind == "panel"]
    if not panels:
        return None
    room = enclosing(panels)
    return Rect.around(room.centre, min(room.w, _WIDEST_MOTTO), room.h)


def invitation(words: Words, rect: Rect) -> list[Item]:
    """A red sign between two pointing hands."""
    length = min(rect.h * 1.2, rect.w / 8)
    ends = [rect.x + length * 0.5 + 30, rect.right - length * 0.5 - 30]
    room = rect.grown(-length - 36, -10)
    return [
        Sprite(art("button-red"), rect, 3, plate=True),
        *(
            Sprite(
                LEVEL_HAND.art,
                Rect.around((x, rect.centre[1]), length, length / 2),
                2,
                flip_x=bool(at),
            )
            for at, x in enumerate(ends)
        ),
        text(room, words("attract.invitation"), Style("display", 56, "light", 24)),
    ]
