"""The chips on the rail, which suit the house's limits."""

from collections.abc import Collection, Iterable

from faro.rules.house import HouseRules
from faro.rules.money import Cents

# A control's name gives what it is worth wherever the limits allow.
WORTH: dict[str, Cents] = {"chip-1": 100, "chip-5": 500, "chip-25": 2500, "chip-100": 10000}
_DENOMINATIONS = (25, 100, 500, 2500, 10_000, 50_000, 250_000, 1_000_000)


def rail_chips(rules: HouseRules, controls: Iterable[str] = WORTH) -> dict[str, Cents]:
    """What each chip control is worth, least first. One that would repeat another is left out."""
    slots = [name for name in WORTH if name in controls]
    chips: dict[Cents, str] = {}
    for name in slots:
        amount = min(max(WORTH[name], rules.minimum), rules.limit)
        if amount not in chips or amount == WORTH[name]:
            chips[amount] = name
    if (
        len(slots) == 1
        or rules.minimum == rules.limit
        or (rules.minimum in chips and len(chips) >= len(slots) - 1)
    ):
        return {name: amount for amount, name in chips.items()}
    amounts = [rules.minimum, *(n for n in _DENOMINATIONS if rules.minimum < n < rules.limit)]
    return dict(zip(slots, [*amounts[: len(slots) - 1], rules.limit], strict=False))


def story_chips(rules: HouseRules, controls: Collection[str] = WORTH) -> dict[str, Cents]:
    """One for each size of bet that a reader wants: to watch, try, oppose and plunge."""
    shares = (max(rules.limit // part, rules.minimum) for part in (5, 2, 1))
    return dict(
        zip((n for n in WORTH if n in controls), sorted({rules.minimum, *shares}), strict=False)
    )
