"""The circuit of houses: what a night's record means for the player's way along it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from faro.game.record import SEATS, Opening, Record, Saved
from faro.punters.profile import Translated
from faro.rules.events import Seated
from faro.rules.house import HouseRules
from faro.rules.money import Cents

Outcome = Literal["stays", "others_broke_bank", "has_stake", "broke_bank", "won", "ruined"]


class House(Struct, frozen=True, kw_only=True):
    key: str
    name: Translated
    story: Translated
    picture: str
    rules: HouseRules
    bank: Cents
    stake: Cents  # what it takes to come in; the first house's is a new circuit's purse
    deals: int
    dealer_name: Translated
    dealer_portrait: str
    regulars: tuple[str, ...]
    scenery: dict[str, str]  # assets that stand in for the map's pictures, by those files' stems


Houses = Sequence[House]  # in the order of the road, which is that of their stakes


class Best(Struct, frozen=True, order=True):
    """The furthest that a circuit has gone. Its fields are in their order of merit."""

    won: bool = False
    stake: Saved = 0  # the house's, so that it keeps its rank if its file goes
    purse: Saved = 0
    house: str = ""


class Progress(Struct, frozen=True, kw_only=True):
    house: str = ""  # empty until a circuit's first night has been played
    purse: Saved = 0
    wins: Saved = 0
    best: Best = Best()
    counted: tuple[str, ...] = ()  # the records that are in these figures, by their files' names


class Stop(NamedTuple):
    """Where the player sits down next, and with what."""

    house: House
    purse: Cents


class Result(NamedTuple):
    outcome: Outcome
    house: House  # the furthest that the night has brought the player
    purse: Cents
    brought: Cents

    @property
    def ends_circuit(self) -> bool:
        return self.outcome in ("won", "ruined")


def opening_at(house: House, player: str, seed: int | None, *, circuit: bool) -> Opening:
    """Free play has the house's table and company, and no dawn."""
    return Opening(
        rules=house.rules,
        bank=house.bank,
        player=player,
        seed=seed,
        seats=min(SEATS, len(house.regulars)),
        company=house.regulars,
        house=house.key,
        deals=house.deals if circuit else None,
        circuit=circuit,
    )


def house_named(houses: Houses, key: str) -> House | None:
    return next((house for house in houses if house.key == key), None)


def house_after(houses: Houses, house: House) -> House | None:
    return next(iter(houses[houses.index(house) + 1 :]), None)


def house_of(houses: Houses, key: str, purse: Cents) -> House:
    """If that house's file has gone, the furthest one that the purse would enter stands in."""
    return house_named(houses, key) or houses[_affordable(houses, purse)]


def next_stop(houses: Houses, progress: Progress) -> Stop:
    """The files may have changed, so a purse under a house's minimum goes back down the road."""
    purse = progress.purse
    if progress.house:
        here = houses.index(house_of(houses, progress.house, purse))
        for house in reversed(houses[: max(here, _affordable(houses, purse)) + 1]):
            if purse >= house.rules.minimum:
                return Stop(house, purse)
    return Stop(houses[0], houses[0].stake)


def brought_to(record: Record) -> Cents:
    player = record.opening.player
    events = (event for step in record.steps for event in step.events)
    return next((e.purse for e in events if isinstance(e, Seated) and e.punter == player), 0)


def earns_the_credit(gain: Cents, broken_bank: Cents) -> bool:
    """Otherwise one could sit out, and wait for the regulars to break a small bank."""
    return 2 * gain >= broken_bank


def result_of(houses: Houses, record: Record) -> Result:
    """A night that was only left counts as cashed in, since stakes can always be taken back."""
    opening, table, brought = record.opening, record.table, brought_to(record)
    purse = table.worth(opening.player) if opening.player in table.purses else 0
    house = house_of(houses, opening.house, brought)
    onward, furthest = house_after(houses, house), houses[_affordable(houses, purse)]
    broken = table.phase == "broken"
    if broken and earns_the_credit(purse - brought, opening.bank):
        if not onward:
            return Result("won", house, purse, brought)
        onward = max(onward, furthest, key=houses.index)
        return Result("broke_bank", onward, max(purse, onward.rules.minimum), brought)
    if onward and purse >= onward.stake:
        return Result("has_stake", furthest, purse, brought)
    if purse < opening.rules.minimum:
        return Result("ruined", house, purse, brought)
    return Result("others_broke_bank" if broken else "stays", house, purse, brought)


def after(progress: Progress, result: Result) -> Progress:
    """The purse is the record's own and not a sum, so no night can be paid twice."""
    house, won = result.house, result.outcome == "won"
    best = max(progress.best, Best(won, house.stake, max(result.purse, result.brought), house.key))
    progress = replace(progress, best=best, wins=progress.wins + won)
    if result.ends_circuit:
        return replace(progress, house="", purse=0)
    return replace(progress, house=house.key, purse=result.purse)


def _affordable(houses: Houses, purse: Cents) -> int:
    return max((at for at, house in enumerate(houses) if house.stake <= purse), default=0)
