"""A script: one deal written out, with its pack and everything that the punters do."""

from msgspec import Struct

from faro.rules.cards import Card
from faro.rules.commands import PunterCommand
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.refusals import Refusal


class DealTurns(Struct, frozen=True):
    count: int = 1


class Line(Struct, frozen=True):
    text: str
    action: PunterCommand | DealTurns


class Expectation(Struct, frozen=True):
    """How a script should end. An amount that is left out is not checked."""

    bank: Cents | None = None
    purses: dict[str, Cents] = {}
    staked: dict[str, Cents] = {}
    refused: tuple[Refusal, ...] = ()


class Script(Struct, frozen=True):
    rules: HouseRules
    bank: Cents
    punters: dict[str, Cents]
    pack: tuple[Card, ...]  # all 52, top card first
    play: tuple[Line, ...] = ()
    expect: Expectation | None = None
