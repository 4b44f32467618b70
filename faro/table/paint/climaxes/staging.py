"""The lamp narrows on the board, and a staged moment is painted in its light."""

from collections.abc import Callable

from faro.content.cloth import Rect
from faro.gui.motion import part
from faro.gui.picture import Item, Shape, Sprite, Stroke, Veil, art, sprite_of
from faro.gui.scaling import Scaling
from faro.rules.events import Turned
from faro.table.paint.cards import BACK
from faro.table.paint.climaxes import last_turn, naming, ruin, wins
from faro.table.paint.climaxes.props import ROOM, Moment, prop
from faro.table.state.climax import Climax, Kind
from faro.table.state.layout import Layout
from faro.table.state.playback import Playback
from faro.table.state.view import View

_PAINTERS: dict[Kind, Callable[[Moment], list[Item]]] = {
    "last_turn": last_turn.suspense,
    "called": last_turn.called,
    "miscalled": last_turn.miscalled,
    "parlay": wins.parlay,
    "big_win": wins.big_win,
    "bank_broken": ruin.box_turned_over,
    "own_bank_broken": ruin.box_turned_over,
    "broke": ruin.broke,
    "unmasked": naming.laid_open,
    "square": naming.laid_open,
    "wrong_call": naming.wrong_call,
    "shown_door": ruin.shown_door,
}
_DUSK = 0.42
_FADE = 0.18
_HIDDEN_WITHIN = 30  # of the board's edge, from which a thing might stick out
_STEPS = 3  # of a change in the light, each of which redraws the whole window
_STILL = 7.5  # an age at which all has come to rest, and no heart beats


def staged(
    table: list[Item], view: View, climax: Climax, playback: Playback, hands: str
) -> list[Item]:
    """The table's picture with the moment over it. The dealer, his words and the purse stay lit."""
    board, age = view.layout.board, climax.age if playback.moves else _STILL
    moment = Moment(view, climax, age, hands, _drawn(view, playback))
    # A call's outcome goes on from its suspense, in the same light.
    coming = 1 if climax.kind in ("called", "miscalled") else _stepped(part(age, 0, _FADE))
    going = _stepped(min(1, (climax.seconds - climax.age) / _FADE)) if playback.moves else 1
    scale = min(board.w / ROOM.w, board.h / ROOM.h)
    room = Rect.around(board.centre, ROOM.w * scale, ROOM.h * scale)
    scene = [
        *_lamplight(view.layout, moment),
        *Scaling(scale, room.x, room.y).items(_PAINTERS[climax.kind](moment)),
    ]
    there = min(coming, going)
    lit, dim = _parted(table, _lit(view.layout))
    if there < 1:
        scene = [_faded(item, there) for item in scene]
    else:  # what the bare cloth hides need not be drawn
        dim = _parted(dim, [board.grown(-_HIDDEN_WITHIN)])[1]
    return [*dim, Veil(1 - (1 - _DUSK) * there), *scene, *lit]


def _lamplight(layout: Layout, moment: Moment) -> list[Item]:
    """Bare cloth in a pool of light, which narrows, and bursts out again at a gain."""
    board, picture, climax = layout.board, layout.cloth.fixtures["board"].picture, moment.climax
    items: list[Item] = [
        Shape("box", board.grown(-4), "cloth"),
        sprite_of(picture)._replace(shadow=0) if picture else Sprite(art("layout"), board),
        prop("pool", board),
    ]
    if climax.count.chips and moment.since_blow > 0:
        burst = _stepped(part(moment.since_blow, 0, _FADE))
        return [*items, prop("rays", board)._replace(opacity=burst)]
    narrowed = 1 if climax.kind in ("called", "miscalled") else part(moment.age, 0.1, 0.7)
    return [*items, prop("narrow", board)._replace(opacity=_stepped(narrowed, 6))]


def _drawn(view: View, playback: Playback) -> list[tuple[str, float]]:
    """No card is turned up here before the box shows it."""
    beat, turn = playback.beat, view.shown.turn
    if beat and isinstance(beat.about, Turned) and beat.about is not turn:
        up = part(playback.progress, 0.2, 0.56)
        first, second = {"clear": (up, 0.0), "draw": (1.0, up)}.get(beat.motion, (0.0, 0.0))
        if playback.moves:
            return [(beat.about.first, first), (beat.about.second, second)]
    elif turn:
        return [(turn.first, 1), (turn.second, 1)]
    return [(BACK, 0), (BACK, 0)]


def _lit(layout: Layout) -> list[Rect]:
    """The dealer's name hangs under his portrait."""
    margins = ("dealer", 30), ("speech", 0), ("purse", 0)
    return [rect.grown(2, m) for name, m in margins if (rect := layout.fixture(name))]


def _parted(items: list[Item], rooms: list[Rect]) -> tuple[list[Item], list[Item]]:
    """Those whose middles lie in the rooms, and the rest."""
    edges = [(room.x, room.y, room.right, room.bottom) for room in rooms]
    within: list[Item] = []
    rest: list[Item] = []
    for item in items:
        if isinstance(item, Veil | Stroke):
            rest.append(item)
            continue
        x, y, w, h = item.rect
        x, y = x + w / 2, y + h / 2
        inside = [1 for left, top, right, low in edges if left <= x <= right and top <= y <= low]
        (within if inside else rest).append(item)
    return within, rest


def _faded(item: Item, by: float) -> Item:
    return item if isinstance(item, Veil) else item._replace(opacity=item.opacity * by)


def _stepped(share: float, steps: int = _STEPS) -> float:
    return round(share * steps) / steps
