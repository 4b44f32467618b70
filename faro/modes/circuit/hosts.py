"""A night at a house: for the circuit, with its clock and its goal, or for nothing."""

from collections.abc import Callable
from functools import cached_property, partial

from faro.game.circuit import (
    House,
    Progress,
    brought_to,
    house_after,
    house_of,
    next_stop,
    opening_at,
    result_of,
)
from faro.game.port import LiveGame
from faro.game.record import PLAYER, Ending
from faro.gui import styles
from faro.gui.controls import Control
from faro.gui.grounds import plate
from faro.gui.page import Choice, Page
from faro.gui.picture import Item, text
from faro.modes.circuit.at_house import AtHouse, WatchingAtHouse
from faro.modes.circuit.plate import goal_plate, rooms
from faro.modes.circuit.reckoning import Reckoning
from faro.modes.circuit.standing import count_night, standing
from faro.modes.circuit.wording import goal_in_words
from faro.modes.free_play.host import FreePlay, new_night
from faro.modes.nights import Nights
from faro.rules.money import dollars
from faro.screens.summary import Summary
from faro.store.journal import was_played
from faro.table.host import Host
from faro.table.paint.clock import dial, hours_gone
from faro.table.state.messages import Slip
from faro.table.state.setup import Setup

_TELLING_SECONDS = 10
ToRoad = Callable[[Nights], None]  # shows the page that leads here, and to which this leads back


class HouseNight(AtHouse, FreePlay):
    """By itself, a night of free play there."""

    def __init__(self, nights: Nights, game: LiveGame, to_road: ToRoad) -> None:
        super().__init__(nights, game)
        self._to_road = to_road

    def paint(self) -> list[Item]:
        if not self.house:
            return []
        clock, beside = rooms(self.table.layout)
        rect = beside._replace(x=clock.x, w=beside.right - clock.x).grown(0, -8)
        name = text(rect.grown(-14, -4), self.words.pick(self.house.name), styles.SUM)
        return [*plate(rect, "slip", 2), name]

    def reckoning(self, ending: Ending) -> Page:
        nights, record, to_road = self.nights, self.live.record, self._to_road
        again = (
            partial(play_free, nights, self.house, to_road)
            if self.house
            else partial(new_night, nights)
        )
        watch = "watch", partial(WatchingAtHouse.open, nights, record)
        road = "circuit", partial(to_road, nights)
        return Summary(self.stage, record, ending, ("play_again", again), watch, road)


class CircuitNight(HouseNight):
    _told: bool | None = None  # whether the player had the stake when last told of the goal

    @cached_property
    def onward(self) -> House | None:
        houses = self.stage.assets.houses
        here = house_of(houses, self.game.opening.house, brought_to(self.live.record))
        return house_after(houses, here)

    @property
    def has_stake(self) -> bool:
        """By the table as shown, so that the goal gives no card away."""
        table, player = self.table.shown.table, self.game.opening.player
        return self.onward is not None and table.worth(player) >= self.onward.stake

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._told == self.has_stake or not self.table.dealing.is_at_rest:
            return changed
        words, arriving, self._told = self.words, self._told is None, self.has_stake
        if self._told and self.onward:
            name = words.pick(self.onward.name)
            slip = Slip(words("circuit.have_stake", house=name), words("circuit.may_stay"))
            self.table.messages.say(slip, _TELLING_SECONDS)
            self.stage.sound("bell")
        elif arriving:
            self.table.messages.say(Slip(goal_in_words(words, self.onward)), _TELLING_SECONDS)
        return True

    def setup(self) -> Setup:
        return super().setup()._replace(topics={"clock": "clock"})

    def controls(self, usual: list[Control]) -> list[Control]:
        room, label = rooms(self.table.layout)[1], self.words("circuit.move_up")
        return usual + [Control("move_up", room, label, self.cash_in, "brass")] * self.has_stake

    def paint(self) -> list[Item]:
        words, opening, table = self.words, self.game.opening, self.table.shown.table
        clock, beside = rooms(self.table.layout)
        deals = opening.deals or table.deal
        items = dial(clock, hours_gone(table, deals))
        if self.has_stake:
            return items
        goal, share = words("circuit.plate.bank"), 1 - table.bank / opening.bank
        if self.onward:
            goal = words("circuit.plate.stake", amount=dollars(self.onward.stake))
            share = table.worth(opening.player) / self.onward.stake
        note = words("circuit.plate.deal", deal=table.deal, deals=deals)
        return [*items, *goal_plate(beside, goal, note, share)]

    def reckoning(self, ending: Ending) -> Page:
        nights, record, houses = self.nights, self.live.record, self.stage.assets.houses
        # Only now that the record is closed, or a kill could leave a counted night to go on.
        if nights.store and nights.journal and was_played(record):
            file = nights.journal.path
            count_night(nights.store, houses, record, file.name if file else "")
        result, road = result_of(houses, record), partial(self._to_road, nights)
        name = "ride_on" if result.outcome in ("has_stake", "broke_bank") else "next_night"
        onward: Choice = name, partial(play_circuit, nights, self._to_road)
        away: Choice = "circuit", road
        if result.ends_circuit:  # the road shows what a new one offers, before any seat is taken
            onward, away = ("new_circuit", road), ("title", nights.leave)
        watch = "watch", partial(WatchingAtHouse.open, nights, record)
        return Reckoning(self.stage, record, ending, result, onward, watch, away)


def host_at_house(nights: Nights, game: LiveGame, to_road: ToRoad) -> Host:
    """For any night whose opening names a house, new or taken up again."""
    return (CircuitNight if game.opening.circuit else HouseNight)(nights, game, to_road)


def play_circuit(nights: Nights, to_road: ToRoad, *, afresh: bool = False) -> None:
    """A record holds its own purse, so a fresh start ends the old circuit once it is played."""
    assert nights.store
    houses = nights.stage.assets.houses
    progress = standing(nights.store, houses)
    house, purse = next_stop(houses, Progress() if afresh else progress)
    # With one seed for the whole run, every night would have the same cards.
    seed = None if nights.seed is None else nights.seed + len(progress.counted)
    game = nights.begin(opening_at(house, PLAYER, seed, circuit=True)).begin(purse)
    nights.sit(CircuitNight(nights, game, to_road))


def play_free(nights: Nights, house: House, to_road: ToRoad) -> None:
    game = nights.begin(opening_at(house, PLAYER, nights.seed, circuit=False)).begin(house.stake)
    nights.sit(HouseNight(nights, game, to_road))
