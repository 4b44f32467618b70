"""What the bet in the hand is worth, in words that a newcomer follows."""

from fractions import Fraction

from faro.content.words import Words
from faro.odds import odds_at, why_no_odds
from faro.rules.spots import Order
from faro.rules.stacks import Stack
from faro.rules.table import Table


def odds_line(words: Words, table: Table, stack: Stack) -> str:
    """The edge is the one given that the next turn decides the bet, and the words say so."""
    if why_no_odds(table, stack.spot):
        return ""
    odds = odds_at(table, stack.spot, stack.coppered)
    edge = odds.when_decided
    if isinstance(stack.spot, Order):
        kind = "call_fair" if edge == 0 else "call" if edge > 0 else "call_yours"
        return words(f"odds.{kind}", orders=f"{float(1 / odds.win):g}", cents=_cents(words, edge))
    if edge == 0:
        case = sum(table.unseen[rank] for rank in stack.spot.ranks) == 1
        return words("odds.case" if case else "odds.fair")
    return words("odds.edge" if edge > 0 else "odds.yours", cents=_cents(words, edge))


def _cents(words: Words, edge: Fraction) -> str:
    return f"{abs(float(edge)) * 100:.1f}".replace(".", words("odds.decimal_mark"))
