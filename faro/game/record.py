"""A night as facts: how it opened, and each accepted step since."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from faro.rules.cards import Card
from faro.rules.events import Event
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.table import Table

PLAYER = "you"  # the usual name of the person's own seat
SEATS = 4  # for punters, beside the person's
MOST_DEALS = 99  # in a night that ends at dawn
MOST_SAVED = 10**18  # no play reaches such a sum or count, and floats still hold it
Saved = Annotated[int, Meta(ge=0, le=MOST_SAVED)]  # a sum or a count, which is checked on loading
Ending = Literal["cashed_in", "broke", "bank_broken", "dawn", "called_brace", "called_square"]
VERDICTS: tuple[Ending, ...] = ("called_brace", "called_square")  # how a brace game ends
Mode = Literal["play", "bank", "brace"]  # the person is a punter, the dealer, or a cheat's judge
BoxName = Literal["honest", "brace", "stacked"]


class Opening(Struct, frozen=True, kw_only=True):
    rules: HouseRules
    bank: Cents
    player: str  # the name of the person's own seat
    rules_name: str = ""
    seed: int | None = None
    box: BoxName = "honest"
    seats: int = 0  # how many punters the table has room for, beside the player
    company: tuple[str, ...] = ()  # who may sit down, in order of preference
    house: str = ""  # the house whose dealer and cloth these are
    deals: int | None = None  # the night ends at dawn after so many
    circuit: bool = False
    mode: Mode = "play"


def empty_table(opening: Opening) -> Table:
    """The table that a night's first event finds."""
    return Table(opening.rules, opening.bank)


class Step(Struct, frozen=True, omit_defaults=True):
    """The events of one accepted command. A shuffle brings its whole pack, top card first."""

    events: tuple[Event, ...]
    pack: tuple[Card, ...] = ()


class Record(Struct, frozen=True):
    opening: Opening
    steps: tuple[Step, ...] = ()
    started: str = ""  # local time, in ISO 8601
    ending: Ending | None = None

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def pack(self) -> tuple[Card, ...]:
        """The latest deal's, as it was shuffled."""
        return next((step.pack for step in reversed(self.steps) if step.pack), ())

    @property
    def table(self) -> Table:
        """The table as the last step left it."""
        return evolve_all(empty_table(self.opening), self.events)
