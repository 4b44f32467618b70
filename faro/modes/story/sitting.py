"""A sitting at one of the story's tables, with its clock, its goal and the mentor at one's ear."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from faro.game.port import LiveGame
from faro.game.record import BoxName, Ending
from faro.game.sitting import WatchedNight
from faro.game.story import road
from faro.game.story.houses import house_after, is_duel
from faro.game.story.tonight import Offer, offers, opening_of
from faro.gui.controls import Control
from faro.gui.page import Choice, Page
from faro.gui.picture import Item
from faro.modes.houses.at_house import AtHouse
from faro.modes.houses.plate import goal_plate, rooms
from faro.modes.reading.host import Reading
from faro.modes.reading.replay import WatchingTricks
from faro.modes.reading.verdict import Verdict
from faro.modes.story.journey import Journey
from faro.modes.story.notebook import notebook_of
from faro.modes.story.scene import ScenePage
from faro.modes.story.standing import count_night, standing
from faro.modes.story.whispers import whispers
from faro.rules.money import Cents, dollars
from faro.screens.dialogs import Menu, Question
from faro.screens.how_to_play import HowToPlay
from faro.screens.settings import SettingsPage
from faro.store.journal import was_played
from faro.table.paint.clock import dial, hours_gone
from faro.table.state.messages import Slip
from faro.table.state.setup import Setup

_TELLING_SECONDS = 20


def sit_down(journey: Journey, offer: Offer) -> None:
    """The duel's scene comes before the seat."""
    tale, nights = journey.tale, journey.nights
    if is_duel(tale.houses, journey.house, offer.table):
        journey.keep(road.cued(tale, journey.progress, "duel"))
    progress = journey.progress
    if not journey.is_current or progress.purse < offer.table.rules.minimum:
        journey.go_on()
    elif scene := road.scene_due(tale, progress):
        nights.show(ScenePage(journey, scene, partial(sit_down, journey, offer)))
    else:
        game = nights.begin(opening_of(tale, progress, offer), kind=WatchedNight)
        nights.sit(AtTable(journey, game.begin(progress.purse)))


def goal_of(journey: Journey, worth: Cents, bank: Cents | None = None) -> tuple[str, float]:
    """In words, and how near it is. `bank` is the last one's, if the player is sitting at it."""
    words, house = journey.stage.words, journey.house
    if onward := house_after(journey.tale.houses, house):
        return words(
            "story.goal", worth=dollars(worth), amount=dollars(onward.stake)
        ), worth / onward.stake
    whole = house.tables[-1].bank
    return words("circuit.plate.bank"), (
        journey.progress.taken if bank is None else whole - bank
    ) / whole


class WatchingSitting(AtHouse, WatchingTricks):
    """The replay of a sitting, on its house's cloth."""


class AtTable(AtHouse, Reading):
    def __init__(self, journey: Journey, game: LiveGame) -> None:
        super().__init__(journey.nights, game)
        self._journey, self._had_stake = journey, False
        self._onward = house_after(journey.tale.houses, journey.house)

    @property
    def games(self) -> Sequence[BoxName]:
        return self.tricks if self.game.opening.sitting else ()

    @property
    def has_stake(self) -> bool:
        """By the table as shown, so that the goal gives no card away."""
        return bool(self._onward and self._worth >= self._onward.stake)

    @property
    def has_news(self) -> bool:
        return self.has_stake and not self._had_stake

    def prize(self, game: BoxName) -> str:
        return self.words("story.pays", amount=dollars(self.night.terms_of_a_call(game)[0]))

    def terms(self) -> str:
        return self.words("story.terms", forfeit=dollars(self.night.terms_of_a_call("honest")[1]))

    def setup(self) -> Setup:
        usual = super().setup()
        return usual._replace(topics={**usual.topics, "clock": "clock"})

    def controls(self, usual: list[Control]) -> list[Control]:
        room, label = rooms(self.table.layout)[1], self.words("circuit.move_up")
        return (
            super().controls(usual)
            + [Control("move_up", room, label, self.reckon, "brass")] * self.has_stake
        )

    def paint(self) -> list[Item]:
        table, before = self.table.shown.table, self.truth.sitting.deals_before
        clock, beside = rooms(self.table.layout)
        deal, deals = before + table.deal, before + (self.game.opening.deals or table.deal)
        items = [*super().paint(), *dial(clock, hours_gone(table, deals, before))]
        if self.has_stake:
            return items
        bank = self.table.setup.bank
        goal, share = goal_of(self._journey, self._worth, bank[0] if bank else None)
        return [
            *items,
            *goal_plate(
                beside, goal, self.words("story.deals_left", deals=deals - deal + 1), share
            ),
        ]

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.stage.top.backdrop() and self.table.dealing.is_at_rest and not self.night.ending:
            changed |= self._tell_of_the_stake() or self._whisper()
        return changed

    def help(self) -> None:
        self.stage.open(notebook_of(self._journey))

    def leave(self) -> None:
        words, deals = self.words, (self.game.opening.deals or 0) - self.game.table.deal
        others = offers(self._journey.tale, self._journey.progress)
        deals *= any(not o.closed and o.table.dealer != self.game.opening.dealer for o in others)
        asked = (
            words("story.leave.title"),
            words("story.leave.text" if deals else "story.leave.last", deals=deals),
        )
        self.nights.to_table()
        self.stage.open(Question(self.stage, *asked, ("get_up", self.reckon), no="stay"))

    def back(self) -> None:
        stage = self.stage
        choices = (
            ("how_to_play", lambda: stage.open(HowToPlay(stage, self.game.table.rules))),
            ("settings", lambda: stage.open(SettingsPage(stage))),
            ("get_up", self.leave),
            ("save_and_leave", self.nights.leave),
        )
        stage.open(Menu(stage, *choices))

    def reckoning(self, ending: Ending) -> Page:
        journey, nights, words = self._journey, self.nights, self.words
        record = replace(self.live.record, ending=ending)
        # Only now that the record is closed, or a kill could leave a counted sitting to go on.
        if nights.journal and was_played(record):
            file = nights.journal.path
            count_night(journey.store, journey.tale, record, file.name if file else "")
        house, journey.progress = journey.house, standing(journey.store, journey.tale)
        progress, accused = journey.progress, record.accused
        outcome: str = ending
        if accused:
            outcome = "called_right" if self.truth.is_rightly_called else "called_wrong"
        elif ending == "bank_broken" and progress.house == house.key and not progress.is_won:
            outcome = "others_broke_bank"
        told = words(
            f"story.outcome.{outcome}", amount=dollars(abs(accused.paid) if accused else 0)
        )
        more = [(words("story.the_call"), accused.paid)] if accused else []
        watch = "watch_round", partial(WatchingSitting.open, nights, record)
        purse = words("rail.purse"), dollars(progress.purse)
        onward: list[Choice] = []
        if (
            self._onward
            and journey.house is house
            and road.may_ride(journey.tale, progress, self._onward)
        ):
            ridden = road.ridden(journey.tale, progress, self._onward)
            onward = [("ride_on", partial(journey.move, ridden))]
        stay = "stay_here" if onward else "go_on", journey.go_on
        return Verdict(self.stage, record, told, [*more, purse], watch, *onward, stay)

    @property
    def _worth(self) -> Cents:
        return self.table.shown.table.worth(self.seat.player)

    def _tell_of_the_stake(self) -> bool:
        had, self._had_stake = self._had_stake, self.has_stake
        if self._onward and self._had_stake and not had:
            words, name = self.words, self.words.pick(self._onward.name)
            self.table.messages.say(
                Slip(words("circuit.have_stake", house=name), words("circuit.may_stay")),
                _TELLING_SECONDS,
            )
            self.stage.sound("bell")
        return had != self._had_stake

    def _whisper(self) -> bool:
        stage, words, sitting = self.stage, self.words, self.truth.sitting
        moments = self.seen
        if self.table.messages.slip or not (moments and sitting.notices and self.signs.moment):
            return False
        known = stage.settings.explained
        if name := next(
            (w for w in whispers(moments, self.seat.player) if f"whisper.{w}" not in known), None
        ):
            names = {
                "mentor": words.pick(self._journey.tale.mentor.name),
                "plunger": self.table.view.name_of(sitting.plunger),
            }
            says, aside = (
                words(f"story.whisper.{name}.{part}", **names) for part in ("says", "aside")
            )
            self.table.messages.say(
                Slip(words("story.whispers", **names, says=says), aside), _TELLING_SECONDS
            )
            stage.change(explained=(*known, f"whisper.{name}"))
        return bool(name)
