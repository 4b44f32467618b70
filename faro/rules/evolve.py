"""The second of the two rule functions: an event gives the next table, and is never judged."""

from bisect import insort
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

_SERIAL = attrgetter("serial")


def evolve(table: Table, event: Event) -> Table:
    # Nine events in ten are these, and `match` takes several times as long to tell a struct.
    if type(event) is Turned:
        return _turned(table, event)
    if type(event) is Staked:
        return _staked(table, event)
    if type(event) is Settled:
        return _settled(table, event)
    match event:
        case Returned():
            home = table.stack(event.punter, event.spot)
            stacks = _swapped(table.stacks, home, None) if home else table.stacks
            return replace(table, stacks=stacks, purses=_credit(table, event.punter, event.amount))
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
    stacks = table.stacks
    for stack in stacks:
        if stack.paid or stack.barred:
            barred = stack.barred and table.rules.bar == "until_lifted"
            stacks = _swapped(stacks, stack, replace(stack, paid=0, barred=barred))
    return replace(
        table,
        stacks=stacks,
        turns=(*table.turns, (event.first, event.second)),
        unseen=after_showing(table.unseen, event.first, event.second),
        undoable=(),
    )


def _staked(table: Table, event: Staked) -> Table:
    stacks, next_serial = [*table.stacks], table.next_serial
    for lifted in event.before:
        stacks = [stack for stack in stacks if stack.serial != lifted.serial]
    for stack in event.after:
        insort(stacks, stack, key=_SERIAL)
        if stack.serial >= next_serial:
            next_serial = stack.serial + 1
    if event.act == "undo":
        undone = table.last_command(event.punter)
        undoable = tuple(past for past in table.undoable if past is not undone)
    else:
        undoable = (*table.undoable, event)
    return replace(
        table,
        stacks=tuple(stacks),
        purses=_credit(table, event.punter, -event.put_down),
        next_serial=next_serial,
        undoable=undoable,
    )


def _settled(table: Table, event: Settled) -> Table:
    settled = table.stack(event.punter, event.spot)
    if settled is None:
        raise ValueError(f"{event.punter} has no stack on {event.spot}")
    purses = table.purses
    if event.gain > 0:
        purses = _credit(table, event.punter, event.gain)
        left = replace(settled, paid=event.gain)
    else:
        left = replace(settled, amount=settled.amount + event.gain)
    stacks = _swapped(table.stacks, settled, left if left.amount else None)
    return replace(table, stacks=stacks, purses=purses, bank=table.bank - event.gain)


def _swapped(stacks: tuple[Stack, ...], old: Stack, new: Stack | None) -> tuple[Stack, ...]:
    at = stacks.index(old)
    return stacks[:at] + ((new,) if new else ()) + stacks[at + 1 :]


def _credit(table: Table, punter: str, amount: Cents) -> dict[str, Cents]:
    return {**table.purses, punter: table.purses[punter] + amount}
