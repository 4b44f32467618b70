"""Asking the exact odds of a bet from Python, with the bet and the cards written as text."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from faro.api.arguments import as_text, at_most
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import load_rules
from faro.content.library import Library
from faro.content.reader import notation
from faro.errors import FaroError
from faro.odds import BetOdds, odds_at
from faro.rules.cards import (
    PACK,
    RANK_BY_NAME,
    RANK_NAMES,
    RANK_OF,
    Card,
    Rank,
    cards_other_than,
    different_ranks,
)
from faro.rules.events import Shuffled, Turned
from faro.rules.evolve import evolve, evolve_all
from faro.rules.house import HouseRules
from faro.rules.spots import Order, Wager
from faro.rules.table import Table

__all__ = ["BetOdds", "bet_odds"]


class Question(Struct, frozen=True):
    wager: Wager
    coppered: bool
    table: Table
    rules_name: str
    supposed: bool  # a call with no cards listed, for which the last three are made up


def bet_odds(
    spot: str,
    *,
    coppered: bool = False,
    rules: str | os.PathLike[str] | None = None,
    seen: str | Iterable[str] = (),
    config: str | os.PathLike[str] | None = None,
) -> BetOdds:
    """The chances and edges of a spot such as `K` or `9-10`, or of a call such as `9 8`.

    `seen` lists the cards that are out, soda first; suits may be left off. `rules` is a preset or
    a file, and `config` a content folder. A question with no answer raises `FaroError`.
    """
    library = Library(None if config is None else Path(config))
    question = read_question(library, spot, coppered, rules, seen)
    return odds_at(question.table, question.wager, coppered)


def read_question(
    library: Library,
    spot: str,
    coppered: bool,
    rules: str | os.PathLike[str] | None,
    seen: str | Iterable[str],
) -> Question:
    rules_name = load_game_setup(library).rules_name if rules is None else os.fspath(rules)
    house = load_rules(library, rules_name)
    wager = _wager(as_text(spot))
    parts = [seen] if isinstance(seen, str) else at_most(len(PACK), "cards seen", seen)
    words = at_most(len(PACK), "cards seen", notation.split_cards(" ".join(map(as_text, parts))))
    written = [_card_or_rank(word) for word in words]
    cards = _with_suits(written)
    supposed = False
    if isinstance(wager, Order):
        if coppered:
            raise FaroError("a call cannot be coppered; name the order that you expect")
        if supposed := not cards:
            cards = list(cards_other_than(_last_three_for(wager))) if house.soda else []
        _need_suits_for(wager, cards, written)
    return Question(wager, coppered, _table_after(house, cards), rules_name, supposed)


def _wager(text: str) -> Wager:
    try:
        return notation.parse_spot(text)
    except FaroError:
        if len(text.split()) < 2 or "-" in text or "/" in text:
            raise
    return notation.parse_order(text)


def _card_or_rank(word: str) -> Card | Rank:
    for parse in (notation.parse_rank, notation.parse_card):
        try:
            return parse(word)
        except FaroError:
            continue
    raise FaroError(f"'{word[:60]}' is not a card; write a rank with or without its suit: 10H, Q")


def _with_suits(written: Sequence[Card | Rank]) -> list[Card]:
    """A rank without a suit is given one that no other card of the list has."""
    named = [card for card in written if isinstance(card, str)]
    for card, times in Counter(named).items():
        if times > 1:
            raise FaroError(f"the {card} is listed {times} times, and the pack has one")
    ranks = Counter(RANK_OF[card] if isinstance(card, str) else card for card in written)
    for rank, times in ranks.items():
        if times > 4:
            raise FaroError(f"the {RANK_NAMES[rank]} is listed {times} times, and the pack has 4")
    free = cards_other_than(named)
    spare = {rank: [card for card in free if RANK_OF[card] == rank] for rank in ranks}
    return [card if isinstance(card, str) else spare[card].pop() for card in written]


def _last_three_for(order: Order) -> list[Card]:
    """Three cards that allow the call: of different ranks, if it leaves that open."""
    if order.first not in RANK_BY_NAME:
        return ["AS", "AH", "AD" if order.first == "red" else "AC"]
    called = [order.first + "S", order.second + "H"]
    return [*called, next(card for card in PACK if card[:-1] not in (order.first, order.second))]


def _need_suits_for(order: Order, cards: Sequence[Card], written: Sequence[Card | Rank]) -> None:
    """Whether two of one colour can come hangs on the suit of the one that is out."""
    left = cards_other_than(cards)
    alike = len(left) == 3 and different_ranks(left) == 1
    by_one_colour = order.first == order.second and order.first not in RANK_BY_NAME
    if alike and by_one_colour and RANK_OF[left[0]] in written:
        name = RANK_NAMES[RANK_OF[left[0]]]
        raise FaroError(f"'{order}' depends on which {name} is out; give its suit, as in {name}S")


def _table_after(rules: HouseRules, cards: Sequence[Card]) -> Table:
    table = Table(rules, bank=0)
    if not cards:
        return table
    if len(cards) >= len(PACK) - rules.soda:
        raise FaroError(f"with {len(cards)} cards out the deal is over, so there is no next turn")
    soda, turned = (cards[0], cards[1:]) if rules.soda else (None, cards)
    if len(turned) % 2:
        start = "the soda, then" if rules.soda else "no soda under these rules, only"
        out = "1 card" if len(cards) == 1 else f"{len(cards)} cards"
        raise FaroError(f"a list of {out} ends in half a turn; give {start} two cards a turn")
    turns = map(Turned, turned[0::2], turned[1::2])
    return evolve_all(evolve(table, Shuffled(soda)), turns)
