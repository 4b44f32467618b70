"""A whole turn, in the dealer's order: the cards, the collecting, the paying, the stakes home."""

from msgspec.structs import replace

from faro.rules.calls import call_payoff
from faro.rules.cards import RANK_OF, Card
from faro.rules.events import Closed, Event, Returned, Settled, Turned
from faro.rules.payoff import payoff
from faro.rules.spots import Spot
from faro.rules.stacks import Stack
from faro.rules.table import Table, after_showing, is_dead


def settle_turn(table: Table, first: Card, second: Card) -> list[Event]:
    last_turn = table.is_last_turn
    hock = None
    if last_turn:
        hock = next((card for card in table.unseen_cards if card not in (first, second)), None)

    results = [(stack, _result(table, stack, first, second, hock)) for stack in table.stacks]
    events: list[Event] = [Turned(first, second)]
    bank = table.bank
    for _, result in results:
        if result and result.outcome != "won":
            bank -= result.gain
            events.append(result)
    for _, result in results:
        if result and result.outcome == "won":
            paid = min(result.gain, bank)
            bank -= paid
            events.append(replace(result, gain=paid))

    ends = last_turn or bank == 0
    unseen = after_showing(table.unseen, first, second)
    for stack, result in results:
        left = stack.amount + min(result.gain, 0) if result else stack.amount
        if left and is_dead(stack.spot, unseen):
            events.append(Returned(stack.punter, stack.spot, left, "dead"))
        elif left and ends:
            events.append(Returned(stack.punter, stack.spot, left, "deal_over"))
    if ends:
        events.append(Closed(hock, broken=bank == 0))
    return events


def _result(
    table: Table, stack: Stack, first: Card, second: Card, hock: Card | None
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
        last_turn=table.is_last_turn,
        hock=RANK_OF[hock] if hock else None,
    )
    return Settled(stack.punter, stack.spot, *result) if result else None
