"""The exact chances of one bet on the next turn, and the bank's three edges on it."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from faro.errors import FaroError
from faro.odds.ways import Counts, Ways, call_ways, counts_for, is_last_turn, spot_ways
from faro.rules.calls import call_odds, possible_orders
from faro.rules.cards import PACK, RANK_OF
from faro.rules.events import Outcome
from faro.rules.house import HouseRules
from faro.rules.spots import Order, Spot, Wager
from faro.rules.table import FULL_CASES, Table, after_showing

_STAKE = 2  # the least that a split halves exactly


class BetOdds(Struct, frozen=True):
    """Five chances that add up to one, then the bank's gain for each unit staked."""

    win: Fraction
    lose: Fraction  # hockelty included
    split: Fraction
    stand_off: Fraction
    untouched: Fraction
    next_turn: Fraction
    when_decided: Fraction  # given that the next turn decides the bet
    left_to_ride: Fraction  # until a covered rank shows, or the deal ends


def odds_at(table: Table, wager: Wager, coppered: bool = False) -> BetOdds:
    """Raises `FaroError` where `why_no_odds` has a reason."""
    if reason := why_no_odds(table, wager):
        raise FaroError(reason)
    if isinstance(wager, Order):
        stake = call_odds(table.rules, table.unseen_cards).denominator
        return _summed(call_ways(table, wager, stake), stake)
    assert isinstance(wager, Spot)
    return _spot_odds(table.rules, wager, coppered, table.unseen)


def why_no_odds(table: Table, wager: Wager) -> str | None:
    """Why no money could be put on the wager now, if that is so."""
    left = sum(table.unseen)
    if not table.is_open or left < 2:
        return "the deal is over, so there is no next turn"
    if not isinstance(wager, Order):
        if table.is_dead(wager):
            return f"the spot {wager} is dead: every card that it covers is out"
        return None
    if not table.rules.soda:
        return "these house rules have no soda, and so no call of the last turn"
    if not table.takes_calls:
        return f"a call is made with 3 cards unseen, and there are {left}"
    orders = possible_orders(table.unseen_cards)
    if wager not in orders:
        return f"'{wager}' cannot come; the possible calls are {', '.join(map(str, orders))}"
    return None


@lru_cache(maxsize=512)
def _spot_odds(rules: HouseRules, spot: Spot, coppered: bool, unseen: tuple[int, ...]) -> BetOdds:
    # A soda that nobody has seen leaves every pair as likely as before, but it shortens the ride.
    if rules.soda and unseen == FULL_CASES:
        sodas = Counter(spot.sign[RANK_OF[card]] for card in PACK)
        one_of_each = {spot.sign[RANK_OF[card]]: card for card in PACK}
        starts = [(after_showing(unseen, one_of_each[s]), count) for s, count in sodas.items()]
    else:
        starts = [(unseen, len(PACK))]
    rides = (
        count * _ride(rules, spot, coppered, counts_for(spot, start)) for start, count in starts
    )
    ways = spot_ways(rules, spot, coppered, _STAKE, counts_for(spot, unseen))
    return _summed(ways, _STAKE, sum(rides, Fraction()) / len(PACK))


def _ride(rules: HouseRules, spot: Spot, coppered: bool, counts: Counts) -> Fraction:
    pairs = untouched = gain = 0
    for ways in spot_ways(rules, spot, coppered, _STAKE, counts):
        pairs += ways.pairs
        gain += ways.pairs * ways.gain
        untouched += 0 if ways.outcome else ways.pairs
    edge = Fraction(-gain, pairs * _STAKE)
    if not untouched or is_last_turn(counts):
        return edge
    *covered, (other, others) = counts
    later = _ride(rules, spot, coppered, (*covered, (other, others - 2)))
    return edge + Fraction(untouched, pairs) * later


def _summed(every_way: Iterable[Ways], stake: int, left_to_ride: Fraction | None = None) -> BetOdds:
    pairs: Counter[Outcome | None] = Counter()
    gain = 0
    for ways in every_way:
        pairs[ways.outcome] += ways.pairs
        gain += ways.pairs * ways.gain
    total = pairs.total()
    next_turn = Fraction(-gain, total * stake)
    return BetOdds(
        win=Fraction(pairs["won"], total),
        lose=Fraction(pairs["lost"] + pairs["hockelty"], total),
        split=Fraction(pairs["split"], total),
        stand_off=Fraction(pairs["stand_off"], total),
        untouched=Fraction(pairs[None], total),
        next_turn=next_turn,
        when_decided=Fraction(-gain, (total - pairs[None]) * stake),
        left_to_ride=next_turn if left_to_ride is None else left_to_ride,
    )
