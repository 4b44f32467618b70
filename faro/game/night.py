"""A night at one table: the dealer, the box and the punters, playing by the rules."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from faro.game.boxes import Box
from faro.game.company import company_of
from faro.game.record import Ending, Opening, Step, empty_table
from faro.punters.play import gets_up, place_bets, stands_pat, waits_for_others
from faro.punters.profile import Profile
from faro.rules.cards import Card
from faro.rules.commands import Command, Gather, Leave, Shuffle, Sit
from faro.rules.decide import decide
from faro.rules.events import Event, Gathered, Left, Turned
from faro.rules.evolve import evolve
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.table import Table
from faro.rules.tally import Tally, keep_tally


class Night:
    """Starts with `begin`, or goes on from saved steps with `restore`.

    The listener hears of every accepted step as it happens. A night with no player, whose name is
    then empty, is the punters' alone.
    """

    def __init__(
        self,
        opening: Opening,
        box: Box,
        profiles: Mapping[str, Profile],
        listener: Callable[[Step], None] = lambda step: None,
    ) -> None:
        if box.name != opening.box:
            raise ValueError(f"this night is dealt from the {opening.box} box, not the {box.name}")
        self.opening = opening
        self.table = empty_table(opening)
        self.tallies: dict[str, Tally] = {}
        self._box = box
        self._listener = listener
        self._pack: tuple[Card, ...] = ()
        self._profiles = company_of(opening, profiles)
        self._waiting = list(self._profiles)
        self._random = self._punters_stream()
        # Most turns settle nothing, and then punters who stand pat need not be asked again.
        self._all_stand_pat = False

    def begin(self, purse: Cents = 0, *, shuffled: bool = True) -> None:
        """Seats everyone, and shuffles, so that the first thing asked of anyone is a bet."""
        if self.opening.player:
            self.submit(Sit(self.opening.player, purse))
        self._fill_seats()
        if shuffled:
            self._shuffle()
        self._let_punters_bet(followers=False)

    def restore(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self._pack = step.pack or self._pack
            self._fold(step.events)

    def profile_of(self, punter: str) -> Profile | None:
        """How the punter plays tonight."""
        return self._profiles.get(punter)

    def submit(self, command: Command) -> Refusal | None:
        return self._play(command)

    def advance(self) -> None:
        """The dealer does the next thing: a turn, the gathering of the piles, or the shuffle."""
        if self.ending:
            return
        if self.table.phase == "dealing":
            if not self._all_stand_pat:
                self._let_punters_bet(followers=True)
            self._play(self._box.turn(self._pack, self.table))
        elif self.table.phase == "over":
            self._play(Gather())
        else:
            self._shuffle()
        if not self._all_stand_pat and self.table.is_open and not self.ending:
            self._change_seats()
            self._let_punters_bet(followers=False)
            self._all_stand_pat = self._stand_pat()

    @property
    def ending(self) -> Ending | None:
        table, opening = self.table, self.opening
        if table.phase == "broken":
            return "bank_broken"
        if opening.player in table.purses and table.is_broke(opening.player):
            return "broke"
        if table.phase == "over" and opening.deals and table.deal >= opening.deals:
            return "dawn"
        return None

    def _play(self, command: Command, pack: tuple[Card, ...] = ()) -> Refusal | None:
        events = decide(self.table, command)
        if not isinstance(events, list):
            return events
        self._fold(events)
        self._listener(Step(tuple(events), pack))
        return None

    def _fold(self, events: Iterable[Event]) -> None:
        for event in events:
            self.table = evolve(self.table, event)
            if type(event) is Turned:
                continue
            self._all_stand_pat = False
            keep_tally(self.tallies, event)
            if type(event) is Left and event.punter in self._waiting:
                self._waiting.remove(event.punter)
                self._waiting.append(event.punter)
            elif type(event) is Gathered:
                self._random = self._punters_stream()

    def _punters_stream(self) -> Random:
        seed = self.opening.seed
        return Random(None if seed is None else f"faro/{seed}/{self.table.deal}/punters")

    def _shuffle(self) -> None:
        self._pack = self._box.pack(self.table.deal)
        self._play(Shuffle(self._pack[0]), self._pack)

    def _pin_is_out(self) -> bool:
        return self._box.pin(self._pack, self.table)

    def _seated(self) -> list[Profile]:
        return [self._profiles[key] for key in self.table.purses if key in self._profiles]

    def _let_punters_bet(self, *, followers: bool) -> None:
        pin = followers and self._pin_is_out()
        for key in self.table.purses:
            if (profile := self._profiles.get(key)) and waits_for_others(profile) == followers:
                tally = self.tallies[key]
                place_bets(profile, self.table, tally, self._random, pin, self._attempt)

    def _attempt(self, command: Command) -> Table | None:
        return None if self._play(command) else self.table

    def _stand_pat(self) -> bool:
        for key in self.table.purses:
            profile = self._profiles.get(key)
            if profile and not stands_pat(profile, self.table, self.tallies[key]):
                return False
        return True

    def _leaving(self) -> list[str]:
        table, profiles = self.table, self._profiles
        return [
            key
            for key in table.purses
            if key in profiles and gets_up(profiles[key], table, self.tallies[key])
        ]

    def _change_seats(self) -> None:
        leaving = self._leaving()
        for key in leaving:
            self._play(Leave(key))
        if leaving:
            self._fill_seats(but=leaving)

    def _fill_seats(self, but: Iterable[str] = ()) -> None:
        """Whoever has been away longest sits first, if they can afford this table."""
        for key in [key for key in self._waiting if key not in but]:
            taken = len(self.table.purses.keys() - {self.opening.player})
            purse = self._profiles[key].purse
            free = taken < self.opening.seats and key not in self.table.purses
            if free and purse >= self.table.rules.minimum:
                self._play(Sit(key, purse))
