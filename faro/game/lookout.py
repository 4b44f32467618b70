"""The lookout's suspicion, from nought to one, and what it costs to call a game."""

from faro.game.boxes import lots
from faro.game.record import Opening, Sitting
from faro.rules.money import Cents
from faro.rules.table import Table

WARY = 0.5  # from here on, the dealer may go square
GOES_SQUARE = 3  # on one in so many of the player's wins
FREE_TURNS = 6  # that may be watched in a row, with no bet down
_STIRRED = 0.25  # until then he dozes, and nothing distracts him
_TURNS_AWAY, _LOOKS_ROUND = 10, 2  # on one turn in so many
_A_LIMIT_WON = 0.35
_A_LIMIT_LOST = 0.2
_LYING_LOW = 0.015  # for a turn sat out, or played small
_SMALL_BET = 10  # a part of the limit
_A_STARE = 0.05
_BOND = 2  # in limits
_PROOF = 4  # so many signs double what is paid


def after_turn(
    suspicion: float, sitting: Sitting, before: Table, player: str, gain: Cents
) -> float:
    limit = before.rules.limit
    rate = _A_LIMIT_WON * sitting.notices / 100 if gain > 0 else _A_LIMIT_LOST
    lies_low = gain <= 0 and in_play(before, player) * _SMALL_BET <= limit
    return min(1, max(0, suspicion + rate * gain / limit - _LYING_LOW * lies_low))


def turns_away(opening: Opening, before: Table, away: int, suspicion: float) -> int:
    """For how many turns he has been looking away, once this one is dealt.

    The turn after he looks away always goes unseen. He may look round just as any later one comes.
    """
    lot = lots(opening.seed or 0, f"{before.deal}/{len(before.turns)}/lookout")
    if away:
        return away + 1 if away == 1 or lot(_LOOKS_ROUND) else 0
    return int(suspicion >= _STIRRED and not lot(_TURNS_AWAY))


def after_stare(suspicion: float, sitting: Sitting) -> float:
    """For pointing at a sign that was not there."""
    return min(1, suspicion + _A_STARE * sitting.notices / 100)


def in_play(table: Table, player: str) -> Cents:
    return sum(stack.playing for stack in table.stacks_of(player))


def terms_of_a_call(
    table: Table, player: str, sitting: Sitting, suspicion: float, noted: int
) -> tuple[Cents, Cents]:
    """What a right call is paid, and what a wrong one forfeits, with the stakes on the cloth.

    The house pays more for each sign of that trick that has been noted, and less to one whom it
    thinks has been helping himself.
    """
    if not sitting.silence:
        return 0, 0
    worth, coin = table.worth(player), max(table.rules.minimum // 5, 1)
    bond = min(worth // 2, _BOND * table.rules.limit) // coin * coin
    share = sitting.silence / 100 * (1 + min(noted / _PROOF, 1)) * (1 - suspicion / 2)
    return round(bond * share) // coin * coin, min(worth, bond + table.staked(player))
