"""A night on which the player is the bank, and the terms on which it opens."""

from collections.abc import Iterable

from msgspec.structs import replace

from faro.game.boxes import lots
from faro.game.record import SEATS, Lease, Opening
from faro.rules.house import HouseRules
from faro.rules.limits import running_limit_at
from faro.rules.money import DOLLAR, Cents

DEALS = 6
MINIMUMS = tuple(DOLLAR * amount for amount in (1, 2, 5, 10, 25))
LIMITS = tuple(DOLLAR * amount for amount in (25, 50, 100, 250, 500, 1000))


def with_limits(rules: HouseRules, minimum: Cents, limit: Cents) -> HouseRules:
    """The house's other limits keep their proportion."""
    case_limit = rules.case_limit and max(rules.case_limit * limit // rules.limit, minimum)
    running = running_limit_at(rules, limit)
    return replace(
        rules, minimum=minimum, limit=limit, case_limit=case_limit, running_limit=running
    )


def lease_at(limit: Cents, seed: int | None = None) -> Lease:
    """A poor company never pays this rent, and by dawn only a good one does."""
    return Lease(rent=limit * 4 // 25, rise=limit // 25, lots=lots(seed, "lease")(2**48))


def bank_opening(
    rules: HouseRules, fortune: Cents, company: Iterable[str], seed: int | None
) -> Opening:
    return Opening(
        rules=rules,
        bank=fortune,
        player="",
        seed=seed,
        seats=SEATS,
        company=tuple(company),
        deals=DEALS,
        mode="bank",
        lease=lease_at(rules.limit, seed),
    )
