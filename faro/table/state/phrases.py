"""Bets and refusals in words."""

from collections.abc import Sequence
from fractions import Fraction

from faro.content.words import Words
from faro.rules.cards import RANK_NAMES, Rank
from faro.rules.commands import Bet, Call, Move, Parlay, PunterCommand
from faro.rules.limits import most_allowed
from faro.rules.money import Cents, dollars
from faro.rules.refusals import Refusal
from faro.rules.spots import PANELS, Order, Spot, Wager
from faro.rules.table import Table


def rank_words(words: Words, form: str, rank: Rank) -> str:
    """`form` is `index` (Q), `name` (Queen), `the` (the Queen) or `pair` (Two Queens)."""
    return words(f"ranks.{form}.{RANK_NAMES[rank].lower()}")


def ranks_words(words: Words, ranks: Sequence[Rank]) -> str:
    if len(ranks) == 1:
        return rank_words(words, "the", ranks[0])
    names = [str(rank) if 1 < rank < 11 else rank_words(words, "name", rank) for rank in ranks]
    return words("bet.or", some=", ".join(names[:-1]), last=names[-1])


def order_words(words: Words, order: Order) -> str:
    first, second = (
        words(f"call.{name}" if name in ("red", "black") else f"ranks.index.{name.lower()}")
        for name in (order.first, order.second)
    )
    return sentence(words("call.order", first=first, second=second))


def wager_words(words: Words, wager: Wager) -> str:
    """What a stack is on, to follow `on`."""
    if isinstance(wager, Order):
        return words("call.the_call")
    if wager.name in PANELS:
        return words(f"panel.{_id(wager)}.title")
    return ranks_words(words, wager.ranks)


def bet_words(words: Words, wager: Wager, amount: Cents, coppered: bool = False) -> str:
    money = dollars(amount)
    if isinstance(wager, Order):
        return words("bet.call", amount=money, order=order_words(words, wager))
    assert isinstance(wager, Spot)
    if wager.name in PANELS:
        return words(f"panel.{_id(wager)}.{'coppered' if coppered else 'bet'}", amount=money)
    sides = (wager.to_lose, wager.to_win) if coppered else (wager.to_win, wager.to_lose)
    win, lose = (ranks_words(words, side) if side else "" for side in sides)
    kind = "both_ways" if win and lose else "to_win" if win else "to_lose"
    return words(f"bet.{kind}", amount=money, win=win, lose=lose)


def refusal_words(words: Words, table: Table, command: PunterCommand, refusal: Refusal) -> str:
    return words(
        f"refused.{refusal}",
        minimum=dollars(table.rules.minimum),
        purse=dollars(table.purses[command.punter]),
        most=dollars(max(_most(table, command), 0)),
    )


def odds_words(words: Words, pays: Fraction) -> str:
    return words("call.odds", pays=pays.numerator, stake=pays.denominator)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _id(panel: Wager) -> str:
    return panel.name.replace("-", "_")


def _most(table: Table, command: PunterCommand) -> Cents:
    punter = command.punter
    match command:
        case Bet(spot=wager) | Call(order=wager):
            return most_allowed(table, punter, wager)
        case Parlay(spot=spot):
            return most_allowed(table, punter, spot, parlayed=True)
        case Move(spot=spot, to=to):
            stack = table.stack(punter, spot)
            parlayed = bool(stack and stack.parlays) and not table.stack(punter, to)
            return most_allowed(table, punter, to, parlayed=parlayed, leaving=spot)
        case _:
            return table.rules.limit
