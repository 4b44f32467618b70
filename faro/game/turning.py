"""The bets that turn each trick against the bank, from what anyone at the table can see."""

from faro.game.record import BoxName
from faro.punters.picking import COURTS, END_SPOTS, Pick, picks_of, run_of_ends
from faro.rules.commands import Bet, PunterCommand, Take
from faro.rules.decide import decide
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.table import Table

TURNABLE: tuple[BoxName, ...] = ("brace", "stripped", "needle")


def picks_against(trick: BoxName, table: Table, plunger: str) -> list[Pick]:
    """Those against the needle are right only while the pin is out."""
    won, lost = run_of_ends(table)
    picks: dict[BoxName, list[Pick]] = {
        "brace": [(spot, not coppered) for spot, coppered in picks_of(table.stacks_of(plunger))],
        "stripped": [(spot, lost > won) for spot in END_SPOTS if won != lost],
        "needle": [(COURTS, True)],
    }
    return [pick for pick in picks.get(trick, ()) if not table.is_dead(pick[0])]


def laying(table: Table, player: str, picks: list[Pick], amount: Cents) -> list[PunterCommand]:
    """What leaves the player with just these bets, so far as the rules allow."""
    held = picks_of([stack for stack in table.stacks_of(player) if stack.amount == amount])
    commands: list[PunterCommand] = []
    wanted: list[PunterCommand] = [
        Take(player, spot)
        for spot, coppered in picks_of(table.stacks_of(player))
        if (spot, coppered) not in held or (spot, coppered) not in picks
    ]
    wanted += [
        Bet(player, spot, amount, coppered)
        for spot, coppered in picks
        if (spot, coppered) not in held
    ]
    for command in wanted:
        if not isinstance(events := decide(table, command), Refusal):
            table = evolve_all(table, events)
            commands.append(command)
    return commands
