"""The small port through which the table scene reaches any kind of game, and a live one."""

from collections.abc import Callable, Mapping
from typing import Protocol

from faro.game.boxes import Box
from faro.game.night import Night
from faro.game.record import Opening, Record, Step
from faro.punters.profile import Profile
from faro.rules.commands import PunterCommand
from faro.rules.events import Event
from faro.rules.money import Cents
from faro.rules.table import Table


class Game(Protocol):
    @property
    def opening(self) -> Opening: ...

    @property
    def table(self) -> Table:
        """The true table, which the screen may not have caught up with."""

    def submit(self, command: PunterCommand) -> None: ...

    def advance(self) -> None:
        """Asks the dealer to do the next thing."""

    def drain(self) -> list[Event]:
        """The events since the last call. The first call gives the whole night so far."""


class LiveGame:
    def __init__(
        self,
        opening: Opening,
        box: Box,
        profiles: Mapping[str, Profile],
        save: Callable[[Step], None] = lambda step: None,
        kind: type[Night] = Night,
    ) -> None:
        self.opening = opening
        self.night = kind(opening, box, profiles, self._heard)
        self._save = save
        self._steps: list[Step] = []
        self._drained = 0

    def begin(self, purse: Cents, *, shuffled: bool = True) -> "LiveGame":
        self.night.begin(purse, shuffled=shuffled)
        return self

    def resume(self, record: Record) -> "LiveGame":
        self.night.restore(record.steps)
        self._steps = list(record.steps)
        return self

    @property
    def table(self) -> Table:
        return self.night.table

    @property
    def record(self) -> Record:
        return Record(self.opening, tuple(self._steps), ending=self.night.ending)

    def submit(self, command: PunterCommand) -> None:
        self.night.submit(command)

    def advance(self) -> None:
        self.night.advance()

    def drain(self) -> list[Event]:
        fresh, self._drained = self._steps[self._drained :], len(self._steps)
        return [event for step in fresh for event in step.events]

    def _heard(self, step: Step) -> None:
        self._steps.append(step)
        self._save(step)
