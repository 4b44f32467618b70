"""A table that has its house's cloth and dealer, whether it is played at or watched."""

from functools import cached_property

from msgspec.structs import replace

from faro.content.cloth import Cloth, Picture
from faro.content.library import Library
from faro.content.rail_chips import story_chips
from faro.game.story.houses import House, house_named
from faro.gui.stage import Stage
from faro.modes.replay import Watching
from faro.table.host import Host
from faro.table.state.setup import Dealer, Setup


class AtHouse(Host):
    """If the house's file has gone since the night began, the table is the usual one."""

    @cached_property
    def house(self) -> House | None:
        return house_named(self.stage.assets.houses, self.game.opening.house)

    def setup(self) -> Setup:
        opening, dealer, bank = self.game.opening, None, None
        sitting, tally = opening.sitting, self.table.shown.tallies.get(opening.player)
        if self.house:
            table = self.house.table_of(opening.dealer)
            dealer = Dealer(
                self.words.pick(table.dealer_name), table.dealer_portrait, manner=table.manner
            )
            if sitting and sitting.fortune:
                bank = max(sitting.fortune - (tally.net if tally else 0), 0), table.bank
        chips = story_chips(opening.rules, self._cloth.controls) if opening.dealer else None
        return super().setup()._replace(cloth=self._cloth, dealer=dealer, chips=chips, bank=bank)

    @cached_property
    def _cloth(self) -> Cloth:
        return cloth_at(self.stage, self.house)


class WatchingAtHouse(AtHouse, Watching):
    """The replay of a night at a house."""


def cloth_at(stage: Stage, house: House | None) -> Cloth:
    usual = stage.assets.cloth()
    return _dressed(usual, house, stage.library) if house else usual


def _dressed(cloth: Cloth, house: House, library: Library) -> Cloth:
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
