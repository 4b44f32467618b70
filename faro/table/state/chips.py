"""How an amount is made up in chips, and where a house's chips stand on the rail."""

from collections.abc import Collection

from msgspec.structs import replace

from faro.content.cloth import Cloth
from faro.content.rail_chips import WORTH
from faro.gui.motion import slid
from faro.rules.money import Cents

COLOURS = dict(zip(WORTH, ("white", "red", "blue", "gold"), strict=True))
TALLEST = 6


def pile_of(amount: Cents, chips: dict[str, Cents]) -> list[str]:
    """The colour of each chip, with the dearest on top. A tall pile keeps one of every colour."""
    counts: dict[str, int] = {}
    for name, worth in reversed(chips.items()):
        counts[COLOURS[name]], amount = divmod(amount, worth)
    if amount or not any(counts.values()):  # small change, as after a split
        counts["white"] = counts.get("white", 0) + 1
    counts = {colour: min(count, TALLEST) for colour, count in counts.items()}
    while sum(counts.values()) > TALLEST:
        counts[max(reversed(counts), key=counts.__getitem__)] -= 1
    return [colour for colour, count in counts.items() for _ in range(count)]


def closed_up(cloth: Cloth, in_use: Collection[str]) -> Cloth:
    """A house with fewer chips than the map has places spreads them out, and leaves no hole."""
    places = [cloth.controls[name].bounds for name in WORTH if name in cloth.controls]
    if len(in_use) == len(places):
        return cloth
    controls = {name: zone for name, zone in cloth.controls.items() if name not in WORTH}
    for at, name in enumerate(in_use):
        along = ((at + 0.5) * len(places) / len(in_use) - 0.5) / (len(places) - 1)
        bounds = slid(places[0], places[-1], along)
        controls[name] = replace(cloth.controls[name], bounds=bounds, outline=())
    return replace(cloth, controls=controls)
