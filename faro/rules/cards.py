"""Ranks, suits and the pack, with each card written as on a tab: `10H`, `QS`."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Annotated, Literal

from msgspec import Meta

Rank = int  # 1 is the ace, which is low, and 13 the king
Card = Annotated[str, Meta(pattern=r"^(10|[2-9AJQK])[SHDC]$")]
Colour = Literal["red", "black"]

RANKS = range(1, 14)
SUITS = "SHDC"
RANK_NAMES: dict[Rank, str] = dict(
    zip(RANKS, ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], strict=True)
)
RANK_BY_NAME: dict[str, Rank] = {name: rank for rank, name in RANK_NAMES.items()}
RANK_OF: dict[Card, Rank] = {RANK_NAMES[rank] + suit: rank for suit in SUITS for rank in RANKS}
PACK: tuple[Card, ...] = tuple(RANK_OF)


def colour_of(card: Card) -> Colour:
    return "red" if card[-1] in "HD" else "black"


def cards_other_than(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The rest of the pack, from the ace to the king of spades, hearts, diamonds and clubs."""
    return tuple(filterfalse(set(cards).__contains__, PACK))


def is_split(first: Card, second: Card) -> bool:
    return RANK_OF[first] == RANK_OF[second]


def different_ranks(cards: Sequence[Card]) -> int:
    return len({RANK_OF[card] for card in cards})
