"""A night on which the player is the bank: its terms, and the company that its limit draws."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from faro.game.boxes import Box
from faro.game.night import Night
from faro.game.record import SEATS, Opening, Record, Step, empty_table
from faro.punters.profile import Habits, Leaves, Picks, Profile, Stakes
from faro.rules.commands import RaiseLimit
from faro.rules.events import Event, Raised, Settled
from faro.rules.evolve import evolve
from faro.rules.house import HouseRules
from faro.rules.limits import running_limit_at
from faro.rules.money import DOLLAR, Cents

DEALS = 6
MINIMUMS = tuple(DOLLAR * amount for amount in (1, 2, 5, 10, 25))
LIMITS = tuple(DOLLAR * amount for amount in (25, 50, 100, 250, 500, 1000))
_DRAWS_A_PLUNGER = tuple(DOLLAR * amount for amount in (100, 250, 500))  # each draws one more
_ASKED_FOR = (*_DRAWS_A_PLUNGER, 1000 * DOLLAR, 2000 * DOLLAR)
_PLUNGERS_PURSE = 12  # in limits; one who has won as much again goes home
_PLUNGERS_HABITS = Habits(coppers=0.3, parlays=0.3, calls=0.5)


def with_limits(rules: HouseRules, minimum: Cents, limit: Cents) -> HouseRules:
    """The house's other limits keep their proportion."""
    case_limit = rules.case_limit and max(rules.case_limit * limit // rules.limit, minimum)
    running = running_limit_at(rules, limit)
    return replace(
        rules, minimum=minimum, limit=limit, case_limit=case_limit, running_limit=running
    )


def bank_opening(
    rules: HouseRules, fortune: Cents, profiles: Mapping[str, Profile], seed: int | None
) -> Opening:
    """The richest of the company sits first, since only the rich ask for a higher limit."""
    return Opening(
        rules=rules,
        bank=fortune,
        player="",
        seed=seed,
        seats=SEATS,
        company=tuple(dict.fromkeys((*_richest_first(profiles)[:1], *profiles))),
        deals=DEALS,
        mode="bank",
    )


def plungers_at(limit: Cents, profiles: Mapping[str, Profile]) -> list[str]:
    return _richest_first(profiles)[: sum(limit >= draws for draws in _DRAWS_A_PLUNGER)]


def amount_decided(record: Record) -> Cents:
    """The playing part of every stack that a turn touched, on which the edge does its work."""
    table, decided = empty_table(record.opening), 0
    for event in record.events:
        if isinstance(event, Settled) and (stack := table.stack(event.punter, event.spot)):
            decided += stack.playing
        table = evolve(table, event)
    return decided


class BankNight(Night):
    """A plunger is one of the company, who at this limit brings a fortune and bets all he may."""

    def __init__(
        self,
        opening: Opening,
        box: Box,
        profiles: Mapping[str, Profile],
        listener: Callable[[Step], None] = lambda step: None,
    ) -> None:
        super().__init__(opening, box, profiles, listener)
        self._usual = dict(self._profiles)
        self._draw_plungers()

    def wish(self) -> RaiseLimit | None:
        """The next limit up, if someone here would plunge at it, and both have the means."""
        table = self.table
        higher = next((limit for limit in _ASKED_FOR if limit > table.rules.limit), None)
        if higher and higher <= table.bank and table.phase == "dealing":
            for key in plungers_at(higher, self._usual):
                if key in table.purses and table.worth(key) >= 2 * higher:
                    return RaiseLimit(key, higher)
        return None

    def _fold(self, events: Iterable[Event]) -> None:
        events = tuple(events)
        super()._fold(events)
        if events and isinstance(events[0], Raised):
            self._draw_plungers()

    def _leaving(self) -> list[str]:
        """Between deals, whoever has sat longest goes home, unless he is plunging."""
        leaving = super()._leaving()
        others_wait = len(self._profiles) > len(self.table.purses)
        if self.table.phase == "opening" and others_wait and not leaving:
            return [p.key for p in self._seated() if p.key not in self._plungers][:1]
        return leaving

    def _draw_plungers(self) -> None:
        limit = self.table.rules.limit
        self._plungers = plungers_at(limit, self._usual)
        for key in self._plungers:
            self._profiles[key] = replace(
                self._usual[key],
                purse=_PLUNGERS_PURSE * limit,
                picks=Picks("random", at_once=2),
                stakes=Stakes("flat", limit),
                habits=_PLUNGERS_HABITS,
                leaves=Leaves(ahead=_PLUNGERS_PURSE * limit),
            )
        self._waiting.sort(key=lambda key: key not in self._plungers)


def _richest_first(profiles: Mapping[str, Profile]) -> list[str]:
    return sorted(profiles, key=lambda key: -profiles[key].purse)
