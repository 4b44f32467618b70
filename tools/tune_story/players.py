"""The model players, each of whom decides from a `Sight` alone."""

from typing import Literal

from faro.content.rail_chips import story_chips
from faro.game.record import PLAYER, BoxName
from faro.game.turning import picks_against
from faro.punters.picking import Pick, picks_of, run_of_ends
from faro.rules.money import Cents
from faro.rules.spots import spot_on
from faro.rules.table import Table, live_ranks
from tools.tune_story.evidence import Evidence, Sight

Bets = tuple[list[Pick], Cents]  # and what is staked on each
Move = Bets | BoxName | Literal["leave"]

_SURE, _CERTAIN = 0.7, 0.88
_TOO_WARM = 0.75  # one more win might bring the lookout over


class Player:
    """Follows the rumours of his own trick, plays it whatever the game, and minds the lookout."""

    tricks: tuple[BoxName, ...] = ()

    def __init__(self, evidence: Evidence, is_duel: bool) -> None:
        self.evidence, self.is_duel = evidence, is_duel
        self.is_running_on = False  # with bets that the brass button keeps laid

    def move(self, sight: Sight) -> Move:
        return self.turning(self.tricks[0], sight)

    def turning(self, trick: BoxName, sight: Sight) -> Move:
        table, limit = sight.table, sight.table.rules.limit
        if sight.suspicion > _TOO_WARM and sight.away != 1:
            return watching(sight) if self.is_duel else "leave"
        won, lost = run_of_ends(table)
        is_time = {"needle": "pin" in sight.signs, "stripped": abs(won - lost) > 1}.get(trick, True)
        picks = picks_against(trick, table, sight.plunger) * is_time
        limit //= 1 + (trick == "brace")
        amount = _chip(table, min(limit, table.worth(PLAYER) // (2 + len(picks))))
        self.is_running_on = bool(picks) and trick != "needle"
        return (picks, amount) if picks else watching(sight)


class Reader(Player):
    tricks: tuple[BoxName, ...] = ("brace", "stripped", "needle")
    calls: tuple[BoxName, ...] = ("stacked",)

    def move(self, sight: Sight) -> Move:
        self.evidence.weigh(sight)
        game = self.evidence.likeliest
        chance = self.evidence.chance(game)
        if game in self.calls and chance > _CERTAIN and not self.is_duel:
            return game
        if game == "honest" and chance > _CERTAIN and not self.is_duel:
            return "leave"
        turns = game in self.tricks and game not in self.calls and chance > _SURE
        return self.turning(game, sight) if turns else watching(sight)


class Caller(Reader):
    tricks = calls = ("brace", "stripped", "needle", "stacked")


class Blind(Player):
    """Bold play: as much as he may, on the two ranks with the fewest cards left."""

    def move(self, sight: Sight) -> Move:
        table = sight.table
        ranks = sorted(live_ranks(table), key=table.unseen.__getitem__)[:2]
        amount = max(min(table.rules.limit, table.worth(PLAYER) // 2), table.rules.minimum)
        return [(spot_on([rank]), False) for rank in ranks], amount


class Opposer(Player):
    tricks = ("brace",)


class Tab(Player):
    tricks = ("stripped",)


class Needle(Player):
    tricks = ("needle",)


# The worker never sits down.
PLAYERS: dict[str, type[Player] | None] = {
    "reader": Reader,
    "blind": Blind,
    "opposer": Opposer,
    "tab": Tab,
    "needle": Needle,
    "caller": Caller,
    "worker": None,
}


def watching(sight: Sight) -> Bets:
    """No bet, or the least that keeps the seat, left where it lies."""
    table, least = sight.table, sight.table.rules.minimum
    kept = picks_of([stack for stack in table.stacks_of(PLAYER) if stack.amount <= least])
    if not kept and sight.must_bet:
        kept = [(spot_on([max(live_ranks(table), key=table.unseen.__getitem__)]), False)]
    return kept[:1], least


def _chip(table: Table, most: Cents) -> Cents:
    chips = story_chips(table.rules).values()
    return max((chip for chip in chips if chip <= most), default=table.rules.minimum)
