"""How a punter cheats once the winner shows: a bet moved late, or a copper whisked off."""

from faro.rules.cards import RANK_OF
from faro.rules.commands import Move, SetMark, Turn
from faro.rules.decide import decide
from faro.rules.events import Event
from faro.rules.evolve import evolve_all
from faro.rules.refusals import Refusal
from faro.rules.settle import settle_turn
from faro.rules.spots import Spot, spot_on
from faro.rules.stacks import Stack
from faro.rules.table import Table


def sleight_with(stack: Stack, table: Table, turn: Turn) -> Move | SetMark | None:
    """What would make a winner of this stack, if either sleight would."""
    loser, winner = (RANK_OF[card] for card in table.loser_and_winner(turn.first, turn.second))
    punter, spot, won = stack.punter, stack.spot, spot_on([winner])
    if not isinstance(spot, Spot) or not spot.ranks or spot.sign[loser] or loser == winner:
        return None
    if spot.sign[winner]:
        return SetMark(punter, spot, "coppered", False) if stack.coppered else None
    return None if stack.coppered or table.stack(punter, won) else Move(punter, spot, won)


def turn_as_seen(table: Table, turn: Turn, sleight: Move | SetMark | None = None) -> list[Event]:
    """The sleight comes between the cards and the paying, and is paid as if it had come first."""
    late = decide(table, sleight) if sleight else []
    late = [] if isinstance(late, Refusal) else late
    turned, *results = settle_turn(evolve_all(table, late), turn.first, turn.second)
    return [turned, *late, *results]
