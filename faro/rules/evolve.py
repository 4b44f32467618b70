"""The second of the two rule functions: an event gives the next table, and is never judged."""

from collections.abc import Iterable
from operator import attrgetter
from typing import assert_never

from msgspec.structs import replace

from faro.rules.events import (
    Closed,
    Event,
    Gathered,
    Left,
    Raised,
    Returned,
    Seated,
    Settled,
    Shuffled,
    Staked,
    Turned,
)
from faro.rules.money import Cents
from faro.rules.stacks import Stack
from faro.rules.table import Table, after_showing


def evolve(table: Table, event: Event) -> Table:
    match event:
        case Turned():
            return _turned(table, event)
        case Staked():
            return _staked(table, event)
        case Settled():
            return _settled(table, event)
        case Returned(punter, spot, amount):
            home = table.stack(punter, spot)
            stacks = tuple(stack for stack in table.stacks if stack is not home)
            return replace(table, stacks=stacks, purses=_credit(table, punter, amount))
        case Shuffled(soda):
            unseen = after_showing(table.unseen, soda)
            return replace(table, phase="dealing", soda=soda, unseen=unseen)
        case Closed(hock, broken):
            unseen = after_showing(table.unseen, hock)
            return replace(table, phase="broken" if broken else "over", hock=hock, unseen=unseen)
        case Gathered():
            return Table(table.rules, table.bank, table.purses, deal=table.deal + 1)
        case Seated(punter, purse):
            return replace(table, purses={**table.purses, punter: purse})
        case Left(punter):
            purses = {name: purse for name, purse in table.purses.items() if name != punter}
            undoable = tuple(past for past in table.undoable if past.punter != punter)
            return replace(table, purses=purses, undoable=undoable)
        case Raised(_, limit, running_limit):
            rules = replace(table.rules, limit=limit, running_limit=running_limit)
            return replace(table, rules=rules)
        case _:
            assert_never(event)


def evolve_all(table: Table, events: Iterable[Event]) -> Table:
    for event in events:
        table = evolve(table, event)
    return table


def _turned(table: Table, event: Turned) -> Table:
    bars_stay = table.rules.bar == "until_lifted"
    return replace(
        table,
        stacks=tuple(
            replace(stack, paid=0, barred=stack.barred and bars_stay)
            if stack.paid or stack.barred
            else stack
            for stack in table.stacks
        ),
        turns=(*table.turns, (event.first, event.second)),
        unseen=after_showing(table.unseen, event.first, event.second),
        undoable=(),
    )


def _staked(table: Table, event: Staked) -> Table:
    lifted = {stack.serial for stack in event.before}
    kept = [stack for stack in table.stacks if stack.serial not in lifted]
    if event.act == "undo":
        undone = table.last_command(event.punter)
        undoable = tuple(past for past in table.undoable if past is not undone)
    else:
        undoable = (*table.undoable, event)
    return replace(
        table,
        stacks=tuple(sorted((*kept, *event.after), key=attrgetter("serial"))),
        purses=_credit(table, event.punter, -event.put_down),
        next_serial=max([table.next_serial, *(stack.serial + 1 for stack in event.after)]),
        undoable=undoable,
    )


def _settled(table: Table, event: Settled) -> Table:
    settled = table.stack(event.punter, event.spot)
    if settled is None:
        raise ValueError(f"{event.punter} has no stack on {event.spot}")
    purses = table.purses
    left: Stack
    if event.gain > 0:
        purses = _credit(table, event.punter, event.gain)
        left = replace(settled, paid=event.gain)
    else:
        left = replace(settled, amount=settled.amount + event.gain)
    stacks = (left if stack is settled else stack for stack in table.stacks)
    return replace(
        table,
        stacks=tuple(stack for stack in stacks if stack.amount),
        purses=purses,
        bank=table.bank - event.gain,
    )


def _credit(table: Table, punter: str, amount: Cents) -> dict[str, Cents]:
    return {**table.purses, punter: table.purses[punter] + amount}
