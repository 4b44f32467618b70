"""Everything on the table just now that can be asked about, and which of it lies at a point."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from faro.content.cloth import Place, Point, Rect
from faro.game.record import SEATS
from faro.gui.controls import Control, leaves
from faro.rules.cards import different_ranks, is_split
from faro.rules.events import Settled
from faro.rules.stacks import TOKENS
from faro.table.paint.keeper import wires
from faro.table.state.pieces import Piece
from faro.table.state.setup import Feature
from faro.table.state.table_state import TableState
from faro.table.state.view import View

_BACKGROUND = ("slip", "board", "rail")


class Subject(NamedTuple):
    name: str  # tells it from every other
    topic: str  # its messages are under `explain`
    rect: Rect
    place: Place | None = None


def subjects_of(table: TableState, controls: list[Control]) -> list[Subject]:
    """From the top of the table down, so the first that lies under a point is the one meant."""
    view = table.view
    found = [
        *_controls(view, controls, table.setup.topics),
        *(
            subject
            for piece in reversed(view.pieces_in_sight)
            for subject in _on_stack(view, piece)
        ),
        *(_call_board(view) if view.calling.is_open else _places(view)),
        *(Subject(name, "beads", wire) for name, wire in wires(view).items() if not table.tab_out),
        *_rails(table),
        *_fixtures(table),
    ]
    instead = table.setup.topics
    found = [s._replace(topic=instead.get(s.name, s.topic)) for s in found]
    return [subject for subject in found if view.words.has(f"explain.{subject.topic}.text")]


def subject_at(view: View, subjects: list[Subject], point: Point) -> Subject | None:
    """Places overlap, and a touch means the one that a chip would."""
    place = view.layout.place_at(point)
    return next(
        (s for s in subjects if (s.place is place if s.place else s.rect.holds(point))), None
    )


def _controls(view: View, controls: list[Control], topics: Collection[str]) -> Iterator[Subject]:
    for control in leaves(controls):
        name, zone = control.name, view.layout.control(control.name)
        if control.look != "bare" or name == "tab" or name in topics:
            yield Subject(
                name, "call" if name == "calling" else name.replace("-", "_"), control.rect
            )
        elif zone and name in view.chips:
            yield Subject(name, "chip", zone.bounds)
        elif zone:  # a token, with the label under it
            tall = max(zone.bounds.h, 72)
            rect = Rect.around(zone.bounds.centre, zone.bounds.w + 12, tall)
            yield Subject(name, name, rect._replace(h=tall + 40))


def _on_stack(view: View, piece: Piece) -> Iterator[Subject]:
    stack = piece.stack
    name = f"stack {stack.punter} {stack.spot} {piece.marker_on or ''}".strip()
    for mark, rect in piece.tokens.items():
        yield Subject(f"{name} {mark}", TOKENS[mark], rect.grown(-rect.w * 0.08))
    own = stack.punter == view.player
    topics = {
        "marker": piece.marker_on,
        "heel": piece.lean,
        "others_stack": not own,
        "call": not piece.place,
        "parlay": stack.paid or stack.parlays,
    }
    topic = next((topic for topic, applies in topics.items() if applies), "stack")
    yield Subject(name, topic, piece.bounds)


def _places(view: View) -> Iterator[Subject]:
    table = view.table
    for place in view.layout.places:
        topic: str = place.kind
        if place.kind == "panel":
            topic = place.spot.name.replace("-", "_")
        elif place.kind == "card" and table.is_open:
            topic = {0: "dead", 1: "case"}.get(table.unseen[place.spot.ranks[0]], "card")
        elif place.kind == "corner" and place.heel:
            topic = "inner_corner"
        elif place.spot.name == "6-7-8":
            topic = "pot"
        yield Subject(place.name, topic, place.zone.bounds, place)


def _call_board(view: View) -> Iterator[Subject]:
    calling, board = view.calling, view.layout.board
    for card, rect in calling.card_rects(board).items():
        yield Subject(f"card {card}", "last_three", rect)
    for order, rect in calling.slots(board).items():
        yield Subject(f"call {order}", "order", rect)
    ranks = different_ranks(calling.cards)
    yield Subject("call board", ("alike", "cat_hop", "call")[ranks - 1], board)


def _rails(table: TableState) -> Iterator[Subject]:
    for player, rail in table.view.rails.items():
        if table.has(Feature.COPPER) and player in table.shown.table.purses:
            yield Subject(f"{player} copper", "copper", rail.part("copper"))
        yield Subject(player, "own_rail", rail.bounds)


def _fixtures(table: TableState) -> Iterator[Subject]:
    view = table.view
    fixtures, topics = view.layout.cloth.fixtures, _fixture_topics(view)
    absent = {f"seat-{at + 1}" for at in range(SEATS)} - {
        f"seat-{at + 1}" for at, punter in enumerate(view.shown.seats) if punter
    }
    # These two are there only if a host has something to say of them, or the player a purse.
    absent |= {"clock", "purse"} - table.setup.topics.keys()
    if table.has(Feature.PURSE) and view.player in view.table.purses:
        absent.discard("purse")
    for name in sorted(
        fixtures, key=lambda name: _BACKGROUND.index(name) if name in _BACKGROUND else -1
    ):
        if name not in absent:
            rect = fixtures[name].bounds
            if name in ("dealer", "box", "soda-pile", "loser-pile"):  # with the name under it
                rect = rect._replace(h=rect.h + (30 if name == "box" else 46))
                rect = rect.grown(rect.w * (0.25 if name == "soda-pile" else 0.1), 0)
            topic = "seat" if name.startswith("seat") else name.replace("-", "_")
            yield Subject(name, topics.get(name, topic), rect)


def _fixture_topics(view: View) -> dict[str, str]:
    """The cards' places change their meaning with the house, and as the deal goes on."""
    table, turn = view.table, view.shown.turn
    laid, left = ("loser", "winner") if table.rules.first_card == "loses" else ("winner", "loser")
    topics = {
        "loser-pile": f"{laid}_pile",
        "soda-pile": "soda_pile" if table.rules.soda else "spent_pile",
        "box": f"{left}_box" if table.turns else "soda" if table.soda else "box",
    }
    if table.hock:
        topics["box"] = "hockelty" if table.rules.hock == "bank" else "hock"
    if turn and is_split(turn.first, turn.second):
        topics["speech"] = "split"
    elif any(
        isinstance(event, Settled) and (event.punter, event.outcome) == (view.player, "stand_off")
        for event in view.shown.act
    ):
        topics["speech"] = "stand_off"
    return topics
