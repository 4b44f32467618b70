"""Finding the gesture that does what a step asks, by asking the table what each would do."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.game.lesson import LessonGame
from faro.game.script import DealTurns
from faro.rules.calls import order_of
from faro.rules.commands import Bet, Call, Move, PunterCommand
from faro.table.paint.pointer_hint import rect_named
from faro.table.state.drops import drop_at
from faro.table.state.held import Held, Lifted, from_rail
from faro.table.state.seat import Seat
from faro.table.state.stack_choices import choices_for
from faro.table.state.view import View


class Gesture(NamedTuple):
    """A drag of `held` from `start` to `end`, or with nothing held a tap on `end`."""

    end: Rect
    start: Rect | None = None
    held: Held | None = None
    choice: str = ""  # what to pick from the stack's menu, which the tap opens
    touches: bool = True  # False when the hand only points something out


def gesture_for(seat: Seat, offered: Collection[str], game: LessonGame) -> Gesture | None:
    step, view = game.step, seat.view
    if step is None or step.action is None:
        return None
    if isinstance(step.action, DealTurns):
        return Gesture(rect) if (rect := rect_named(view, "deal")) else None
    command = step.action
    if isinstance(command, Call) and not view.calling.is_open:
        return None
    if isinstance(command, Call) and command.amount == seat.call_stake:
        return _next_card(view, command)
    for held, start in _within_reach(view, command):
        for end in _ends(view, command):
            commands = drop_at(view, held, end.centre).commands
            if len(commands) == 1 and game.asks_for(commands[0]):
                return Gesture(end, start, held)
    return _from_menu(seat, offered, game, command)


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


def _from_menu(
    seat: Seat, offered: Collection[str], game: LessonGame, command: PunterCommand
) -> Gesture | None:
    view = seat.view
    for piece in view.own_pieces:
        for choice in choices_for(view, piece, offered):
            if isinstance(choice.does, PunterCommand):
                if game.asks_for(choice.does):
                    return Gesture(piece.bounds, choice=choice.name)
                continue
            for end in _ends(view, command):
                if any(map(game.asks_for, drop_at(view, choice.does, end.centre).commands)):
                    chosen = seat.hand.chosen == choice.does
                    return Gesture(end) if chosen else Gesture(piece.bounds, choice=choice.name)
    return None


def _within_reach(view: View, command: PunterCommand) -> Iterator[tuple[Held, Rect]]:
    for name, zone in view.layout.cloth.controls.items():
        if (name in view.chips) == isinstance(command, Bet | Call) and (
            held := from_rail(view, name)
        ):
            yield held, zone.bounds
    for piece in view.own_pieces:
        if not piece.marker_on:
            yield Lifted(piece.stack.spot), piece.bounds


def _ends(view: View, command: PunterCommand) -> list[Rect]:
    layout = view.layout
    if isinstance(command, Call):
        return list(view.calling.slots(layout.board).values())
    goal = command.to if isinstance(command, Move) else getattr(command, "spot", None)
    ends = [place.zone.bounds for place in layout.places if place.spot == goal]
    ends += [layout.cards[rank].zone.bounds for rank in (goal.ranks if goal else ())]
    return [
        *ends,
        *(piece.bounds for piece in view.own_pieces),
        layout.cloth.fixtures["purse"].bounds,
    ]
