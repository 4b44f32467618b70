"""Seating one punter at a table whose cards the test names."""

from random import Random

from faro.punters.play import place_bets
from faro.punters.profile import Picks, Profile, Stakes
from faro.rules.commands import Shuffle, Sit, Turn
from faro.rules.decide import decide, refusal_of
from faro.rules.events import Settled
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from faro.rules.table import Table
from faro.rules.tally import Tally


def punter(
    picks="favourite", stakes="flat", spots="", at_once=None, purse=500_00, key="ann", **more
):
    return Profile(
        key=key,
        name={"en": key.title()},
        purse=purse,
        picks=Picks(picks, tuple(map(parse_spot, spots.split())), at_once),
        stakes=Stakes(stakes, 5_00) if isinstance(stakes, str) else stakes,
        **more,
    )


class Seat:
    """Any refusal of the test's own commands fails it."""

    def __init__(self, profile, soda="2C", rules=None, seed=0):
        self.profile = profile
        self.table = Table(rules or HouseRules(), 1_000_000_00)
        self.tally = Tally(profile.purse)
        self.random = Random(seed)
        self.do(Sit(profile.key, profile.purse), Sit("you", 1000_00), Sit("bob", 1000_00))
        if soda:
            self.do(Shuffle(soda))

    def do(self, *commands):
        events = []
        for command in commands:
            events = decide(self.table, command)
            assert isinstance(events, list), f"{command} was refused with {events}"
            self.table = evolve_all(self.table, events)
            for event in events:
                if isinstance(event, Settled) and event.punter == self.profile.key:
                    self.tally = self.tally.after(event)
        return events

    def deal(self, cards):
        """Turns, each as loser and winner, while the punter only watches."""
        names = cards.split()
        return self.do(*map(Turn, names[0::2], names[1::2]))

    def act(self, pin=False):
        """Gives those of the punter's commands that the table took."""
        commands = []

        def attempt(command):
            if refusal_of(self.table, command):
                return None
            commands.append(command)
            self.do(command)
            return self.table

        place_bets(self.profile, self.table, self.tally, self.random, pin, attempt)
        return commands

    def bets_after(self, cards=""):
        """Dollars by spot, and negative if coppered."""
        self.deal(cards)
        self.act()
        stacks = self.table.stacks_of(self.profile.key)
        return {s.spot.name: s.amount / (-100 if s.coppered else 100) for s in stacks}
