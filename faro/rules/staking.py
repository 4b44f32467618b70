"""Judging a punter's command between turns."""

from typing import assert_never

from msgspec.structs import replace

from faro.rules.calls import possible_orders
from faro.rules.commands import (
    Bet,
    Call,
    Move,
    Parlay,
    PunterCommand,
    SetMark,
    Take,
    Undo,
    Withdraw,
)
from faro.rules.events import Act, Staked
from faro.rules.limits import most_allowed
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.spots import Wager
from faro.rules.stacks import Mark, Stack
from faro.rules.table import Table

_MARK_ACTS: dict[Mark, tuple[Act, Act]] = {
    "coppered": ("uncopper", "copper"),
    "barred": ("unbar", "bar"),
    "halved": ("unhalve", "halve"),
}


def judge_stake(table: Table, command: PunterCommand) -> Staked | Refusal:
    match command:
        case Bet() as bet:
            if table.is_dead(bet.spot):
                return Refusal.DEAD_CARD
            return _put_down(
                table, "bet", bet.punter, bet.spot, bet.amount, bet.coppered, bet.place
            )
        case Call(punter, order, amount):
            if not table.takes_calls:
                return Refusal.NOT_LAST_TURN
            if order not in possible_orders(table.unseen_cards):
                return Refusal.IMPOSSIBLE_CALL
            return _put_down(table, "call", punter, order, amount)
        case Withdraw(punter, order):
            call = table.stack(punter, order)
            return Staked(punter, "withdraw", (call,)) if call else Refusal.NO_BET
        case Undo(punter):
            last = table.last_command(punter)
            if last is None:
                return Refusal.NOTHING_TO_UNDO
            return Staked(punter, "undo", last.after, last.before)
        case Take() | Move() | SetMark() | Parlay():
            stack = table.stack(command.punter, command.spot)
            return _change(table, stack, command) if stack else Refusal.NO_BET
        case _:
            assert_never(command)


def _change(
    table: Table, stack: Stack, command: Take | Move | SetMark | Parlay
) -> Staked | Refusal:
    match command:
        case Take(amount=amount):
            return _take(table, stack, stack.amount if amount is None else _positive(amount))
        case Move():
            return _move(table, stack, command)
        case SetMark(mark=mark, on=on):
            marked = replace(stack, **{mark: on})
            return Staked(stack.punter, _MARK_ACTS[mark][on], (stack,), (marked,))
        case Parlay():
            return _parlay(table, stack)
        case _:
            assert_never(command)


def _put_down(
    table: Table,
    act: Act,
    punter: str,
    spot: Wager,
    amount: Cents,
    coppered: bool = False,
    place: str = "",
) -> Staked | Refusal:
    if _positive(amount) > table.purses[punter]:
        return Refusal.SHORT_PURSE
    old = table.stack(punter, spot)
    if old:
        new = replace(old, amount=old.amount + amount, coppered=old.coppered or coppered, parlays=0)
    else:
        new = Stack(punter, spot, amount, table.next_serial, place, coppered)
    if new.amount < table.rules.minimum:
        return Refusal.UNDER_MINIMUM
    if new.amount > most_allowed(table, punter, spot):
        return Refusal.OVER_LIMIT
    return Staked(punter, act, (old,) if old else (), (new,))


def _take(table: Table, stack: Stack, amount: Cents) -> Staked | Refusal:
    left = stack.amount - amount
    if left < 0:
        return Refusal.SHORT_STACK
    if 0 < left < table.rules.minimum:
        return Refusal.UNDER_MINIMUM
    return Staked(stack.punter, "take", (stack,), (replace(stack, amount=left),) if left else ())


def _move(table: Table, stack: Stack, move: Move) -> Staked | Refusal:
    if move.to == stack.spot:
        return Refusal.SAME_SPOT
    if table.is_dead(move.to):
        return Refusal.DEAD_CARD
    there = table.stack(stack.punter, move.to)
    if there:
        new = replace(there, amount=there.amount + stack.amount, parlays=0)
    else:
        new = replace(stack, spot=move.to, place=move.place)
    most = most_allowed(table, stack.punter, move.to, parlayed=new.parlays > 0, leaving=stack.spot)
    if new.amount > most:
        return Refusal.OVER_LIMIT
    return Staked(stack.punter, "move", (stack, there) if there else (stack,), (new,))


def _parlay(table: Table, stack: Stack) -> Staked | Refusal:
    if not stack.paid:
        return Refusal.NOTHING_TO_PARLAY
    if table.rules.parlays is not None and stack.parlays >= table.rules.parlays:
        return Refusal.PARLAY_LIMIT
    new = replace(stack, amount=stack.amount + stack.paid, parlays=stack.parlays + 1, paid=0)
    if new.amount > most_allowed(table, stack.punter, stack.spot, parlayed=True):
        return Refusal.OVER_LIMIT
    if stack.paid > table.purses[stack.punter]:
        return Refusal.SHORT_PURSE
    return Staked(stack.punter, "parlay", (stack,), (new,))


def _positive(amount: Cents) -> Cents:
    if amount <= 0:
        raise ValueError(f"an amount must be positive, not {amount}")
    return amount
