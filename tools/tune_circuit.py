"""Plays whole circuits with a bold player, to tune the houses: `python -m tools.tune_circuit`."""

import argparse
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from faro.content.houses import load_houses
from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.boxes import HonestBox
from faro.game.circuit import (
    House,
    Houses,
    Outcome,
    Progress,
    Stop,
    after,
    house_after,
    next_stop,
    opening_at,
    result_of,
)
from faro.game.port import LiveGame
from faro.game.record import PLAYER, Record
from faro.punters.profile import Profile
from faro.rules.commands import Bet
from faro.rules.limits import most_allowed
from faro.rules.money import Cents
from faro.rules.spots import spot_on
from faro.rules.table import Table, live_ranks
from faro.table.state.beats import beats_of

STACKS = 2
# A person's share of the time, in seconds. The dealer's is that of the real beats.
TO_BET, TO_PRESS_DEAL, BETWEEN_NIGHTS = 4.0, 1.5, 20.0


class Stay(NamedTuple):
    """All the nights of one circuit at one house."""

    house: str
    outcome: Outcome
    seconds: float
    nights: int
    lost_banks: int  # how often the regulars broke the bank

    @property
    def passed(self) -> bool:
        return self.outcome != "ruined"


def bold_bet(table: Table, wanted: Cents) -> Bet | None:
    """Two flat bets at the limit, on the ranks least likely to split, and no more than needed."""
    if not table.is_open or len(table.stacks_of(PLAYER)) >= STACKS:
        return None
    for rank in sorted(live_ranks(table), key=lambda rank: table.unseen[rank]):
        spot = spot_on([rank])
        if not table.stack(PLAYER, spot):
            needed = max(wanted, table.rules.minimum)
            amount = min(most_allowed(table, PLAYER, spot), table.purses[PLAYER], needed)
            return Bet(PLAYER, spot, amount) if amount >= table.rules.minimum else None
    return None


def play_night(
    stop: Stop, onward: House | None, punters: Mapping[str, Profile], seed: int
) -> tuple[Record, float]:
    """The player leaves as soon as they have the next stake. Every turn is watched in full."""
    opening = opening_at(stop.house, PLAYER, seed, circuit=True)
    game = LiveGame(opening, HonestBox(seed), punters).begin(stop.purse)
    game.drain()
    seconds = BETWEEN_NIGHTS
    while not game.night.ending:
        wanted = onward.stake - game.table.worth(PLAYER) if onward else game.table.bank
        if wanted <= 0:
            break
        while bet := bold_bet(game.table, wanted):
            game.submit(bet)
            assert game.drain(), f"{bet} was refused"
            seconds += TO_BET
        game.advance()
        beats = beats_of(game.drain(), hurried=False)
        seconds += TO_PRESS_DEAL + sum(beat.seconds for beat in beats)
    return game.record, seconds


def play_circuit(
    houses: Houses, punters: Mapping[str, Profile], seeds: Iterator[int]
) -> list[Stay]:
    stays: dict[str, Stay] = {}
    progress = Progress()
    while True:
        stop = next_stop(houses, progress)
        record, seconds = play_night(stop, house_after(houses, stop.house), punters, next(seeds))
        result, key = result_of(houses, record), stop.house.key
        so_far = stays.get(key, Stay(key, "stays", 0, 0, 0))
        lost_banks = so_far.lost_banks + (result.outcome == "others_broke_bank")
        stays[key] = Stay(
            key, result.outcome, so_far.seconds + seconds, so_far.nights + 1, lost_banks
        )
        if result.ends_circuit:
            return list(stays.values())
        progress = after(progress, result)


def play_circuits(library: Library, tries: int, seed: int) -> dict[str, list[Stay]]:
    """Each house's stays, in the order of the road."""
    houses, punters, seeds = load_houses(library), load_punters(library), count(seed * 10**9)
    stays = [stay for _ in range(tries) for stay in play_circuit(houses, punters, seeds)]
    return {house.key: [stay for stay in stays if stay.house == house.key] for house in houses}


def _line(house: str, stays: list[Stay]) -> str:
    passed = [stay for stay in stays if stay.passed]
    line = f"{house}: {len(passed)} of {len(stays)} got past"
    if not passed:
        return line
    share, minutes = len(passed) / len(stays), [stay.seconds / 60 for stay in passed]
    margin = 1.96 * (share * (1 - share) / len(stays)) ** 0.5
    return (
        f"{line} ({share:.0%} +/- {margin:.0%}), "
        f"{sum(stay.outcome != 'has_stake' for stay in passed)} by breaking the bank\n"
        f"  getting past took a median of {median(minutes):.1f} minutes, "
        f"and under 20 in {mean(length < 20 for length in minutes):.0%}\n"
        f"  any try took a mean of {mean(stay.seconds for stay in stays) / 60:.1f} minutes\n"
        f"  the regulars broke the bank on {sum(stay.lost_banks for stay in stays)} "
        f"of {sum(stay.nights for stay in stays)} nights"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=600, help="how many circuits to start")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--config", type=Path, help="a content folder with other houses")
    args = parser.parse_args()
    for house, stays in play_circuits(Library(args.config), args.tries, args.seed).items():
        print(_line(house, stays))


if __name__ == "__main__":
    main()
