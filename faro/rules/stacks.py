"""One punter's money on one spot or call, with its marks."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from faro.rules.money import Cents
from faro.rules.spots import Wager

Mark = Literal["coppered", "barred", "halved"]
# Each names the piece that shows the mark, and the act of putting it on.
TOKENS: dict[Mark, str] = {"coppered": "copper", "barred": "bar", "halved": "halve"}


class Stack(Struct, frozen=True, omit_defaults=True):
    punter: str
    spot: Wager
    amount: Cents
    serial: int  # stacks are settled in the order in which they were started
    place: str = ""  # where it lies on the cloth; the rules ignore it
    coppered: bool = False
    barred: bool = False
    halved: bool = False
    parlays: int = 0
    paid: Cents = 0  # what it won on the turn just dealt, and may still parlay

    @property
    def playing(self) -> Cents:
        if self.barred:
            return 0
        return self.amount // 2 if self.halved else self.amount

    def has(self, mark: Mark) -> bool:
        return bool(getattr(self, mark))


def total(stacks: Iterable[Stack]) -> Cents:
    amount = 0
    for stack in stacks:  # thrice as quick as `sum`, for so few
        amount += stack.amount
    return amount
