"""A game whose events are written beforehand, and come a part at a time."""

from collections.abc import Sequence

from faro.game.record import Opening, empty_table
from faro.rules.commands import PunterCommand
from faro.rules.events import Event
from faro.rules.evolve import evolve_all


class Staged:
    def __init__(self, opening: Opening, parts: Sequence[Sequence[Event]], shown: int) -> None:
        self.opening, self._parts = opening, parts
        self.rewind(shown)

    def rewind(self, shown: int) -> None:
        self.shown, self._drained, self.table = shown, 0, empty_table(self.opening)

    def submit(self, command: PunterCommand) -> None:
        """Whoever watches makes no bets."""

    def advance(self) -> None:
        self.shown += 1

    def drain(self) -> list[Event]:
        fresh = [event for part in self._parts[self._drained : self.shown] for event in part]
        self._drained, self.table = self.shown, evolve_all(self.table, fresh)
        return fresh
