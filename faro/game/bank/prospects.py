"""What each choice before the banker should earn, and how likely it is to ruin him."""

from collections.abc import Iterable
from functools import lru_cache
from math import erfc, exp, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from faro.game.bank import DEALS, with_limits
from faro.game.bank.books import Books
from faro.game.bank.guests import CHEATS, playing, stake_at
from faro.game.boxes import HonestBox
from faro.game.night import Night
from faro.game.record import Guest, Opening, Way
from faro.odds.expectation import expected_gain
from faro.punters.profile import Leaves, Picks, Profile, Stakes
from faro.rules.house import HouseRules
from faro.rules.money import DOLLAR, Cents

_USUAL = HouseRules()
# `trial` under the usual rules, which would hold up a frame. `tools.tune_bank --trials` prints it.
MEASURED: dict[Way, tuple[float, float]] = {
    "cases": (0.000, 5.6),
    "flat": (0.100, 5.3),
    "groups": (0.238, 11.0),
    "caller": (0.239, 8.7),
    "plunger": (0.285, 16.5),
}
_BOTTOMLESS = 10**12
_STOLEN_A_DEAL = 0.25  # in stakes: what a cheat may be expected to keep from a watchful bank


class Prospect(NamedTuple):
    earns: Cents
    ruin: float  # the chance of it

    def worth(self, bank: Cents) -> float:
        """Risk is charged for as if ruin cost the bank's money twice."""
        return self.earns - self.ruin * bank


def worth_a_deal(books: Books, guest: Guest) -> Cents:
    return _prospect(books, [guest], books.table.rules.limit, 1).earns


def with_guest(books: Books, guest: Guest) -> Prospect:
    """Until dawn, by what can be seen at the door: a bad name counts, and the truth does not."""
    deals, limit = deals_left(books), books.table.rules.limit
    earns, ruin = _prospect(books, [*books.guests.values(), guest], limit, deals)
    stolen = CHEATS[guest.repute] * _STOLEN_A_DEAL * guest.stake * deals
    return Prospect(round(earns - stolen), ruin)


def at_limit(books: Books, limit: Cents) -> Prospect:
    """Until dawn, with this company."""
    return _prospect(books, books.guests.values(), limit, deals_left(books))


def dealing_on(books: Books) -> Prospect:
    """To the end of this deal, after any rent that is yet to pay."""
    table = books.table
    left = 1 - len(table.turns) / table.rules.turns
    earns, ruin = _prospect(books, books.guests.values(), table.rules.limit, left)
    return Prospect(earns - books.rent_due * (table.phase == "opening"), ruin)


def deals_left(books: Books) -> float:
    deal, turn = books.moment
    return (books.opening.deals or DEALS) - deal + 1 - turn / books.table.rules.turns


def _prospect(books: Books, guests: Iterable[Guest], limit: Cents, deals: float) -> Prospect:
    rules = with_limits(books.opening.rules, _USUAL.minimum, _USUAL.limit)
    earns, variance = 0, 0.0
    for guest in guests:
        edge, swing = MEASURED[guest.way] if rules == _USUAL else trial(guest.way, rules)
        stake = stake_at(limit, guest)
        earns += round(deals * edge * stake / DOLLAR) * DOLLAR
        variance += deals * swing * stake**2
    return Prospect(earns, _chance_of_ruin(books.table.bank, earns, variance))


def _chance_of_ruin(bank: Cents, mean: float, variance: float) -> float:
    """That a random walk with this drift and spread touches nought on its way."""
    if not variance:
        return 0
    spread, pull = sqrt(2 * variance), exp(-2 * max(mean, 0) * bank / variance)
    return min((erfc((bank + mean) / spread) + pull * erfc((bank - mean) / spread)) / 2, 1)


@lru_cache(maxsize=32)
def trial(way: Way, rules: HouseRules, deals: int = 100) -> tuple[float, float]:
    """The mean and variance of a deal, for a stake of one. Each bet counts at its exact worth."""
    anyone = Profile(key=way, name={}, purse=0, picks=Picks("random"), stakes=Stakes("flat"))
    profile = replace(playing(anyone, way, rules.limit), purse=_BOTTOMLESS, leaves=Leaves())
    opening = Opening(rules=rules, bank=_BOTTOMLESS, player="", seed=0, seats=1, company=(way,))
    night, edge, swing = Night(opening, HonestBox(0), {way: profile}), 0.0, 0
    night.begin()
    while (before := night.table).deal <= deals:
        night.advance()
        if before.phase == "dealing":
            edge -= float(expected_gain(before, way))
            swing += (night.table.bank - before.bank) ** 2
    return edge / rules.limit / deals, swing / rules.limit**2 / deals
