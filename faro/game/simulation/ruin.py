"""The bank's chance of ruin, simulated a turn at a time so that it can share a frame."""

import time
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from faro.game.bank import BankNight
from faro.game.boxes import HonestBox
from faro.game.record import Opening
from faro.punters.profile import Profile
from faro.rules.money import Cents

NIGHTS = 200


class Ruin:
    """Plays nights like the opening's, at a limit that is never raised. The seeds are fixed."""

    def __init__(
        self, opening: Opening, profiles: Mapping[str, Profile], nights: int = NIGHTS
    ) -> None:
        self.opening = opening
        self.nights = nights
        self.fortunes: list[Cents] = []  # what each night that is finished left in the bank
        self._turns = self._play(profiles)

    @property
    def broken(self) -> int:
        return self.fortunes.count(0)

    def work(self, seconds: float) -> bool:
        """Plays for about so long, and says whether any night was finished."""
        finished, until = len(self.fortunes), time.perf_counter() + seconds
        for _ in self._turns:
            if time.perf_counter() >= until:
                break
        return len(self.fortunes) > finished

    def _play(self, profiles: Mapping[str, Profile]) -> Iterator[None]:
        for seed in range(self.nights):
            night = BankNight(replace(self.opening, seed=seed), HonestBox(seed), profiles)
            night.begin()
            while not night.ending:
                night.advance()
                yield
            self.fortunes.append(night.table.bank)
