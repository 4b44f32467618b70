"""Repeat: putting back the stacks that the last turn or deal took off."""

from faro.rules.commands import Bet, PunterCommand, SetMark
from faro.rules.decide import decide
from faro.rules.evolve import evolve_all
from faro.rules.refusals import Refusal
from faro.rules.spots import Spot
from faro.rules.stacks import Stack
from faro.rules.table import Table


def taken_off(before: Table, after: Table, player: str) -> list[Stack]:
    """The player's stacks that a turn made smaller or sent home, as they were."""
    return [
        stack
        for stack in before.stacks_of(player)
        if not (now := after.stack(player, stack.spot)) or now.amount < stack.amount
    ]


def putting_back(table: Table, stacks: list[Stack]) -> list[PunterCommand]:
    """The commands that the rules allow, of those that would restore the stacks."""
    allowed: list[PunterCommand] = []
    for stack in stacks:
        for command in _restoring(table, stack):
            events = decide(table, command)
            if isinstance(events, Refusal):
                break
            table = evolve_all(table, events)
            allowed.append(command)
    return allowed


def _restoring(table: Table, stack: Stack) -> list[PunterCommand]:
    now = table.stack(stack.punter, stack.spot)
    short = stack.amount - (now.amount if now else 0)
    if short <= 0 or not isinstance(stack.spot, Spot):
        return []
    bet = Bet(stack.punter, stack.spot, short, stack.coppered and not now, stack.place)
    halve = [SetMark(stack.punter, stack.spot, "halved")] if stack.halved and not now else []
    return [bet, *halve]
