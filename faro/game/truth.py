"""What really went on at a table that may be crooked, gathered from its steps."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from msgspec import Struct

from faro.game import lookout
from faro.game.crooked import is_reversed
from faro.game.record import (
    Accusation,
    BoxName,
    Opening,
    Record,
    Sign,
    SignName,
    Sitting,
    Step,
    empty_table,
)
from faro.punters.picking import COURTS, end_side
from faro.rules.cards import RANK_OF, Card, is_split
from faro.rules.events import Event, Settled, Shuffled, Turned
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents
from faro.rules.table import Table

When = tuple[int, int]  # a deal, and a turn of it. The shuffle is turn nought.

_PUT_UP: tuple[BoxName, ...] = ("stripped", "stacked")  # such a pack stays so until it is dealt out
# Rounds from before signs were saved had these, always and at full strength.
_UNSAVED: dict[tuple[BoxName, bool], tuple[Sign, ...]] = {
    ("brace", True): (Sign("edge", 100), Sign("bead", 100)),
    ("stacked", False): (Sign("weave", 100),),
}


class Moment(Struct):
    """A shuffle or a turn, and all that could be seen until the next."""

    game: BoxName
    suspicion: float
    signs: tuple[Sign, ...] = ()
    turn: Turned | None = None
    worked: bool = False  # the trick decided this turn, or foretold it
    results: tuple[Settled, ...] = ()
    pointed_at: tuple[SignName, ...] = ()
    away: int = 0  # 1 as the lookout turns away, and one more for each turn that he then misses

    def sign(self, name: SignName) -> Sign | None:
        return next((sign for sign in self.signs if sign.name == name), None)

    def gain_of(self, punter: str) -> Cents:
        return sum(result.gain for result in self.results if result.punter == punter)

    @property
    def caught(self) -> list[Sign]:
        return [sign for sign in self.signs if sign.name in self.pointed_at]


def when_of(table: Table) -> When:
    return table.deal, len(table.turns)


class Truth:
    def __init__(self, opening: Opening) -> None:
        self.opening, self.sitting = opening, opening.sitting or Sitting()
        self.game = opening.box  # as it is just now
        self.moments: dict[When, Moment] = {}
        self.now = Moment(opening.box, 0)
        self.squared: When | None = None
        self.accused: Accusation | None = None
        self.watched = 0  # turns in a row with no bet down
        self._pack: tuple[Card, ...] = ()

    @classmethod
    def of(cls, record: Record) -> "Truth":
        truth = cls(record.opening)
        truth.follow(record.steps)
        return truth

    def follow(self, steps: Iterable[Step]) -> None:
        table = empty_table(self.opening)
        for step in steps:
            self.hear(step.events, step.pack, table)
            self.mark(step)
            table = evolve_all(table, step.events)

    def game_of(self, deal: int) -> BoxName:
        """A dealer who changes his game takes up the next one even after going square."""
        if games := self.sitting.games:
            return games[(deal - 1) % len(games)]
        return "honest" if self.squared else self.opening.box

    def hear(self, events: Sequence[Event], pack: tuple[Card, ...], before: Table) -> None:
        act, player = events[0] if events else None, self.opening.player
        if isinstance(act, Shuffled):
            self.game, self._pack = self.game_of(before.deal), pack
            self.now = self.moments[before.deal, 0] = Moment(self.game, self.now.suspicion)
        elif isinstance(act, Turned):
            results, worked = (
                (e for e in events if isinstance(e, Settled)),
                self._is_worked(act, before),
            )
            now = Moment(self.game, self.now.suspicion, (), act, worked, tuple(results))
            now.away = lookout.turns_away(self.opening, before, self.now.away, now.suspicion)
            if now.away <= 1:
                gain, was = now.gain_of(player), now.suspicion
                now.suspicion = lookout.after_turn(was, self.sitting, before, player, gain)
            self.now = self.moments[before.deal, len(before.turns) + 1] = now
            self.watched = 0 if lookout.in_play(before, player) else self.watched + 1
        else:
            return
        if not self.opening.sitting and self.now.worked == bool(self.now.turn):
            self.now.signs = _UNSAVED.get((self.game, self.now.worked), ())

    def mark(self, step: Step) -> None:
        now = self.now
        now.signs, self.accused = step.signs or now.signs, step.accused
        if step.squared:
            self.squared = next(reversed(self.moments), None)
            self.game = self.game if self.game in _PUT_UP else "honest"
        if step.caught:
            now.pointed_at += (step.caught,)
            if not now.sign(step.caught):
                now.suspicion = lookout.after_stare(now.suspicion, self.sitting)

    @property
    def games(self) -> list[BoxName]:
        """Each that was dealt, in order."""
        return list(dict.fromkeys((self.opening.box, *(m.game for m in self.moments.values()))))

    @property
    def tricks(self) -> list[BoxName]:
        return [game for game in self.games if game != "honest"]

    @property
    def answer(self) -> BoxName:
        """The game to be named. A dealer cannot undo what he has done by going square."""
        deal, _ = next(reversed(self.moments), (1, 0))
        return self.game_of(deal) if self.sitting.games else self.opening.box

    def until(self, now: When) -> list[Moment]:
        """Those that tell of the game: of this deal alone, if the dealer changes it."""
        since = (now[0], 0) if self.sitting.games else (0, 0)
        return [moment for when, moment in self.moments.items() if since <= when <= now]

    @property
    def is_rightly_called(self) -> bool:
        return self.accused is not None and self.accused.game == self.answer

    def _is_worked(self, turn: Turned, before: Table) -> bool:
        first, second = turn.first, turn.second
        match self.game:
            case "brace":
                return is_reversed(self._pack, first, second)
            case "stripped":
                cards = self._pack[before.rules.soda :]
                run = sum(starmap(end_side, zip(cards[::2], cards[1::2], strict=False)))
                return end_side(first, second) * run > 0
            case "needle":
                return RANK_OF[before.loser_and_winner(first, second)[0]] in COURTS.ranks
            case _:
                return self.game == "stacked" and is_split(first, second)
