"""A night as facts: how it opened, and each accepted step since."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from faro.rules.cards import Card
from faro.rules.events import Event, Staked, Turned
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.table import Table

PLAYER = "you"  # the usual name of the person's own seat
SEATS = 4  # for punters, beside the person's
MOST_DEALS = 99  # in a night that ends at dawn
MOST_SAVED = 10**18  # no play reaches such a sum or count, and floats still hold it
Saved = Annotated[int, Meta(ge=0, le=MOST_SAVED)]  # a sum or a count, which is checked on loading
Percent = Annotated[int, Meta(ge=0, le=1000)]

Ending = Literal[
    "cashed_in", "broke", "bank_broken", "dawn", "called_brace", "called_square", "shown_door"
]
VERDICTS: tuple[Ending, ...] = ("called_brace", "called_square")  # any trick named, or none
Mode = Literal["play", "bank", "brace"]  # the person is a punter, the dealer, or a cheat's judge
BoxName = Literal["honest", "brace", "stripped", "needle", "stacked"]
BOXES: tuple[BoxName, ...] = get_args(BoxName)
TRICKS = BOXES[1:]
SignName = Literal["edge", "bead", "rap", "pull", "pin", "weave"]
Way = Literal["cases", "flat", "groups", "caller", "plunger"]
Repute = Literal["vouched", "unknown", "suspect"]


class Sitting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a table that may be crooked is run."""

    signs: dict[BoxName, Percent] = {}  # the tricks to look for here, and how plainly each shows
    games: tuple[BoxName, ...] = ()  # of each deal in turn, if the dealer changes it
    fidgets: bool = True
    notices: Percent = 0  # how keen the lookout is, if there is one
    silence: Percent = 0  # what a right call is paid, beside what a wrong one forfeits
    plunger: str = ""
    capper: str = ""
    rumour: BoxName | None = None
    fortune: Saved = 0  # in a duel, what the dealer has put up against the player alone
    story: Saved = 0  # the seed of its lots
    night: Saved = 0
    deals_before: Saved = 0  # those of the night that had gone on sitting down


class Sign(Struct, frozen=True, omit_defaults=True):
    name: SignName
    strength: Annotated[int, Meta(ge=1, le=100)]
    fidget: bool = False  # it only looks like one


class Accusation(Struct, frozen=True):
    game: BoxName
    paid: Annotated[Cents, Meta(ge=-MOST_SAVED, le=MOST_SAVED)]  # under nought for a forfeit


class Lease(Struct, frozen=True):
    """The terms on which a banker has his table."""

    rent: Saved  # for the first deal
    rise: Saved  # with each deal after it
    lots: Saved  # the seed of who comes and who cheats, which has no say in the cards


class Guest(Struct, frozen=True, omit_defaults=True):
    """A punter at a banker's door."""

    key: str
    way: Way
    stake: Annotated[Cents, Meta(ge=1, le=MOST_SAVED)]
    repute: Repute
    cheats: bool = False


class Note(Struct, frozen=True, omit_defaults=True):
    """What a step means to a banker, beyond its events."""

    door: tuple[Guest, ...] = ()  # with a seating: all who waited
    declined: Saved = 0  # with no events: the limit that was asked for
    stolen: Saved = 0  # with a turn: what its sleight cost the bank
    commotion: bool = False  # with a turn, whether or not it had a sleight
    charged: bool = False  # with a leaving: the banker called this punter a cheat
    slate: Annotated[Cents, Meta(ge=-MOST_SAVED, le=MOST_SAVED)] = 0  # rent, or a charge's outcome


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
    dealer: str = ""  # whose table it is, at a house that lists its tables
    sitting: Sitting | None = None
    lease: Lease | None = None


def empty_table(opening: Opening) -> Table:
    """The table that a night's first event finds."""
    return Table(opening.rules, opening.bank)


class Step(Struct, frozen=True, omit_defaults=True):
    """The events of one accepted command. A shuffle brings its whole pack, top card first.

    `note` is for a bank, and the rest for a sitting. A catch or a call has no events.
    """

    events: tuple[Event, ...]
    pack: tuple[Card, ...] = ()
    signs: tuple[Sign, ...] = ()
    squared: bool = False  # the dealer gives up his trick
    caught: SignName | None = None  # what the player pointed at, whether or not it was there
    accused: Accusation | None = None
    note: Note | None = None

    @property
    def late(self) -> Staked | None:
        """A punter's sleight, which comes between a turn's cards and its paying."""
        match self.events:
            case (Turned(), Staked() as late, *_):
                return late
        return None

    @property
    def as_paid(self) -> tuple[Event, ...]:
        """The events in an order that the rules allow, with any sleight before its turn."""
        late = self.late
        return (late, self.events[0], *self.events[2:]) if late else self.events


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
    def accused(self) -> Accusation | None:
        return self.steps[-1].accused if self.steps else None

    @property
    def table(self) -> Table:
        """The table as the last step left it."""
        return evolve_all(empty_table(self.opening), self.events)
