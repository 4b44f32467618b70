"""One night in brief, for the ledger."""

from fractions import Fraction
from pathlib import Path

from msgspec import Struct

from faro.game.record import Ending, Record
from faro.odds.expectation import expected_gain
from faro.rules.events import Seated, Settled, Turned
from faro.rules.evolve import evolve
from faro.rules.money import Cents
from faro.rules.table import Table

MOST_POINTS = 200


class NightSummary(Struct, frozen=True, kw_only=True):
    path: Path
    started: str
    rules_name: str
    house: str
    circuit: bool
    ending: Ending | None  # None for a night that was left, or is still going on
    deals: int  # those in which a turn was dealt
    opening_worth: Cents
    final_worth: Cents  # purse and stakes together
    best_win: Cents
    expected: Cents  # the gain that the odds predicted for the player's bets
    worths: tuple[Cents, ...]  # on sitting down, then after each turn


def summarise(record: Record, path: Path) -> NightSummary:
    opening = record.opening
    player = opening.player
    table = Table(opening.rules, opening.bank)
    worths: list[Cents] = []
    deals = best_win = 0
    expected = Fraction(0)
    for step in record.steps:
        turned = False
        for event in step.events:
            if isinstance(event, Turned):
                turned = True
                deals += not table.turns
                expected += expected_gain(table, player)
            elif isinstance(event, Settled) and event.punter == player:
                best_win = max(best_win, event.gain)
            elif isinstance(event, Seated) and event.punter == player and not worths:
                worths.append(event.purse)
            table = evolve(table, event)
        if turned and player in table.purses:
            worths.append(table.worth(player))
    return NightSummary(
        path=path,
        started=record.started,
        rules_name=opening.rules_name,
        house=opening.house,
        circuit=opening.circuit,
        ending=record.ending or ("bank_broken" if table.phase == "broken" else None),
        deals=deals,
        opening_worth=worths[0] if worths else 0,
        final_worth=worths[-1] if worths else 0,
        best_win=best_win,
        expected=round(expected),
        worths=thinned(worths),
    )


def thinned(worths: list[Cents]) -> tuple[Cents, ...]:
    """Keeps both ends and each stretch's high and low, so that a chart loses no peak."""
    if len(worths) <= MOST_POINTS:
        return tuple(worths)
    inner, stretches = worths[1:-1], MOST_POINTS // 2 - 1
    kept = [worths[0]]
    for index in range(stretches):
        stretch = inner[index * len(inner) // stretches : (index + 1) * len(inner) // stretches]
        kept += sorted((min(stretch), max(stretch)), key=stretch.index)
    return (*kept, worths[-1])
