"""What a way of playing asks of the table at one moment."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Flag, auto
from typing import NamedTuple

from faro.content.cloth import Cloth, PlaceKind
from faro.content.dealers import USUAL
from faro.content.rail_chips import WORTH
from faro.gui.controls import Action
from faro.rules.commands import PunterCommand
from faro.rules.money import Cents


class Feature(Flag):
    CHIPS = auto()
    COPPER = auto()
    BAR = auto()
    HALVE = auto()
    MARKER = auto()
    STACKS = auto()  # handling one's own
    UNDO = auto()
    REPEAT = auto()
    CLEAR = auto()
    DEAL = auto()
    RUN_ON = auto()
    EXPLAIN = auto()  # What is this?
    CALL = auto()  # the last three cards come forward
    CALL_TOGGLE = auto()  # and can be put back
    TAB = auto()
    COMPANY = auto()  # reading the others' bets
    PURSE = auto()
    ODDS = auto()
    PROMPTS = auto()  # the dealer says what to do next
    NOTES = auto()  # and explains each word of the game once
    CLIMAX = auto()  # a called turn, a parlay and a big win are staged
    REMARKS = auto()  # the dealer has a word of his own to say
    HURRY = auto()  # a turn that does not touch the player passes quickly
    TAP_BETS = auto()  # a tap on a place bets a chip, even beside one's own stack
    TAP_ADDS = auto()  # and on the stack itself, which then has no menu


NOTHING = Feature(0)
EVERYTHING = ~(Feature.TAP_BETS | Feature.TAP_ADDS)
# A control of the map needs the feature of its name, if there is one.
_NEEDS = {name.lower().replace("_", "-"): feature for name, feature in Feature.__members__.items()}
_NEEDS |= dict.fromkeys(WORTH, Feature.CHIPS)


class Dealer(NamedTuple):
    name: str
    portrait: str = "art/portraits/dealer.png"
    shows_hand: bool = True
    manner: str = USUAL


class Setup(NamedTuple):
    """Whatever is left as None is as at the usual table."""

    features: Feature = EVERYTHING
    actions: Mapping[str, Action | None] = {}  # by the map's controls; None dims one
    cloth: Cloth | None = None
    dealer: Dealer | None = None
    kinds: Collection[PlaceKind] | None = None  # of the places that can be bet on
    chips: dict[str, Cents] | None = None
    pace: float = 1  # beside the player's own setting
    objection: Callable[[Sequence[PunterCommand]], str | None] | None = None  # to what is legal
    introduce: Callable[[str], None] | None = None  # shows a punter's card
    topics: Mapping[str, str] = {}  # for What is this?, by a control's or a fixture's name
    beads: tuple[float, ...] | None = None  # how many the case-keeper has slid, indexed by rank
    bank: tuple[Cents, Cents] | None = None  # what the rack holds, and what would fill it
    rails: int = 0  # how many of the map's are in use, where several share the table
    focus: str = ""  # the control on which the keyboard starts

    def offers(self, control: str) -> bool:
        return _NEEDS.get(control, NOTHING) in self.features


def features_of(controls: Iterable[str]) -> Feature:
    return Feature(sum(_NEEDS[control].value for control in controls))
