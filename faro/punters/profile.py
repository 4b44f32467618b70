"""Who a punter is and how they play, as their YAML file tells it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct, field

from faro.rules.money import Cents
from faro.rules.spots import Spot

STRANGER = "art/portraits/stranger.png"

Translated = dict[str, str]  # by language code; "en" is always there
PickingSystem = Literal[
    "random",
    "favourite",
    "groups",
    "cases",
    "three_on_a_side",
    "break_even",
    "colours",
    "both_ends",
    "follow",
    "oppose",
    "tab",
    "needle",
]
StakingSystem = Literal["flat", "doubling", "progression", "parlay", "fraction"]
Occasion = Literal[
    "sits_down",
    "wins",
    "loses",
    "split",
    "whipsawed",
    "right_call",
    "your_big_win",
    "goes_broke",
    "leaves_ahead",
    "answers_win",
    "answers_loss",
    "your_streak",
    "your_slump",
]


class Picks(Struct, frozen=True):
    system: PickingSystem
    spots: tuple[Spot, ...] = ()  # for `favourite` and `groups`, which have their own if empty
    at_once: int | None = None  # the most bets down together; None leaves it to the system


class Stakes(Struct, frozen=True):
    system: StakingSystem
    amount: Cents | None = None  # the opening stake; None is the house's minimum
    most: Cents | None = None
    share: Fraction = Fraction(1, 10)  # of the punter's money, for `fraction`


class Habits(Struct, frozen=True):
    """Each is the chance, from 0 to 1, of doing the thing when there is occasion to."""

    coppers: float = 0
    bars: float = 0
    halves: float = 0
    parlays: float = 0
    calls: float = 0


class Leaves(Struct, frozen=True):
    """How far up or down a punter must be to get up. Anyone gets up when broke."""

    ahead: Cents | None = None
    behind: Cents | None = None


class Profile(Struct, frozen=True, kw_only=True):
    key: str  # the file's stem, and the punter's name at the table
    name: Translated
    purse: Cents
    picks: Picks
    stakes: Stakes
    story: Translated = field(default_factory=lambda: {"en": ""})
    portrait: str = STRANGER
    habits: Habits = Habits()
    leaves: Leaves = Leaves()
    says: dict[Occasion, list[Translated]] = {}
