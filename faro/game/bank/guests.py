"""Who comes to the bank's door, and how each of them plays tonight."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from faro.game.boxes import lots
from faro.game.record import Guest, Opening, Repute, Way
from faro.punters.picking import CASE_SYSTEMS
from faro.punters.profile import Habits, Leaves, Picks, Profile, Stakes
from faro.rules.money import Cents
from faro.rules.table import Table

PURSE = 12  # in stakes; one who has won as much again goes home
CHEATS: dict[Repute, Fraction] = {
    "vouched": Fraction(0),
    "unknown": Fraction(1, 4),
    "suspect": Fraction(2, 3),
}
_TENTHS = (1, 3, 5)  # of the limit that the bank opened with
_WAYS: dict[Way, tuple[Picks, Habits]] = {
    "cases": (Picks("cases", at_once=2), Habits(coppers=0.4)),
    "flat": (Picks("random"), Habits(coppers=0.4)),
    "groups": (Picks("groups"), Habits(coppers=0.4)),
    "caller": (Picks("random"), Habits(coppers=0.4, calls=1)),
    "plunger": (Picks("random", at_once=2), Habits(coppers=0.3, parlays=0.3, calls=0.5)),
}


def richest_first(profiles: Mapping[str, Profile]) -> list[str]:
    return sorted(profiles, key=lambda key: -profiles[key].purse)


def guest_of(key: str, profiles: Mapping[str, Profile], opening: Opening, table: Table) -> Guest:
    """Way, name and honesty hold all night. The purse is another with each deal."""
    assert opening.lease
    lot = lots(opening.lease.lots, f"guest/{key}")
    repute = list(CHEATS)[lot(len(CHEATS))]
    cheats = lot(100) < 100 * CHEATS[repute]
    way = _way_of(profiles[key]) or ("flat" if lot(2) else "plunger")
    if key == richest_first(profiles)[0]:
        way = "plunger"
    # One with a bad name brings money enough to tempt the bank.
    tenths = _TENTHS[repute == "suspect" :]
    share = tenths[lots(opening.lease.lots, f"purse/{key}/{table.deal}")(len(tenths))]
    stake = max(opening.rules.limit * share // 10, table.rules.minimum)
    return Guest(key, way, table.rules.limit if way == "plunger" else stake, repute, cheats)


def stake_at(limit: Cents, guest: Guest) -> Cents:
    """Only a plunger follows the limit up."""
    return limit if guest.way == "plunger" else guest.stake


def playing(profile: Profile, way: Way, stake: Cents) -> Profile:
    (picks, habits), purse = _WAYS[way], PURSE * stake
    stakes, leaves = Stakes("flat", stake), Leaves(ahead=purse)
    return replace(profile, purse=purse, picks=picks, stakes=stakes, habits=habits, leaves=leaves)


def _way_of(profile: Profile) -> Way | None:
    """The nearest to how they play on other nights."""
    if profile.picks.system in CASE_SYSTEMS:
        return "cases"
    if profile.picks.system in ("groups", "both_ends"):
        return "groups"
    return "caller" if profile.habits.calls == 1 else None
