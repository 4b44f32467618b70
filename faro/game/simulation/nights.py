"""Playing a plan's nights on the table's own `Night`, and counting what happens."""

from collections.abc import Callable
from itertools import starmap

from msgspec.structs import replace

from faro.game.night import Night
from faro.game.record import Step
from faro.game.simulation.plan import Plan
from faro.game.simulation.totals import Totals
from faro.rules.cards import is_split
from faro.rules.events import Settled
from faro.rules.money import Cents


def play_nights(
    plan: Plan,
    numbers: range,
    called_off: Callable[[], bool] = lambda: False,
    listener: Callable[[Step], None] | None = None,
) -> Totals:
    """Once it is called off, the result is incomplete and is not to be used."""
    totals = Totals.nothing(len(plan.profiles))
    for number in numbers:
        watched = _WatchedNight(plan, number, listener)
        while not called_off() and watched.play_deal(totals):
            pass
        watched.count_ending(totals)
    return totals


class _WatchedNight:
    def __init__(self, plan: Plan, number: int, listener: Callable[[Step], None] | None) -> None:
        self._plan = plan
        self._number = number
        self._listener = listener
        self._net: dict[str, Cents] = {}
        self._decided: dict[str, Cents] = {}
        profiles = {profile.key: profile for profile in plan.profiles}
        box = plan.box(plan.night_seed(number))
        opening = replace(plan.opening(number), box=box.name)
        self._night = night = Night(opening, box, profiles, self._watch)
        self._before = night.table
        night.begin()
        # At the table, one who gets up may come back with a fresh purse. Here ruin is for good.
        night.opening = replace(night.opening, seats=0)

    def play_deal(self, totals: Totals) -> bool:
        """Returns whether the night goes on."""
        night, plan = self._night, self._plan
        night.advance()
        while night.table.is_open:
            night.advance()
        table = night.table
        totals.deals += 1
        totals.splits += sum(starmap(is_split, table.turns))
        point = (table.deal - 1 if plan.nights else self._number) // plan.deals_a_point
        for profile, sums in zip(plan.profiles, totals.punters, strict=True):
            sums.count_deal(self._net.pop(profile.key, 0), self._decided.pop(profile.key, 0), point)
        return bool(table.purses) and not night.ending

    def count_ending(self, totals: Totals) -> None:
        totals.nights += 1
        totals.banks_broken += self._night.ending == "bank_broken"
        for profile, sums in zip(self._plan.profiles, totals.punters, strict=True):
            left = profile.purse + self._night.tallies[profile.key].net
            sums.ruined += left < self._plan.rules.minimum

    def _watch(self, step: Step) -> None:
        for event in step.events:
            if type(event) is Settled and (stack := self._before.stack(event.punter, event.spot)):
                punter = event.punter
                self._net[punter] = self._net.get(punter, 0) + event.gain
                self._decided[punter] = self._decided.get(punter, 0) + stack.playing
        self._before = self._night.table
        if self._listener:
            self._listener(step)
