"""What a simulation is asked to play, and the night that each of its numbers stands for."""

from collections.abc import Callable

from msgspec import Struct

from faro.game.boxes import Box, HonestBox
from faro.game.record import Opening
from faro.punters.profile import Profile
from faro.rules.house import HouseRules
from faro.rules.money import Cents

MOST_CHART_POINTS = 400


class Plan(Struct, frozen=True, kw_only=True):
    """Without `nights`, each deal is a night of its own, which refills the purses and the bank."""

    rules: HouseRules
    bank: Cents
    profiles: tuple[Profile, ...]
    seed: int
    deals: int
    nights: int | None = None
    box: Callable[[int], Box] = HonestBox  # from a night's seed; it must pickle

    @property
    def night_count(self) -> int:
        return self.nights or self.deals

    @property
    def deals_a_night(self) -> int:
        return self.deals if self.nights else 1

    @property
    def deals_a_point(self) -> int:
        """How many deals make one step of the chart."""
        return -(-self.deals // MOST_CHART_POINTS)

    def night_seed(self, night: int) -> int:
        """Night 0 is the table's own for the seed. The rest lie clear of any other run's."""
        return self.seed + (night << 64)

    def opening(self, night: int) -> Opening:
        return Opening(
            rules=self.rules,
            bank=self.bank,
            player="",
            seed=self.night_seed(night),
            seats=len(self.profiles),
            company=tuple(profile.key for profile in self.profiles),
            deals=self.deals_a_night,
        )
