"""The staking systems: how much a punter would like on each bet, before the house has its say."""

from typing import assert_never

from faro.punters.profile import Profile, Stakes
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.table import Table
from faro.rules.tally import Tally

PARLAY_RUN = 2  # how many wins running the `parlay` system lets ride before it starts again


def opening_stake(stakes: Stakes, rules: HouseRules) -> Cents:
    return max(stakes.amount or 0, rules.minimum)


def stake(profile: Profile, table: Table, tally: Tally) -> Cents:
    stakes = profile.stakes
    unit = opening_stake(stakes, table.rules)
    match stakes.system:
        case "flat":
            return unit
        case "doubling":
            units = 1 << max(-tally.streak, 0)
        case "progression":
            units = 1 + tally.behind
        case "parlay":
            # A stack that wins is parlayed where it lies. This is for a win that went home.
            rides = not table.stacks_of(profile.key)
            units = 1 << (max(tally.streak, 0) % (PARLAY_RUN + 1)) if rides else 1
        case "fraction":
            units = max(int(table.worth(profile.key) * stakes.share) // unit, 1)
        case _:
            assert_never(stakes.system)
    return max(min(unit * units, stakes.most or unit * units), unit)
