"""What a punter or the dealer may ask of the table."""

from typing import final

from msgspec import Struct

from faro.rules.cards import Card
from faro.rules.money import Cents
from faro.rules.spots import Order, Spot
from faro.rules.stacks import Mark


class Bet(Struct, frozen=True):
    punter: str
    spot: Spot
    amount: Cents
    coppered: bool = False
    place: str = ""


class Take(Struct, frozen=True):
    punter: str
    spot: Spot
    amount: Cents | None = None  # None takes it all


class Move(Struct, frozen=True):
    punter: str
    spot: Spot
    to: Spot
    place: str = ""


class SetMark(Struct, frozen=True):
    punter: str
    spot: Spot
    mark: Mark
    on: bool = True


class Parlay(Struct, frozen=True):
    punter: str
    spot: Spot


class Call(Struct, frozen=True):
    punter: str
    order: Order
    amount: Cents


class Withdraw(Struct, frozen=True):
    punter: str
    order: Order


class Undo(Struct, frozen=True):
    punter: str


class Sit(Struct, frozen=True):
    punter: str
    purse: Cents


class Leave(Struct, frozen=True):
    """The punter takes up every stake and gets up."""

    punter: str


class RaiseLimit(Struct, frozen=True):
    """The dealer grants what a punter has asked. The running limit rises in proportion."""

    punter: str
    limit: Cents


class Gather(Struct, frozen=True):
    """The dealer takes up the piles of a finished deal, which opens the next for bets."""


class Shuffle(Struct, frozen=True):
    """The pack goes into the box. The top card shows as the soda, where the house has one."""

    top: Card


@final
class Turn(Struct, frozen=True):
    first: Card
    second: Card


PunterCommand = Bet | Take | Move | SetMark | Parlay | Call | Withdraw | Undo
Command = PunterCommand | Sit | Leave | RaiseLimit | Gather | Shuffle | Turn
