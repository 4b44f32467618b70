"""The dealing box, the soda and loser piles, and every card on its way between them."""

from itertools import pairwise

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.motion import arc, eased, part, slid
from faro.gui.picture import Item, Sprite, Text, art, text
from faro.rules.cards import Card
from faro.rules.events import Shuffled, Turned
from faro.table.state.beats import Beat
from faro.table.state.layout import Layout
from faro.table.state.view import View

BACK = "back"
_LABEL = styles.PAINTED._replace(tracking=0.04)
_IN_SIGHT = 3  # cards deeper in a pile are hidden by these
_UNTIDINESS = (0, 2, -1.5, 1, -2.5, 1.5, -1)
_RAGGED_RIFFLE = (-1, -1, 1, 1, 1, -1, 1, -1, -1, -1, 1, 1, -1, 1)  # the side each card falls from


def card(name: Card, rect: Rect, shadow: float = 1, angle: float = 0) -> Sprite:
    return Sprite(art(f"cards/{name}"), rect, shadow, angle)


def box_and_piles(view: View, beat: Beat | None, progress: float) -> list[Item]:
    table, motion = view.table, beat.motion if beat else "none"
    soda_pile, loser_pile, box = card_places(view)
    showing = [*filter(None, [table.soda]), *(second for _, second in table.turns)]
    losers = [first for first, _ in table.turns]
    in_box = table.hock or (showing.pop() if showing else BACK)
    moving: list[Item] = []
    if table.phase == "opening":
        return [*_lid(view), *_shuffle(view, beat, progress)]
    if motion == "gather":
        return [*_lid(view), *_gathering([showing[-1], losers[-1], in_box], view, progress)]
    turn = beat.about if beat and isinstance(beat.about, Turned) else None
    if motion in ("clear", "hock") and in_box != BACK:
        angle = _angle(len(showing), bool(table.soda))
        moving = [_sliding(in_box, box, soda_pile, progress, angle)]
        in_box = getattr(beat and beat.about, "hock", None) or _under(view, turn)
    elif motion == "draw" and turn:
        showing += [in_box] if in_box != BACK else []
        moving = [_sliding(turn.first, box, loser_pile, progress, _angle(len(losers)))]
        in_box = turn.second if table.rules.soda or progress > 0.6 else BACK
    return [
        *_pile(showing, soda_pile, soda=bool(table.soda)),
        *_pile(losers, loser_pile, soda=False),
        card(in_box, box, 0),
        *_lid(view),
        *moving,
    ]


def pile_labels(view: View, box_is_changing: bool) -> list[Text]:
    """The box has none while it changes, or the loser would lie over the word "winner"."""
    table = view.table
    if table.phase == "opening":  # the pack lies where the losers will
        return []
    first, second = (
        ("loser", "winner") if table.rules.first_card == "loses" else ("winner", "loser")
    )
    in_box = "hock" if table.hock else "soda" if table.soda and not table.turns else second
    past = f"soda_and_{second}s" if table.rules.soda else f"{second}s"
    labels = [
        text(room, view.words(f"piles.{name}").upper(), _LABEL)
        for room, name in zip(label_rooms(view.layout), (past, first, in_box), strict=True)
    ]
    return labels[:2] if box_is_changing else labels


def label_rooms(layout: Layout) -> list[Rect]:
    """Under the soda pile, whose label is the longest, the loser pile and the box."""
    soda, loser, box = (layout.cloth.fixtures[n].bounds for n in ("soda-pile", "loser-pile", "box"))
    middles, y = [rect.centre[0] for rect in (soda, loser, box)], max(soda.bottom, box.bottom) + 16
    wide, narrow = (min(abs(one - other), 300) for one, other in pairwise(middles))
    widths = wide + 30, narrow - 18, narrow - 18
    return [Rect.around((x, y), width, 30) for x, width in zip(middles, widths, strict=True)]


def card_places(view: View) -> tuple[Rect, Rect, Rect]:
    """The soda pile, the loser pile and the inside of the box."""
    fixtures = view.layout.cloth.fixtures
    box = fixtures["box"].bounds
    inside = Rect.around(box.centre, box.w * 152 / 188, box.h * 212 / 240)
    return fixtures["soda-pile"].bounds, fixtures["loser-pile"].bounds, inside


def _lid(view: View) -> list[Item]:
    return [Sprite(art("box-lid"), view.layout.cloth.fixtures["box"].bounds)]


def _under(view: View, turn: Turned | None) -> Card:
    return turn.first if turn and view.table.rules.soda else BACK


def _angle(depth: int, soda: bool = False) -> float:
    """The soda lies crosswise, so that it stays in sight under the rest."""
    return 90 if soda and depth == 0 else _UNTIDINESS[depth % len(_UNTIDINESS)]


def _pile(cards: list[Card], rect: Rect, *, soda: bool) -> list[Item]:
    return [
        card(name, rect, angle=_angle(depth, soda))
        for depth, name in enumerate(cards)
        if depth >= len(cards) - _IN_SIGHT or (soda and depth == 0)
    ]


def _sliding(name: Card, start: Rect, end: Rect, progress: float, angle: float) -> Item:
    along = eased(progress)
    rect = Rect.around(slid(start, end, along).centre, end.w, end.h)
    # Few angles, since each is a picture to be made.
    return card(name, rect, 4, round(angle * along / 10) * 10)


def _pack(rect: Rect, thickness: int = 4) -> list[Item]:
    return [card(BACK, rect.moved(-n, -1.5 * n), 2 * (n == 0)) for n in range(thickness)]


def _gathering(tops: list[Card], view: View, progress: float) -> list[Item]:
    rects = card_places(view)
    if progress > 0.8:
        return _pack(rects[1])
    along = part(progress, 0, 0.7)
    return [_sliding(tops[at], rects[at], rects[1], along, 0) for at in (1, 0, 2)]


def _shuffle(view: View, beat: Beat | None, progress: float) -> list[Item]:
    _, pack, box = card_places(view)
    motion = beat.motion if beat else "none"
    if motion == "riffle":
        return _riffle(pack, progress)
    if motion == "cut":
        out = arc(progress) * pack.w * 0.56
        halves = [_pack(pack.moved(out, 4 * arc(progress)), 3), _pack(pack.moved(-out, -5), 3)]
        return [*halves[progress > 0.5], *halves[progress <= 0.5]]
    if motion == "box" and beat and isinstance(beat.about, Shuffled):
        rect = Rect.around(slid(pack, box, eased(progress)).centre, pack.w, pack.h)
        if not beat.about.soda:
            return _pack(rect)
        edge_on = max(0.1, round(abs(1 - 2 * part(progress, 0.1, 0.8)) * 6) / 6)
        face = beat.about.soda if progress > 0.45 else BACK
        return [card(face, Rect.around(rect.centre, rect.w * edge_on, rect.h), 4)]
    return _pack(pack)


def _riffle(pack: Rect, progress: float) -> list[Item]:
    """The halves are drawn apart, and their cards fall together."""
    apart = eased(part(progress, 0, 0.2))
    items: list[Item] = []
    for depth, side in enumerate(_RAGGED_RIFFLE):
        falls = 0.24 + 0.5 * depth / len(_RAGGED_RIFFLE)
        out = apart * (1 - 0.7 * eased(part(progress, falls, falls + 0.12)))
        out *= 1 - eased(part(progress, 0.86, 1))
        rect = pack.moved(side * out * pack.w * 0.6 - depth * 0.2, -depth * 0.35)
        tilt = round(out * 3) * (side * 3 + _angle(depth))
        items.append(card(BACK, rect, 2 if depth < 3 else 0, tilt))
    return items
