"""The first of the two rule functions: a command becomes events or a refusal."""

from typing import assert_never

from faro.rules.commands import (
    Bet,
    Call,
    Command,
    Gather,
    Leave,
    Move,
    Parlay,
    RaiseLimit,
    SetMark,
    Shuffle,
    Sit,
    Take,
    Turn,
    Undo,
    Withdraw,
)
from faro.rules.events import Event, Gathered, Left, Raised, Returned, Seated, Shuffled, Staked
from faro.rules.limits import running_limit_at
from faro.rules.refusals import Refusal
from faro.rules.settle import settle_turn
from faro.rules.staking import judge_stake
from faro.rules.table import Phase, Table


def decide(table: Table, command: Command) -> list[Event] | Refusal:
    """A dealer's command out of its order is the caller's fault, and raises `ValueError`."""
    if type(command) is Turn:  # the commonest by far, and quicker so than by `match`
        if table.phase == "dealing":
            return settle_turn(table, command.first, command.second)
        if table.is_open:
            _expect(table, "dealing")
        return Refusal.DEAL_OVER
    match command:
        case Bet() | Take() | Move() | SetMark() | Parlay() | Call() | Withdraw() | Undo():
            if not table.is_open:
                return Refusal.DEAL_OVER
            staked = judge_stake(table, command)
            return [staked] if isinstance(staked, Staked) else staked
        case Shuffle(top):
            _expect(table, "opening")
            return [Shuffled(top if table.rules.soda else None)]
        case Gather():
            if table.phase == "broken":
                return Refusal.DEAL_OVER
            _expect(table, "over")
            return [Gathered()]
        case Sit(punter, purse):
            if punter in table.purses:
                raise ValueError(f"{punter} is already seated")
            return [Seated(punter, purse)]
        case Leave(punter):
            home = [Returned(punter, s.spot, s.amount, "leaving") for s in table.stacks_of(punter)]
            return [*home, Left(punter)]
        case RaiseLimit(punter, limit):
            rules = table.rules
            if limit <= rules.limit:
                raise ValueError(f"the limit is {rules.limit} already")
            return [Raised(punter, limit, running_limit_at(rules, limit))]
        case _:
            assert_never(command)


def refusal_of(table: Table, command: Command) -> Refusal | None:
    """Why the command would be refused, for those who look before they leap."""
    result = decide(table, command)
    return result if isinstance(result, Refusal) else None


def _expect(table: Table, phase: Phase) -> None:
    if table.phase != phase:
        raise ValueError(f"the table is {table.phase}, not {phase}")
