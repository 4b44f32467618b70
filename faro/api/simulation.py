"""Running the simulator from Python."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from faro.api.arguments import as_text, at_most
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import load_rules
from faro.content.library import Library
from faro.content.punters import load_punter
from faro.content.reader.quantities import parse_money
from faro.content.reader.spelling import quoted
from faro.content.scripts import MOST_PUNTERS
from faro.errors import FaroError
from faro.game.crooked import box_named
from faro.game.record import BOXES
from faro.game.simulation.plan import Plan
from faro.game.simulation.totals import Totals
from faro.game.simulation.workers import every_core, running_totals
from faro.punters.profile import Profile
from faro.rules.money import Cents, dollars

__all__ = ["PunterResult", "Simulation", "simulate"]

USUAL_DEALS = 1000
USUAL_DEALS_A_NIGHT = 6
MOST_OF = {"deals": 10**12, "nights": 10**12, "jobs": 1024}
_SEED_DIGITS = 40  # room for 128 random bits
NameOrPath = str | os.PathLike[str]


class PunterResult(Struct, frozen=True):
    name: str
    decided: Cents  # the playing part of every stack that a turn touched
    net: Cents
    edge: float | None  # the bank's gain over the amount decided; None if nothing was
    edge_interval: tuple[float, float] | None  # 95%; None with no edge, or only one deal
    ruined: float  # the share of nights, or else of deals, that left the punter broke


class Simulation(Struct, frozen=True):
    seed: int
    deals: int  # as played: a night can end early
    nights: int | None
    splits_per_deal: float
    bank_broken: float  # the share of nights, or else of deals
    punters: tuple[PunterResult, ...]


def simulate(
    punters: NameOrPath | Iterable[NameOrPath] | None = None,
    *,
    deals: int | None = None,
    nights: int | None = None,
    rules: NameOrPath | None = None,
    bank: float | str | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    config: NameOrPath | None = None,
    box: str = "honest",
) -> Simulation:
    """Lets punters, by name or path, play at one table. The arguments are `faro simulate`'s.

    `bank` is in dollars, and results are in cents. `jobs=None` uses every core; a script that
    asks for more than one job needs the usual `if __name__ == "__main__":` guard.
    """
    library = Library(None if config is None else Path(config))
    plan = make_plan(library, punters, deals, nights, rules, bank, seed, box)
    return summary(plan, deque(running_totals(plan, job_count(jobs)), maxlen=1).pop())


def make_plan(
    library: Library,
    punters: NameOrPath | Iterable[NameOrPath] | None,
    deals: int | None,
    nights: int | None,
    rules: NameOrPath | None,
    bank: float | str | None,
    seed: int | None,
    box: str,
) -> Plan:
    setup = load_game_setup(library)
    house = load_rules(library, setup.rules_name if rules is None else _name(rules))
    names = at_most(MOST_PUNTERS, "punters", setup.company if punters is None else _names(punters))
    profiles = tuple(_told_apart(load_punter(library, _name(name)) for name in names))
    if not profiles:
        raise FaroError("there are no punters to simulate; name at least one")
    for profile in profiles:
        if profile.purse < house.minimum:
            raise FaroError(
                f"{profile.name['en']} has {dollars(profile.purse)}, under the house's minimum of "
                f"{dollars(house.minimum)}; give a larger purse"
            )
    if seed is not None and not (isinstance(seed, int) and abs(seed) < 10**_SEED_DIGITS):
        raise FaroError(
            f"the seed must be a whole number of at most {_SEED_DIGITS} digits, "
            f"not {quoted(as_text(seed))}"
        )
    if box not in BOXES:
        raise FaroError(f"there is no box {box!r}; choose from {', '.join(BOXES)}")
    usual = USUAL_DEALS if nights is None else USUAL_DEALS_A_NIGHT
    return Plan(
        rules=house,
        bank=setup.bank if bank is None else _bank(as_text(bank)),
        profiles=profiles,
        seed=SystemRandom().randrange(1_000_000_000) if seed is None else seed,
        deals=usual if deals is None else _counted("deals", deals),
        nights=None if nights is None else _counted("nights", nights),
        box=partial(box_named, box, soda=house.soda),
    )


def job_count(jobs: int | None) -> int:
    return every_core() if jobs is None else _counted("jobs", jobs)


def summary(plan: Plan, totals: Totals) -> Simulation:
    deals, nights = max(totals.deals, 1), max(totals.nights, 1)
    return Simulation(
        seed=plan.seed,
        deals=totals.deals,
        nights=totals.nights if plan.nights else None,
        splits_per_deal=totals.splits / deals,
        bank_broken=totals.banks_broken / nights,
        punters=tuple(
            PunterResult(
                name=profile.name["en"],
                decided=sums.decided,
                net=sums.net,
                edge=sums.edge,
                edge_interval=sums.edge_interval(totals.deals),
                ruined=sums.ruined / nights,
            )
            for profile, sums in zip(plan.profiles, totals.punters, strict=True)
        ),
    )


def _names(punters: NameOrPath | Iterable[NameOrPath]) -> Iterable[NameOrPath]:
    if isinstance(punters, os.PathLike) or (isinstance(punters, str) and os.path.isfile(punters)):  # noqa: PTH113
        return [punters]
    if isinstance(punters, str):
        return [name.strip() for name in punters.split(",") if name.strip()]
    return punters


def _name(given: NameOrPath) -> str:
    return os.fspath(given) if isinstance(given, os.PathLike) else as_text(given)


def _told_apart(profiles: Iterable[Profile]) -> Iterator[Profile]:
    """Two files can share a stem or a name, and one punter can be asked for twice."""
    keys: set[str] = set()
    names: set[str] = set()
    for profile in profiles:
        name = _unused(profile.name["en"], names)
        yield replace(profile, key=_unused(profile.key, keys), name={"en": name})


def _unused(word: str, used: set[str]) -> str:
    choices = (word, *(f"{word} ({number})" for number in range(2, len(used) + 2)))
    chosen = next(choice for choice in choices if choice not in used)
    used.add(chosen)
    return chosen


def _bank(text: str) -> Cents:
    try:
        return parse_money(text)
    except FaroError as error:
        raise FaroError(f"the bank: {error}") from None


def _counted(what: str, count: int) -> int:
    if not isinstance(count, int) or not 1 <= count <= MOST_OF[what]:
        raise FaroError(
            f"the number of {what} must be a whole number from 1 to {MOST_OF[what]:,}, "
            f"not {quoted(as_text(count))}"
        )
    return count
