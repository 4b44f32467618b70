"""A night of free play at a house."""

from functools import partial

from faro.game.record import Ending
from faro.game.story.houses import House, opening_at
from faro.gui import styles
from faro.gui.grounds import plate
from faro.gui.page import Page
from faro.gui.picture import Item, text
from faro.modes.free_play.host import FreePlay, new_night
from faro.modes.houses.at_house import AtHouse, WatchingAtHouse
from faro.modes.houses.plate import rooms
from faro.modes.houses.road import Road, Stop
from faro.modes.nights import Nights
from faro.rules.money import dollars
from faro.screens.summary import Summary


def show_houses(nights: Nights) -> None:
    words = nights.stage.words

    def stop(house: House) -> Stop:
        rules = house.own.rules
        limits = words("circuit.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit))
        return Stop(house, limits, partial(_play, nights, house))

    nights.hold(None)
    stops = list(map(stop, nights.stage.assets.houses))
    nights.show(Road(nights.stage, stops, words("title.about.houses"), ("title", nights.leave)))


def _play(nights: Nights, house: House) -> None:
    game = nights.begin(opening_at(house, house.own, nights.seed))
    nights.sit(HouseNight(nights, game.begin(max(house.stake, 4 * house.own.rules.limit))))


class HouseNight(AtHouse, FreePlay):
    def paint(self) -> list[Item]:
        if not self.house:
            return []
        clock, beside = rooms(self.table.layout)
        rect = beside._replace(x=clock.x, w=beside.right - clock.x).grown(0, -8)
        name = text(rect.grown(-14, -4), self.words.pick(self.house.name), styles.SUM)
        return [*plate(rect, "slip", 2), name]

    def reckoning(self, ending: Ending) -> Page:
        nights, record = self.nights, self.live.record
        again = partial(_play, nights, self.house) if self.house else partial(new_night, nights)
        watch = "watch", partial(WatchingAtHouse.open, nights, record)
        road = "circuit", partial(show_houses, nights)
        return Summary(self.stage, record, ending, ("play_again", again), watch, road)
