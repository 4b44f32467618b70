"""Telling a refereed script in plain English."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from faro.game.referee import Ruling, final_table, opening_table
from faro.game.script import Script
from faro.rules.events import Closed, Event, Returned, Settled, Staked, Turned
from faro.rules.evolve import evolve
from faro.rules.money import dollars
from faro.rules.refusals import Refusal
from faro.rules.spots import Order, Wager
from faro.rules.table import Table

REASONS = {
    Refusal.DEAL_OVER: "the deal is over",
    Refusal.NO_BET: "the punter has no stack there",
    Refusal.SAME_SPOT: "the stack is already there",
    Refusal.DEAD_CARD: "every card of that spot is out",
    Refusal.NOT_LAST_TURN: "calls are taken only with three cards unseen",
    Refusal.IMPOSSIBLE_CALL: "the last three cards cannot be called so",
    Refusal.NOTHING_TO_PARLAY: "the stack has no winnings from the last turn to add",
    Refusal.PARLAY_LIMIT: "the stack has used up its parlays",
    Refusal.SHORT_PURSE: "the purse does not hold that much",
    Refusal.SHORT_STACK: "the stack does not hold that much",
    Refusal.UNDER_MINIMUM: "the stack would be under the minimum",
    Refusal.OVER_LIMIT: "that would pass the limit",
    Refusal.NOTHING_TO_UNDO: "there is nothing to undo",
}


def tell(script: Script, rulings: Sequence[Ruling]) -> Iterator[str]:
    table = opening_table(script)
    yield f"The soda is {table.soda}." if table.soda else "The pack lies face down."
    for ruling in rulings:
        if ruling.refused:
            yield f"{ruling.line.text}: refused, as {REASONS[ruling.refused]} ({ruling.refused})."
        for event in ruling.events:
            table = evolve(table, event)
            yield from _sentences(event, table)
    table = final_table(script, rulings)
    yield f"The bank has {dollars(table.bank)}."
    for punter, purse in table.purses.items():
        staked = dollars(table.staked(punter))
        yield f"{punter} has {dollars(purse)} in the purse and {staked} staked."


def _sentences(event: Event, after: Table) -> Iterator[str]:
    if isinstance(event, Staked):
        yield f"{event.punter} {_deed(event)}."
    elif isinstance(event, Turned):
        loser, winner = after.loser_and_winner(event.first, event.second)
        cards = {loser: "loses", winner: "wins"}
        told = ", ".join(f"{card} {cards[card]}" for card in (event.first, event.second))
        yield f"Turn {len(after.turns)}: {told}."
    elif isinstance(event, Settled):
        yield f"  {event.punter} {_fortune(event)}."
    elif isinstance(event, Returned):
        dead = ", which is dead" if event.why == "dead" else ""
        yield f"  {event.punter} gets {dollars(event.amount)} back from {_name(event.spot)}{dead}."
    elif isinstance(event, Closed):
        if event.hock:
            yield f"The hock is {event.hock}."
        yield "The bank is broken." if event.broken else "The deal is over."


def _deed(event: Staked) -> str:
    stack = (event.after or event.before)[0]
    amount, spot = dollars(abs(event.put_down)), _name(stack.spot)
    total = f", making {dollars(stack.amount)}" if event.before else ""
    match event.act:
        case "bet":
            return f"bets {amount} on {spot}{', coppered' if stack.coppered else ''}{total}"
        case "call":
            return f"calls {stack.spot} for {amount}{total}"
        case "take" | "withdraw":
            return f"takes {amount} from {spot}"
        case "move":
            return f"moves {dollars(event.before[0].amount)} from {event.before[0].spot} to {spot}"
        case "parlay":
            return f"parlays {amount} on {spot}{total}"
        case act:
            return f"{act}s {spot}"


def _fortune(event: Settled) -> str:
    amount, spot = dollars(abs(event.gain)), _name(event.spot)
    match event.outcome:
        case "won":
            return f"wins {amount} on {spot}"
        case "lost":
            return f"loses {amount} on {spot}"
        case "split":
            return f"loses {amount} on {spot} to the split"
        case "hockelty":
            return f"loses {amount} on {spot} to hockelty"
        case "stand_off":
            return f"has a stand-off on {spot}"
        case _:
            assert_never(event.outcome)


def _name(spot: Wager) -> str:
    return f"the call {spot}" if isinstance(spot, Order) else spot.name
