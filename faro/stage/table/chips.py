"""How an amount is made up in chips."""

from faro.content.rail_chips import WORTH
from faro.rules.money import Cents

COLOURS = dict(zip(WORTH, ("white", "red", "blue", "gold"), strict=True))


def colour_and_count(amount: Cents, chips: dict[str, Cents]) -> tuple[str, int]:
    """The top chip's colour, and how many chips the amount takes."""
    colour, count = None, 0
    for name, worth in reversed(chips.items()):
        these, amount = divmod(amount, worth)
        colour, count = colour or (COLOURS[name] if these else None), count + these
    return colour or "white", max(count + bool(amount), 1)
