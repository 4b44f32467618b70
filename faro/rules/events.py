"""The facts that change a table. Records store them, so their tags and fields are permanent."""

from typing import Literal, final

from msgspec import Struct

from faro.rules.cards import Card
from faro.rules.money import Cents
from faro.rules.spots import Wager
from faro.rules.stacks import Stack, total

Act = Literal[
    "bet",
    "take",
    "move",
    "copper",
    "uncopper",
    "bar",
    "unbar",
    "halve",
    "unhalve",
    "parlay",
    "call",
    "withdraw",
    "undo",
]
Outcome = Literal["won", "lost", "split", "stand_off", "hockelty"]


class _Fact(Struct, frozen=True, tag_field="event", omit_defaults=True):
    pass


class Seated(_Fact, frozen=True, tag="seated"):
    punter: str
    purse: Cents


class Left(_Fact, frozen=True, tag="left"):
    punter: str


class Gathered(_Fact, frozen=True, tag="gathered"):
    pass


class Shuffled(_Fact, frozen=True, tag="shuffled"):
    soda: Card | None


@final
class Staked(_Fact, frozen=True, tag="staked"):
    """A punter's command, as the stacks that it took up and those that it left in their place.

    The purse makes up the difference. A move lists its source first.
    """

    punter: str
    act: Act
    before: tuple[Stack, ...] = ()
    after: tuple[Stack, ...] = ()

    @property
    def put_down(self) -> Cents:
        return total(self.after) - total(self.before)


@final
class Turned(_Fact, frozen=True, tag="turned"):
    first: Card
    second: Card


@final
class Settled(_Fact, frozen=True, tag="settled"):
    """`gain` is the punter's: paid into the purse if positive, raked from the stack if not."""

    punter: str
    spot: Wager
    outcome: Outcome
    gain: Cents


class Returned(_Fact, frozen=True, tag="returned"):
    punter: str
    spot: Wager
    amount: Cents
    why: Literal["dead", "deal_over", "leaving"]


class Closed(_Fact, frozen=True, tag="closed"):
    hock: Card | None = None
    broken: bool = False


class Raised(_Fact, frozen=True, tag="raised"):
    """The dealer raised the limit, for the whole table, because this punter asked."""

    punter: str
    limit: Cents
    running_limit: Cents


Event = Seated | Left | Gathered | Shuffled | Staked | Turned | Settled | Returned | Closed | Raised
DealersAct = Gathered | Shuffled | Turned
