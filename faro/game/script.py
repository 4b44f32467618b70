"""A script: one deal written out, with its pack and everything that the punters do."""

from msgspec import Struct

from faro.rules.cards import Card
from faro.rules.commands import PunterCommand
from faro.rules.house import HouseRules
from faro.rules.money import Cents


class DealTurns(Struct, frozen=True):
    count: int = 1


class Line(Struct, frozen=True):
    text: str
    action: PunterCommand | DealTurns


class Script(Struct, frozen=True):
    rules: HouseRules
    bank: Cents
    punters: dict[str, Cents]
    pack: tuple[Card, ...]  # all 52, top card first
    play: tuple[Line, ...] = ()
