"""Finding the gesture that does what a step asks, by asking the table what each would do."""

from collections.abc import Iterator
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.game.lesson import LessonGame
from faro.game.script import DealTurns
from faro.rules.calls import order_of
from faro.rules.commands import Bet, Call, Move, PunterCommand
from faro.stage.explain.subjects import wires
from faro.stage.table.drops import drop_at
from faro.stage.table.held import Held, Lifted, from_rail
from faro.stage.table.pieces import Piece
from faro.stage.table.scene import TableScene
from faro.stage.table.stack_menu import choices_for
from faro.stage.table.view import View


class Gesture(NamedTuple):
    """A drag of `held` from `start` to `end`, or with nothing held a tap on `end`."""

    end: Rect
    start: Rect | None = None
    held: Held | None = None
    choice: str = ""  # what to pick from the stack's menu, which the tap opens
    touches: bool = True  # False when the hand only points something out


def gesture_for(scene: TableScene, game: LessonGame) -> Gesture | None:
    step, view = game.step, scene.view
    if step is None:
        return None
    if step.action is None or isinstance(step.action, DealTurns):
        rect = named_rect(view, "deal" if step.action else step.show)
        return Gesture(rect, touches=bool(step.action)) if rect else None
    command = step.action
    if isinstance(command, Call) and not view.calling.is_open:
        return None
    if isinstance(command, Call) and command.amount == scene.betting.call_stake:
        return _next_card(view, command)
    for held, start in _within_reach(view, command):
        for end in _ends(view, command):
            commands = drop_at(view, held, end.centre).commands
            if len(commands) == 1 and game.asks_for(commands[0]):
                return Gesture(end, start, held)
    return _from_menu(scene, game, command)


def named_rect(view: View, name: str) -> Rect | None:
    cloth = view.layout.cloth
    zones = {place.name: place.zone for place in cloth.places} | cloth.fixtures | cloth.controls
    if name in zones:
        return zones[name].bounds
    return next((wire.rect for wire in wires(view) if wire.name == name), None)


def _next_card(view: View, call: Call) -> Gesture | None:
    """After a wrong first card, the way on is to tap that card again."""
    calling = view.calling
    rects = calling.card_rects(view.layout.board)
    pairs = [
        (first, second)
        for first in rects
        for second in rects
        if first != second and order_of(first, second, calling.cards) == call.order
    ]
    if calling.first:
        return Gesture(rects[dict(pairs).get(calling.first, calling.first)])
    return Gesture(rects[pairs[0][0]]) if pairs else None


def _from_menu(scene: TableScene, game: LessonGame, command: PunterCommand) -> Gesture | None:
    view = scene.view
    for piece in view.own_pieces:
        for choice in choices_for(view, piece, scene.is_offered):
            if isinstance(choice.does, PunterCommand):
                if game.asks_for(choice.does):
                    return Gesture(_bounds(piece), choice=choice.name)
                continue
            for end in _ends(view, command):
                if any(map(game.asks_for, drop_at(view, choice.does, end.centre).commands)):
                    chosen = scene.hand.chosen == choice.does
                    return Gesture(end) if chosen else Gesture(_bounds(piece), choice=choice.name)
    return None


def _within_reach(view: View, command: PunterCommand) -> Iterator[tuple[Held, Rect]]:
    for name, zone in view.layout.cloth.controls.items():
        if (name in view.chips) == isinstance(command, Bet | Call) and (
            held := from_rail(view, name)
        ):
            yield held, zone.bounds
    for piece in view.own_pieces:
        if not piece.marker_on:
            yield Lifted(piece.stack.spot), _bounds(piece)


def _ends(view: View, command: PunterCommand) -> list[Rect]:
    layout = view.layout
    if isinstance(command, Call):
        return list(view.calling.slots(layout.board).values())
    goal = command.to if isinstance(command, Move) else getattr(command, "spot", None)
    ends = [place.zone.bounds for place in layout.places if place.spot == goal]
    ends += [layout.cards[rank].zone.bounds for rank in (goal.ranks if goal else ())]
    return [*ends, *map(_bounds, view.own_pieces), layout.cloth.fixtures["purse"].bounds]


def _bounds(piece: Piece) -> Rect:
    return Rect.around(piece.centre, piece.size, piece.size)
