"""Take back: one chip a press, the latest first, even if it has stood through a turn."""

from faro.rules.commands import PunterCommand, Take
from faro.rules.decide import refusal_of
from faro.rules.events import Staked
from faro.rules.money import Cents
from faro.rules.spots import Spot, Wager
from faro.table.state.drops import take_back
from faro.table.state.shown import Shown


def latest_chip_back(shown: Shown, player: str, chip: Cents) -> PunterCommand:
    """The player must have a stack. It all comes back if too little would be left."""
    stacks = {stack.spot: stack for stack in shown.table.stacks_of(player)}
    fresh = [stacks[spot] for spot in _bet_since_the_turn(shown, player) if spot in stacks]
    stack = fresh[-1] if fresh else max(stacks.values(), key=lambda stack: stack.serial)
    if isinstance(stack.spot, Spot) and stack.amount > chip:
        one = Take(stack.punter, stack.spot, chip)
        if not refusal_of(shown.table, one):
            return one
    return take_back(stack)


def _bet_since_the_turn(shown: Shown, player: str) -> list[Wager]:
    """Where each chip went that has not come back yet, in order."""
    latest_first: list[Wager] = []
    for event in shown.act:
        if isinstance(event, Staked) and event.punter == player:
            if event.put_down > 0:
                latest_first.insert(0, event.after[0].spot)
            elif event.put_down < 0 and event.before[0].spot in latest_first:
                latest_first.remove(event.before[0].spot)
    return latest_first[::-1]
