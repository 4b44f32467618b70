"""A simulation's running sums. They are whole numbers, so no order of adding can change them."""

from collections import Counter
from math import sqrt
from operator import add
from statistics import NormalDist

from msgspec import Struct, field
from msgspec.structs import astuple

from faro.rules.money import Cents

_Z = NormalDist().inv_cdf(0.975)


class Sums(Struct):
    """One punter's results, with the squares and products of each deal's for the interval."""

    net: Cents = 0
    decided: Cents = 0
    net_squared: int = 0
    decided_squared: int = 0
    net_by_decided: int = 0
    ruined: int = 0
    net_by_point: dict[int, Cents] = field(default_factory=dict)

    def count_deal(self, net: Cents, decided: Cents, point: int) -> None:
        self.net += net
        self.decided += decided
        self.net_squared += net * net
        self.decided_squared += decided * decided
        self.net_by_decided += net * decided
        self.net_by_point[point] = self.net_by_point.get(point, 0) + net

    def __add__(self, other: "Sums") -> "Sums":
        by_point = Counter(self.net_by_point)
        by_point.update(other.net_by_point)
        both = Sums(*map(add, astuple(self)[:-1], astuple(other)[:-1]))
        both.net_by_point = dict(by_point)
        return both

    @property
    def edge(self) -> float | None:
        return -self.net / self.decided if self.decided else None

    def edge_interval(self, deals: int) -> tuple[float, float] | None:
        """95%, for a ratio of two sums. The unit is the deal, since its bets hang together."""
        if self.edge is None or deals < 2:
            return None
        net, decided = self.net, self.decided
        # The squares of each deal's distance from the edge, times decided², which keeps it whole.
        scatter = (
            self.net_squared * decided**2
            - 2 * self.net_by_decided * net * decided
            + self.decided_squared * net**2
        )
        margin = _Z * sqrt(scatter * deals / ((deals - 1) * decided**4))
        return self.edge - margin, self.edge + margin


class Totals(Struct):
    punters: list[Sums]  # in the plan's order
    nights: int = 0
    deals: int = 0
    splits: int = 0
    banks_broken: int = 0

    @classmethod
    def nothing(cls, punters: int) -> "Totals":
        return cls([Sums() for _ in range(punters)])

    def __add__(self, other: "Totals") -> "Totals":
        punters = list(map(add, self.punters, other.punters))
        return Totals(punters, *map(add, astuple(self)[1:], astuple(other)[1:]))
