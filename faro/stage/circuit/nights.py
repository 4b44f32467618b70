"""A night at a house: for the circuit, with its clock and its goal, or for nothing."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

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
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button
from faro.stage.circuit import clock
from faro.stage.circuit.at_house import AtHouse
from faro.stage.circuit.reckoning import Reckoning
from faro.stage.circuit.standing import count_night, standing
from faro.stage.circuit.wording import goal_in_words
from faro.stage.modes.saved_night import SavedNight
from faro.stage.picture import Item, Sprite, art, text
from faro.stage.scene import Scene
from faro.stage.scenes.summary import Summary
from faro.stage.table.slip import Slip
from faro.stage.table.view import translated
from faro.store.journal import Journal, was_played

if TYPE_CHECKING:
    from faro.stage.desktop import Desktop

_TELLING_SECONDS = 10


def host_at_house(desktop: "Desktop", game: LiveGame, journal: Journal) -> SavedNight:
    """For any night whose opening names a house, new or taken up again."""
    return (CircuitNight if game.opening.circuit else FreeNight)(desktop, game, journal)


def play_circuit(desktop: "Desktop", *, afresh: bool = False) -> None:
    """A record holds its own purse, so a fresh start ends the old circuit once it is played."""
    houses = desktop.props.houses
    progress = standing(desktop.store, houses)
    house, purse = next_stop(houses, Progress() if afresh else progress)
    # With one seed for the whole run, every night would have the same cards.
    seed = None if desktop.seed is None else desktop.seed + len(progress.counted)
    desktop.sit_down(opening_at(house, PLAYER, seed, circuit=True), purse, host=host_at_house)


def play_free(desktop: "Desktop", house: House) -> None:
    opening = opening_at(house, PLAYER, desktop.seed, circuit=False)
    desktop.sit_down(opening, house.stake, host=host_at_house)


def _show_bill(desktop: "Desktop") -> None:
    from faro.stage.circuit.bill import open_circuit  # the bill leads here, and this leads back

    open_circuit(desktop)


class FreeNight(AtHouse, SavedNight):
    def paint(self) -> list[Item]:
        if not self.house:
            return []
        dial, plate = clock.rooms(self.scene.layout)
        rect = plate._replace(x=dial.x, w=plate.right - dial.x).grown(0, -8)
        name = translated(self.house.name, self.stage.words)
        return [Sprite(art("slip"), rect, 2, plate=True), text(rect.grown(-14, -4), name, inks.SUM)]

    def reckoning(self, ending: Ending) -> Scene:
        desktop, record = self.desktop, self.live.record
        again = partial(play_free, desktop, self.house) if self.house else desktop.new_night
        return Summary(
            desktop,
            record,
            ending,
            ("play_again", again),
            ("watch", partial(desktop.watch, record)),
            ("circuit", partial(_show_bill, desktop)),
        )


class CircuitNight(AtHouse, SavedNight):
    _told: bool | None = None  # whether the player had the stake when last told of the goal

    @cached_property
    def onward(self) -> House | None:
        houses = self.stage.props.houses
        here = house_of(houses, self.game.opening.house, brought_to(self.live.record))
        return house_after(houses, here)

    @property
    def has_stake(self) -> bool:
        """By the table as shown, so that the goal gives no card away."""
        table, player = self.scene.dealing.shown.table, self.game.opening.player
        return self.onward is not None and table.worth(player) >= self.onward.stake

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._told == self.has_stake or not self.scene.dealing.is_at_rest:
            return changed
        words, arriving, self._told = self.stage.words, self._told is None, self.has_stake
        if self._told and self.onward:
            name = translated(self.onward.name, words)
            slip = Slip(words("circuit.have_stake", house=name), words("circuit.may_stay"))
            self.scene.asides.say(slip, _TELLING_SECONDS)
            self.stage.sound("bell")
        elif arriving:
            self.scene.asides.say(Slip(goal_in_words(words, self.onward)), _TELLING_SECONDS)
        return True

    def buttons(self) -> list[Button]:
        if not self.has_stake:
            return []
        _, plate = clock.rooms(self.scene.layout)
        return [
            Button("move_up", plate, self.stage.words("circuit.move_up"), self._cash_in, "brass")
        ]

    def paint(self) -> list[Item]:
        words, opening, table = self.stage.words, self.game.opening, self.scene.dealing.shown.table
        dial, plate = clock.rooms(self.scene.layout)
        deals = opening.deals or table.deal
        items = clock.dial(dial, clock.hours_gone(table, deals))
        if self.has_stake:
            return items
        goal, share = words("circuit.plate.bank"), 1 - table.bank / opening.bank
        if self.onward:
            goal = words("circuit.plate.stake", amount=dollars(self.onward.stake))
            share = table.worth(opening.player) / self.onward.stake
        note = words("circuit.plate.deal", deal=table.deal, deals=deals)
        return [*items, *clock.goal_plate(plate, goal, note, share)]

    def reckoning(self, ending: Ending) -> Scene:
        desktop, record = self.desktop, self.live.record
        # Only now that the record is closed, or a kill could leave a counted night to go on.
        if was_played(record):
            name = self._journal.path.name if self._journal.path else ""
            count_night(desktop.store, self.stage.props.houses, record, name)
        result = result_of(self.stage.props.houses, record)
        name = "ride_on" if result.outcome in ("has_stake", "broke_bank") else "next_night"
        bill: Action = partial(_show_bill, desktop)
        onward: tuple[str, Action] = name, partial(play_circuit, desktop)
        away = "circuit", bill
        if result.ends_circuit:  # the bill shows what a new one offers, before any seat is taken
            onward, away = ("new_circuit", bill), ("title", desktop.show_title)
        watch = "watch", partial(desktop.watch, record)
        return Reckoning(desktop, record, ending, result, onward, watch, away)
