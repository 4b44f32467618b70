"""How much of one punter's money the house lets lie on a rank."""

from faro.rules.cards import Rank
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.spots import Wager
from faro.rules.table import Table


def limit_on(table: Table, rank: Rank) -> Cents:
    case_limit = table.rules.case_limit
    return case_limit if case_limit is not None and table.unseen[rank] == 1 else table.rules.limit


def most_allowed(
    table: Table, punter: str, spot: Wager, *, parlayed: bool = False, leaving: Wager | None = None
) -> Cents:
    """The largest stack that the punter may have on a spot, beside their other stacks.

    A parlayed stack is held to the running limit, with every stack counted. `leaving` is the
    spot that a moving stack comes from.
    """
    rules = table.rules
    room: dict[Rank, Cents] = {}
    for rank in spot.ranks:
        if table.unseen[rank]:
            room[rank] = rules.running_limit if parlayed else limit_on(table, rank)
    if not room:
        return rules.running_limit if parlayed else rules.limit
    for stack in table.stacks:
        counts = stack.punter == punter and (parlayed or not stack.parlays)
        if counts and stack.spot not in (spot, leaving):
            for rank in room.keys() & stack.spot.ranks:
                room[rank] -= stack.amount
    return min(room.values())


def running_limit_at(rules: HouseRules, limit: Cents) -> Cents:
    """It keeps its proportion when the limit is changed."""
    return rules.running_limit * limit // rules.limit
