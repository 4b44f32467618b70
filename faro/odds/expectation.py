"""What the odds predict for a punter's stacks, to set beside what luck brought."""

from fractions import Fraction

from faro.odds.ways import call_ways, counts_for, spot_ways
from faro.rules.spots import Order, Spot
from faro.rules.table import Table


def expected_gain(table: Table, punter: str) -> Fraction:
    """The punter's mean gain in cents on the next turn, if the bank can pay.

    Summed over the table before each turn, it is what the odds predicted for a night.
    """
    gain = 0
    for stack in table.stacks_of(punter):
        wager = stack.spot
        if isinstance(wager, Spot):
            counts = counts_for(wager, table.unseen)
            every_way = spot_ways(table.rules, wager, stack.coppered, stack.playing, counts)
        else:
            assert isinstance(wager, Order)
            every_way = call_ways(table, wager, stack.playing)
        gain += sum(ways.pairs * ways.gain for ways in every_way)
    left = sum(table.unseen)
    return Fraction(gain, left * (left - 1)) if gain else Fraction()
