"""The houses along the road, and the tables in each."""

from collections.abc import Sequence

from msgspec import Struct

from faro.game.record import PLAYER, SEATS, TRICKS, BoxName, Opening
from faro.punters.profile import Translated
from faro.rules.house import HouseRules
from faro.rules.money import Cents

_PLAINNESS = (100, 75, 60, 50, 45)  # of a trick's signs, by the houses since the first that had it


class HouseTable(Struct, frozen=True, kw_only=True):
    dealer_name: Translated
    dealer_portrait: str
    manner: str  # a file in `dealers`
    about: Translated
    rules: HouseRules
    bank: Cents
    company: tuple[str, ...]
    games: tuple[BoxName, ...] = ("honest",)  # each night's is drawn by lot from these
    plunger: str = ""
    capper: str = ""
    notices: int = 100
    changes: bool = False  # the game is drawn again for each deal

    @property
    def dealer(self) -> str:
        """By this name the table is known in saves."""
        return self.dealer_name["en"]


class House(Struct, frozen=True, kw_only=True):
    key: str
    name: Translated
    story: Translated
    picture: str
    room: str
    stake: Cents  # what it takes to come in; the first house's is a new story's purse
    wage: Cents
    deals: int
    own: HouseTable  # for free play, and the only one of a house that lists none
    listed: tuple[HouseTable, ...]
    scenery: dict[str, str]  # assets that stand in for the map's pictures, by those files' stems

    @property
    def tables(self) -> tuple[HouseTable, ...]:
        return self.listed or (self.own,)

    @property
    def tricks(self) -> list[BoxName]:
        return [trick for trick in TRICKS if any(trick in table.games for table in self.tables)]

    @property
    def minimum(self) -> Cents:
        return min(table.rules.minimum for table in self.tables)

    def table_of(self, dealer: str) -> HouseTable:
        return next((table for table in self.listed if table.dealer == dealer), self.own)


Houses = Sequence[House]  # in the order of the road, which is that of their stakes


def opening_at(house: House, table: HouseTable, seed: int | None) -> Opening:
    """As for free play, which is always honest and has no dawn."""
    return Opening(
        rules=table.rules,
        bank=table.bank,
        player=PLAYER,
        seed=seed,
        seats=min(SEATS, len(table.company)),
        company=table.company,
        house=house.key,
        dealer=table.dealer if house.listed else "",
    )


def house_named(houses: Houses, key: str) -> House | None:
    return next((house for house in houses if house.key == key), None)


def house_after(houses: Houses, house: House) -> House | None:
    return next(iter(houses[houses.index(house) + 1 :]), None)


def house_of(houses: Houses, key: str, purse: Cents) -> House:
    """If that house's file has gone, the furthest one that the purse would enter stands in."""
    affordable = [house for house in houses if house.stake <= purse]
    return house_named(houses, key) or (affordable or houses[:1])[-1]


def is_duel(houses: Houses, house: House, table: HouseTable) -> bool:
    """The story is won at the last table of the last house."""
    return house is houses[-1] and table.dealer == house.tables[-1].dealer


def plainness(houses: Houses, house: House) -> dict[BoxName, int]:
    """A trick's signs are plain in the first house that has it, and fainter down the road."""
    here = houses.index(house)
    firsts = {t: next(at for at, h in enumerate(houses) if t in h.tricks) for t in house.tricks}
    return {trick: _PLAINNESS[min(here - at, len(_PLAINNESS) - 1)] for trick, at in firsts.items()}


def earns_the_credit(gain: Cents, broken_bank: Cents) -> bool:
    """Otherwise one could sit out, and wait for the regulars to break a small bank."""
    return 2 * gain >= broken_bank
