"""The points on which one house's game differs from another's."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from faro.rules.money import Cents


class HouseRules(Struct, frozen=True, kw_only=True):
    """The defaults are the saloon game, which fills in whatever a rules file leaves out."""

    minimum: Cents = 100
    limit: Cents = 5000
    case_limit: Cents | None = None
    parlays: int | None = 2  # None is unlimited
    running_limit: Cents = 20000
    first_card: Literal["loses", "wins"] = "loses"
    split: Literal["half", "all"] = "half"
    high_card_pair: Literal["split", "push"] = "split"
    bar: Literal["one_turn", "until_lifted"] = "one_turn"
    hock: Literal["returned", "bank"] = "returned"
    soda: bool = True
    call_pays: Fraction = Fraction(4)
    cat_hop_pays: Fraction = Fraction(2)

    @property
    def turns(self) -> int:
        return 25 if self.soda else 26
