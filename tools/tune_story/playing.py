"""One whole story on the real engine, with the minutes that a person would take over it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from faro.game.crooked import box_of
from faro.game.record import PLAYER, Record, Step
from faro.game.sitting import WatchedNight
from faro.game.story import road, work
from faro.game.story.houses import house_after, is_duel
from faro.game.story.progress import Progress
from faro.game.story.tale import Tale
from faro.game.story.tonight import Offer, here, offers, opening_of
from faro.game.truth import when_of
from faro.game.turning import laying
from faro.modes.reading.news import news_of
from faro.punters.picking import picks_of
from faro.punters.profile import Profile
from faro.rules.events import Settled
from faro.table.state.beats import beats_of, touches
from tools.tune_story.evidence import Evidence, Sight
from tools.tune_story.players import Bets, Player

MOST_NIGHTS = 25
NOTICED = 0.5
# In seconds, beside the animations at the Steady speed.
_A_TURN = 3.0  # to look it over, and press Deal
_A_WAGER, _A_SIGN = 4.0, 6.0  # to judge and change the bets; to look again and note a sign
_SOME_NEWS = 10.0  # to read why running on has stopped, and to answer it
_A_SHUFFLE, _A_SITTING, _A_LINE, _A_LESSON, _A_SHIFT = 8.0, 40.0, 7.0, 100.0, 100.0


class Outcome(NamedTuple):
    won: bool
    nights: int
    minutes: float
    house: str


class Story:
    def __init__(
        self, tale: Tale, punters: Mapping[str, Profile], kind: type[Player] | None, seed: int
    ) -> None:
        self._tale, self._punters, self._kind = tale, punters, kind
        self._random = Random(seed)
        self.progress = road.begin(tale, Progress(), 1 + self._random.getrandbits(48))
        self.seconds = 0.0

    def play(self) -> Outcome:
        while self.progress.night <= MOST_NIGHTS and not self.progress.is_won:
            self.progress = self._step(self.progress)
        while road.scene_due(self._tale, self.progress):
            self.progress = self._step(self.progress)
        done = self.progress
        return Outcome(done.is_won, done.night, self.seconds / 60, done.house)

    def _step(self, progress: Progress) -> Progress:
        tale, kind = self._tale, self._kind
        if scene := road.scene_due(tale, progress):
            self.seconds += _A_LINE * (len(scene.lines) + 3 * bool(scene.answers))
            answers = [answer for answer in scene.answers if answer.pays + progress.purse >= 0]
            return road.played(progress, scene, self._random.choice(answers) if answers else None)
        if lesson := road.lesson_due(tale, progress):
            self.seconds += _A_LESSON
            return road.taught(progress, lesson)
        house = here(tale, progress)
        if (onward := house_after(tale.houses, house)) and road.may_ride(tale, progress, onward):
            return road.ridden(tale, progress, onward)
        tables = [offer for offer in offers(tale, progress) if not offer.closed]
        if kind and tables and progress.purse >= house.wage // 2:
            return road.after_sitting(tale, progress, self.sit(kind, self._choose(kind, tables)))
        if progress.deals:
            return road.slept(tale, progress)
        self.seconds += _A_SHIFT
        return work.paid_off(tale, replace(progress, shift=work.faultless("lookout")))

    def _choose(self, kind: type[Player], tables: list[Offer]) -> Offer:
        tale, purse = self._tale, self.progress.purse

        def promise(offer: Offer) -> tuple[bool, bool, int]:
            duel = is_duel(tale.houses, here(tale, self.progress), offer.table)
            limit = offer.table.rules.limit
            return duel and purse >= limit, offer.rumour in kind.tricks, min(limit, purse // 2)

        return max(tables, key=promise)

    def sit(self, kind: type[Player], offer: Offer) -> Record:
        tale, steps = self._tale, list[Step]()
        house, opening = here(tale, self.progress), opening_of(tale, self.progress, offer)
        onward = house_after(tale.houses, house)
        night = WatchedNight(opening, box_of(opening), self._punters, steps.append)
        evidence = Evidence(["honest", *house.tricks], offer.rumour, offer.table.changes)
        player, told = kind(evidence, is_duel(tale.houses, house, offer.table)), 0
        night.begin(self.progress.purse)
        self.seconds += _A_SITTING
        while not night.ending and not (onward and night.table.worth(PLAYER) >= onward.stake):
            events = [event for step in steps[told:] for event in step.events]
            beats = beats_of(events, hurried=not touches(events, PLAYER))
            self.seconds += sum(beat.seconds for beat in beats)
            if night.table.phase == "dealing":
                ran_on, player.is_running_on, before = player.is_running_on, False, self.seconds
                self.seconds += _A_TURN if night.table.turns else _A_SHUFFLE
                move = player.move(self.sight(night, [e for e in events if isinstance(e, Settled)]))
                if move == "leave":
                    break
                if isinstance(move, tuple):
                    self._lay(night, move)
                else:
                    night.call(move)
                if ran_on and player.is_running_on and night.table.turns:
                    news = news_of(night.truth.until(when_of(night.table)), PLAYER, standing=True)
                    self.seconds = before + _SOME_NEWS * bool(news)
            if night.wants_a_bet:
                break
            told = len(steps)
            night.advance()
        return Record(opening, tuple(steps))

    def sight(self, night: WatchedNight, results: list[Settled]) -> Sight:
        now = night.truth.now
        signs = frozenset(sign.name for sign in now.signs if self._random.random() < NOTICED)
        for name in sorted(signs):
            night.point_at(name)
            self.seconds += _A_SIGN
        return Sight(
            night.table,
            tuple(results),
            signs,
            now.suspicion,
            night.wants_a_bet,
            night.truth.sitting.plunger,
            now.away,
        )

    def _lay(self, night: WatchedNight, bets: Bets) -> None:
        picks, amount = bets
        if set(picks) != set(picks_of(night.table.stacks_of(PLAYER))):
            self.seconds += _A_WAGER
            for command in laying(night.table, PLAYER, picks, amount):
                night.submit(command)
