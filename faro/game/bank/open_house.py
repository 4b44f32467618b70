"""A night saved by version 1, with no lease: the seats fill themselves, and nobody cheats."""

from faro.game.bank.guests import playing, richest_first
from faro.game.bank.night import BankNight
from faro.rules.money import DOLLAR, Cents

_DRAWS_A_PLUNGER = tuple(DOLLAR * amount for amount in (100, 250, 500))  # each draws one more


class OpenHouse(BankNight):
    asked_for = 100, 250, 500, 1000, 2000

    def _plungers_at(self, limit: Cents) -> list[str]:
        return richest_first(self._usual)[: sum(limit >= draws for draws in _DRAWS_A_PLUNGER)]

    def _dress(self, limit: Cents) -> None:
        plungers = self._plungers_at(limit)
        self._profiles |= {key: playing(self._usual[key], "plunger", limit) for key in plungers}
        self._waiting.sort(key=lambda key: key not in plungers)
