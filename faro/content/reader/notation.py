"""Reading ranks, cards, spots and calls in every spelling, down to the rules' own notation."""

import re

from faro.content.reader.spelling import fold, plain, quoted
from faro.errors import FaroError
from faro.rules import spots
from faro.rules.cards import RANK_NAMES, RANKS, Card, Rank

_SINGULARS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_RANK_WORDS: dict[str, Rank] = {
    **{name.lower(): rank for rank, name in RANK_NAMES.items()},
    **dict(zip(_SINGULARS, RANKS, strict=True)),
    **{f"{word}s": rank for word, rank in zip(_SINGULARS, RANKS, strict=True)},
    **{"t": 10, "deuce": 2, "deuces": 2, "trey": 3, "treys": 3, "sixes": 6, "knave": 11},
}
_SUIT_WORDS = {
    spelling: word[0].upper()
    for word, signs in {"spade": "♠♤", "heart": "♥♡", "diamond": "♦♢", "club": "♣♧"}.items()
    for spelling in (f"{word}s", word, word[0], *signs)
}
_ANY_RANK = "|".join(sorted(_RANK_WORDS, key=len, reverse=True))
_CARD = re.compile(rf"({_ANY_RANK})(?: of | )?({'|'.join(_SUIT_WORDS)})(?:(?<=[♠-♧])|(?!\w))")
_CARD_OR_WORD = re.compile(rf"{_CARD.pattern}|[^\s,;]+")
_PANELS = {fold(name).replace("_", ""): spot for name, spot in spots.PANELS.items()}


def parse_rank(text: str) -> Rank:
    rank = _RANK_WORDS.get(plain(text).removeprefix("the "))
    if rank is None:
        raise FaroError(f"{quoted(text)} is not a rank; write A, 2 to 10, J, Q or K")
    return rank


def parse_card(text: str) -> Card:
    found = _CARD.fullmatch(_without_emoji_marks(plain(text)))
    if not found:
        raise FaroError(f"{quoted(text)} is not a card; write a rank and a suit, as in 10H or Q♠")
    return RANK_NAMES[_RANK_WORDS[found[1]]] + _SUIT_WORDS[found[2]]


def split_cards(text: str) -> list[str]:
    """Each card of a run such as `7D, queen of spades 10♣`, still to be parsed."""
    words = " ".join(_without_emoji_marks(text).split())
    return [found[0] for found in re.finditer(_CARD_OR_WORD.pattern, words, re.IGNORECASE)]


def parse_spot(text: str) -> spots.Spot:
    words = plain(text).removeprefix("the ")
    if panel := _PANELS.get(fold(words).replace("_", "")):
        return panel
    notation = _ranks_by_name(re.sub(r" ?(-+|/) ?", lambda sign: sign[1][0], words))
    return spots.parse_spot(notation[:60])


def parse_order(text: str) -> spots.Order:
    words = re.sub(r"[-,]| then ", " ", plain(text))
    return spots.parse_order(_ranks_by_name(" ".join(words.split()))[:60])


def _ranks_by_name(words: str) -> str:
    def name(word: re.Match[str]) -> str:
        return RANK_NAMES[_RANK_WORDS[word[0]]] if word[0] in _RANK_WORDS else word[0]

    return re.sub(r"\w+", name, words)


def _without_emoji_marks(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f]", "", text)
