"""A past night offered to the table as a game that can only be watched."""

from faro.game.record import Record, empty_table
from faro.rules.commands import PunterCommand
from faro.rules.events import DealersAct, Event
from faro.rules.evolve import evolve_all


class Replay:
    """A stop is the moment after each act of the dealer, with the bets that followed it down."""

    def __init__(self, record: Record) -> None:
        self.opening = record.opening
        self._events = record.events
        acts = [at for at, e in enumerate(self._events) if isinstance(e, DealersAct)]
        self._stops = [*acts[1:], len(self._events)]
        self.seek(0)

    @property
    def last_stop(self) -> int:
        return len(self._stops) - 1

    def seek(self, stop: int) -> None:
        """Starts again from the beginning, so the next `drain` gives the night up to that stop."""
        self.stop = max(0, min(stop, self.last_stop))
        self._drained = 0
        self.table = empty_table(self.opening)

    def submit(self, command: PunterCommand) -> None:
        """The past takes no bets."""

    def advance(self) -> None:
        self.stop = min(self.stop + 1, self.last_stop)

    def drain(self) -> list[Event]:
        fresh = self._events[self._drained : self._stops[self.stop]]
        self._drained += len(fresh)
        self.table = evolve_all(self.table, fresh)
        return fresh
