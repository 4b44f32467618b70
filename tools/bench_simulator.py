"""Times the simulator on one core with one flat bettor, against `random.shuffle` of a pack."""

import argparse
import cProfile
import platform
import pstats
import random
import time
from collections.abc import Callable
from statistics import median

from faro.game.simulation.nights import play_nights
from faro.game.simulation.plan import Plan
from faro.punters.profile import Picks, Profile, Stakes
from faro.rules.cards import PACK
from faro.rules.house import HouseRules

DEALS, SHUFFLES, ROUNDS = 100, 3_000, 45
MOST_SHUFFLES_A_DEAL = 30
FLAT_BETTOR = Profile(
    key="flat",
    name={"en": "Flat"},
    purse=200_00,
    picks=Picks("random"),
    stakes=Stakes("flat", 5_00),
)
PLAN = Plan(rules=HouseRules(), bank=5000_00, profiles=(FLAT_BETTOR,), seed=1, deals=DEALS)


def deal() -> None:
    play_nights(PLAN, range(DEALS))


def shuffle() -> None:
    cards = list(PACK)
    for _ in range(SHUFFLES):
        random.shuffle(cards)


def cpu_seconds(work: Callable[[], None]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", action="store_true", help="show where the time goes")
    if parser.parse_args().profile:
        with cProfile.Profile() as profile:
            deal()
        pstats.Stats(profile).sort_stats("tottime").print_stats(40)
        return 0
    # In turns, so that a busy moment slows both alike.
    rounds = [(cpu_seconds(deal) / DEALS, cpu_seconds(shuffle) / SHUFFLES) for _ in range(ROUNDS)]
    speed = 1 / median(a_deal for a_deal, _ in rounds)
    ratio = median(a_deal / a_shuffle for a_deal, a_shuffle in rounds)
    print(f"Python {platform.python_version()} on {platform.machine()}, median of {ROUNDS} rounds")
    print(f"{speed:,.0f} deals a second of CPU time")
    print(f"a deal costs {ratio:.0f} shuffles (target: {MOST_SHUFFLES_A_DEAL} or fewer)")
    return 0 if ratio <= MOST_SHUFFLES_A_DEAL else 1


if __name__ == "__main__":
    raise SystemExit(main())
