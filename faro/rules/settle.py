"""A whole turn, in the dealer's order: the cards, the collecting, the paying, the stakes home."""

from msgspec.structs import replace

from faro.rules.calls import call_payoff
from faro.rules.cards import PACK, RANK_OF, Card
from faro.rules.events import Closed, Event, Returned, Settled, Turned
from faro.rules.payoff import payoff
from faro.rules.spots import Spot
from faro.rules.stacks import Stack
from faro.rules.table import Table, after_showing, is_dead

_WHOLE_PACK = frozenset(PACK)


def settle_turn(table: Table, first: Card, second: Card) -> list[Event]:
    events: list[Event] = [Turned(first, second)]
    last_turn = table.is_last_turn
    if not (last_turn or _touches_a_stack(table, first, second)):
        return events  # as most turns do

    hock = None
    if last_turn:
        hock = min(_WHOLE_PACK.difference((table.soda, first, second), *table.turns), default=None)

    bank, results, wins = table.bank, [], []
    for stack in table.stacks:
        result = _result(table, stack, first, second, last_turn, hock)
        results.append((stack, result))
        if result and result.outcome == "won":
            wins.append(result)
        elif result:
            bank -= result.gain
            events.append(result)
    for win in wins:
        events.append(win if win.gain <= bank else replace(win, gain=bank))
        bank -= min(win.gain, bank)

    ends = last_turn or bank == 0
    unseen = after_showing(table.unseen, first, second)
    for stack, result in results:
        left = stack.amount + result.gain if result and result.gain < 0 else stack.amount
        if left and is_dead(stack.spot, unseen):
            events.append(Returned(stack.punter, stack.spot, left, "dead"))
        elif left and ends:
            events.append(Returned(stack.punter, stack.spot, left, "deal_over"))
    if ends:
        events.append(Closed(hock, broken=bank == 0))
    return events


def _touches_a_stack(table: Table, first: Card, second: Card) -> bool:
    one, other = RANK_OF[first], RANK_OF[second]
    for stack in table.stacks:  # noqa: SIM110 (a generator costs more than the search)
        if stack.spot.is_touched(one, other):
            return True
    return False


def _result(
    table: Table, stack: Stack, first: Card, second: Card, last_turn: bool, hock: Card | None
) -> Settled | None:
    """What the stack is owed or owes, before the bank's means are counted."""
    playing = stack.playing
    if not playing:
        return None
    if not isinstance(stack.spot, Spot):
        called = call_payoff(table.rules, stack.spot, playing, first, second, table.unseen_cards)
        return Settled(stack.punter, stack.spot, *called)
    loser, winner = table.loser_and_winner(first, second)
    result = payoff(
        table.rules,
        stack.spot,
        stack.coppered,
        playing,
        RANK_OF[loser],
        RANK_OF[winner],
        last_turn=last_turn,
        hock=RANK_OF[hock] if hock else None,
    )
    return Settled(stack.punter, stack.spot, *result) if result else None
