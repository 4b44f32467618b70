"""A table that has its house's cloth and dealer, whether it is played at or watched."""

from functools import cached_property

from msgspec.structs import replace

from faro.content.cloth import Cloth, Picture
from faro.content.library import Library
from faro.game.circuit import House, house_named
from faro.modes.circuit.plate import with_slip_aside
from faro.modes.replay import Watching
from faro.table.host import Host
from faro.table.state.setup import Dealer, Setup


class AtHouse(Host):
    """If the house's file has gone since the night began, the table is the usual one."""

    @cached_property
    def house(self) -> House | None:
        return house_named(self.stage.assets.houses, self.game.opening.house)

    def setup(self) -> Setup:
        house = self.house
        dealer = (
            Dealer(self.words.pick(house.dealer_name), house.dealer_portrait) if house else None
        )
        return super().setup()._replace(cloth=self._cloth, dealer=dealer)

    @cached_property
    def _cloth(self) -> Cloth:
        usual = with_slip_aside(self.stage.assets.cloth())
        return dressed(usual, self.house, self.stage.library) if self.house else usual


class WatchingAtHouse(AtHouse, Watching):
    """The replay of a night at a house."""


def dressed(cloth: Cloth, house: House, library: Library) -> Cloth:
    """Only the pictures change, so whatever was moved in Tiled is moved in every house."""
    files = {part: library.asset(asset) for part, asset in house.scenery.items()}

    def swapped(picture: Picture) -> Picture:
        return replace(picture, file=files.get(picture.file.stem, picture.file))

    margin = files.get(cloth.margin.stem, cloth.margin) if cloth.margin else None
    board = cloth.fixtures["board"]
    if "layout" in files:  # the last turn is called on the board's own picture
        board = replace(board, picture=Picture(files["layout"], board.bounds))
    scenery, fixtures = tuple(map(swapped, cloth.scenery)), cloth.fixtures | {"board": board}
    return replace(cloth, scenery=scenery, fixtures=fixtures, margin=margin)
