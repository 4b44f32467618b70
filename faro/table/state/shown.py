"""The table as far as it has been shown, with what a watcher would remember of it."""

from faro.rules.events import DealersAct, Event, Left, Seated, Settled, Turned
from faro.rules.evolve import evolve
from faro.rules.stacks import Stack
from faro.rules.table import Table
from faro.rules.tally import Tally, keep_tally


class Shown:
    def __init__(self, table: Table, player: str) -> None:
        self.table = table
        self.player = player
        self.players = {player} - {""}  # all whom a turn is told for, where several share a table
        self.seats: list[str | None] = []
        self.last_seat: dict[str, int] = {}  # kept after they leave, for their parting words
        self.tallies: dict[str, Tally] = {}
        self.before_act = table  # the table as the dealer last reached for the cards
        self.act: list[Event] = []  # what has happened since, starting with the dealer's act

    def land(self, event: Event) -> None:
        if isinstance(event, DealersAct):
            self.before_act, self.act = self.table, []
        self.act.append(event)
        self.table = evolve(self.table, event)
        keep_tally(self.tallies, event)
        if isinstance(event, Seated):
            self._seat(event.punter)
        elif isinstance(event, Left):
            self.seats = [None if name == event.punter else name for name in self.seats]

    @property
    def turn(self) -> Turned | None:
        """The turn just dealt, if that was the dealer's last act."""
        return self.act[0] if self.act and isinstance(self.act[0], Turned) else None

    def stack_before(self, result: Settled) -> Stack | None:
        return self.before_act.stack(result.punter, result.spot)

    def _seat(self, punter: str) -> None:
        if punter == self.player:
            return
        if None not in self.seats:
            self.seats.append(None)
        self.last_seat[punter] = self.seats.index(None)
        self.seats[self.last_seat[punter]] = punter
