"""What one turn does to one spot."""

from faro.rules.cards import Rank
from faro.rules.events import Outcome
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.rules.spots import Spot


def payoff(
    rules: HouseRules,
    spot: Spot,
    coppered: bool,
    playing: Cents,
    loser: Rank,
    winner: Rank,
    *,
    last_turn: bool = False,
    hock: Rank | None = None,
) -> tuple[Outcome, Cents] | None:
    """The outcome and the punter's gain, or None if the turn leaves the stack alone.

    `hock` is the rank left in the box, which is known on the last turn only.
    """
    if not spot.is_touched(loser, winner):
        if hock and rules.hock == "bank" and spot.sign[hock]:
            return "hockelty", -playing
        return None

    high_card = not spot.ranks
    bankers_turn = last_turn and not rules.soda
    if loser == winner:
        if high_card and rules.high_card_pair == "push":
            return "stand_off", 0
        takes_all = bankers_turn or rules.split == "all"
        return "split", -(playing if takes_all else playing // 2)

    lead = winner - loser if high_card else spot.sign[winner] - spot.sign[loser]
    if coppered:
        lead = -lead
    if lead < 0:
        return "lost", -playing
    if lead > 0 and not bankers_turn:
        return "won", playing
    return "stand_off", 0
