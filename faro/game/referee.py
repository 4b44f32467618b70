"""Playing a script through the rules, and comparing its end with what it expected."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from faro.game.boxes import next_turn
from faro.game.script import DealTurns, Expectation, Line, Script
from faro.rules.commands import Shuffle
from faro.rules.decide import decide
from faro.rules.events import Event
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents, dollars
from faro.rules.refusals import Refusal
from faro.rules.table import Table


class ScriptStep(Struct, frozen=True):
    """The money after one line of play, in cents, and the code if the line was refused."""

    refused: str | None
    bank: Cents
    purses: dict[str, Cents]
    staked: dict[str, Cents]

    @classmethod
    def at(cls, table: Table, refused: Refusal | None = None) -> "ScriptStep":
        staked = {punter: table.staked(punter) for punter in table.purses}
        return cls(refused.value if refused else None, table.bank, dict(table.purses), staked)


class Ruling(Struct, frozen=True):
    """What came of one line, and the table after it."""

    line: Line
    table: Table
    events: tuple[Event, ...] = ()
    refused: Refusal | None = None


def opening_table(script: Script) -> Table:
    """Everyone seated, and the soda showing."""
    table = Table(script.rules, script.bank, dict(script.punters))
    shuffled = decide(table, Shuffle(script.pack[0]))
    assert not isinstance(shuffled, Refusal)
    return evolve_all(table, shuffled)


def referee(script: Script) -> list[Ruling]:
    rulings = []
    table = opening_table(script)
    for line in script.play:
        rulings.append(_rule_on(line, table, script))
        table = rulings[-1].table
    return rulings


def final_table(script: Script, rulings: Sequence[Ruling]) -> Table:
    return rulings[-1].table if rulings else opening_table(script)


def mismatches(script: Script, rulings: Sequence[Ruling]) -> list[str]:
    """Each way in which the end differs from the script's `expect`."""
    if script.expect is None:
        return []
    found = [
        f"expected {what} to be {dollars(expected)}, but it is {dollars(actual)}"
        for what, expected, actual in _amounts(script.expect, final_table(script, rulings))
        if expected != actual
    ]
    refused = tuple(ruling.refused for ruling in rulings if ruling.refused)
    if refused != script.expect.refused:
        expected, actual = (", ".join(codes) for codes in (script.expect.refused, refused))
        found.append(f"expected the refusals to be [{expected}], but they are [{actual}]")
    return found


def _rule_on(line: Line, table: Table, script: Script) -> Ruling:
    action = line.action
    events: list[Event] = []
    for _ in range(action.count if isinstance(action, DealTurns) else 1):
        command = next_turn(script.pack, table) if isinstance(action, DealTurns) else action
        result = decide(table, command)
        if isinstance(result, Refusal):
            return Ruling(line, table, tuple(events), None if events else result)
        events += result
        table = evolve_all(table, result)
    return Ruling(line, table, tuple(events))


def _amounts(expect: Expectation, table: Table) -> Iterator[tuple[str, Cents, Cents]]:
    if expect.bank is not None:
        yield "the bank", expect.bank, table.bank
    for punter, purse in expect.purses.items():
        yield f"{punter}'s purse", purse, table.purses[punter]
    for punter, staked in expect.staked.items():
        yield f"{punter}'s stake", staked, table.staked(punter)
