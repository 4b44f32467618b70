"""What a person at the table can see, and what a careful one would make of it."""

from typing import NamedTuple

from faro.game import lookout
from faro.game.record import BoxName, SignName
from faro.punters.picking import COURTS, end_side
from faro.rules.cards import RANK_OF, is_split
from faro.rules.events import Settled
from faro.rules.table import Table

# How much likelier each thing is in that game than in a square one, if half the signs are seen.
_SHUFFLE_SIGN = {True: 5, False: 0.55}
_SPLIT = {True: 3, False: 0.87}
_END_SIDE = {1: 3.1, 0: 0.27, -1: 0.3}
_HEAVIEST_WON, _HEAVIEST_LOST = 0.5, {True: 8, False: 1}
_COURT_LOST = {True: 14, False: 0.52}


class Sight(NamedTuple):
    """All that a model player is given. It has neither the pack nor the name of the box."""

    table: Table
    results: tuple[Settled, ...]  # of the last turn
    signs: frozenset[SignName]  # those that were noticed, true or not
    suspicion: float
    must_bet: bool
    plunger: str
    away: int = 0  # for how long the lookout has been looking away


class Evidence:
    def __init__(self, games: list[BoxName], rumour: BoxName | None, changes: bool) -> None:
        self._games, self._changes = games, changes
        self.odds = {game: 2.0 * (len(games) - 1) if game == rumour else 1.0 for game in games}
        self.ends_win = 0.5  # the chance of it, if the pack is stripped
        self._last: Sight | None = None

    def chance(self, game: BoxName) -> float:
        return self.odds.get(game, 0) / sum(self.odds.values())

    @property
    def likeliest(self) -> BoxName:
        return max(self.odds, key=self.odds.__getitem__)

    def weigh(self, sight: Sight) -> None:
        last, self._last = self._last, sight
        ratios = (
            self._of_turn(sight, last) if last and sight.table.turns else self._of_shuffle(sight)
        )
        total = sum(self.odds.values())
        self.odds = {game: odds * ratios.get(game, 1) / total for game, odds in self.odds.items()}
        if last and sight.suspicion > max(last.suspicion, lookout.WARY):
            self._may_have_gone_square("brace", "needle")

    def _of_shuffle(self, sight: Sight) -> dict[BoxName, float]:
        if self._changes and sight.table.deal > 1:
            self.odds = {game: 1.01 - self.chance(game) for game in self._games}
        elif sight.suspicion >= lookout.WARY:
            self._may_have_gone_square("stripped", "stacked")
        self.ends_win = 0.5
        return {
            "stripped": _SHUFFLE_SIGN["pull" in sight.signs],
            "stacked": _SHUFFLE_SIGN["weave" in sight.signs],
        }

    def _of_turn(self, sight: Sight, last: Sight) -> dict[BoxName, float]:
        loser, winner = sight.table.loser_and_winner(*sight.table.turns[-1])
        side = end_side(loser, winner)
        wins, loses = self.ends_win * _END_SIDE[side], (1 - self.ends_win) * _END_SIDE[-side]
        self.ends_win = wins / (wins + loses)
        ratios: dict[BoxName, float] = {
            "stripped": wins + loses,
            "stacked": _SPLIT[is_split(loser, winner)],
        }
        if RANK_OF[loser] in COURTS.ranks:
            ratios["needle"] = _COURT_LOST["pin" in last.signs]
        if heaviest := max((result.gain for result in sight.results), key=abs, default=0):
            was_seen = not sight.signs.isdisjoint(("edge", "bead", "rap"))
            if 2 * abs(heaviest) > sight.table.rules.limit:
                ratios["brace"] = _HEAVIEST_WON if heaviest > 0 else _HEAVIEST_LOST[was_seen]
        return ratios

    def _may_have_gone_square(self, *games: BoxName) -> None:
        for game in self.odds.keys() & set(games):
            doubt = self.odds[game] / lookout.GOES_SQUARE
            self.odds[game] -= doubt
            self.odds["honest"] = self.odds.get("honest", 0) + doubt
