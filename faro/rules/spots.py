"""What money can be put on: a spot of ranks, or the order of the last turn."""

from collections.abc import Iterable
from functools import cache, lru_cache

from faro.errors import FaroError
from faro.rules.cards import RANK_BY_NAME, RANK_NAMES, RANKS, Rank


class Wager:
    """A spot or an order. Each has one name, so two ways of writing it compare equal."""

    __slots__ = ("name", "ranks")

    def __init__(self, name: str, ranks: tuple[Rank, ...] = ()) -> None:
        self.name = name
        self.ranks = ranks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wager) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # By name, so that `high-card` is still `HIGH_CARD` in another process.
        return parse_wager, (self.name,)

    def is_touched(self, one: Rank, other: Rank) -> bool:
        """By a turn of these ranks. Any turn decides `high-card` or a call, which have none."""
        ranks = self.ranks
        return one in ranks or other in ranks or not ranks


class Spot(Wager):
    """Ranks that play to win and ranks that play to lose. `high-card` has neither."""

    __slots__ = ("sign", "to_lose", "to_win")

    def __init__(self, name: str, to_win: tuple[Rank, ...], to_lose: tuple[Rank, ...]) -> None:
        super().__init__(name, tuple(sorted(to_win + to_lose)))
        self.to_win = to_win
        self.to_lose = to_lose
        self.sign = {rank: (rank in to_win) - (rank in to_lose) for rank in RANKS}


class Order(Wager):
    """A call of the last turn: two rank names or two colours, as they will come."""

    __slots__ = ("first", "second")

    def __init__(self, first: str, second: str) -> None:
        super().__init__(f"{first} {second}")
        self.first = first
        self.second = second


HIGH_CARD = Spot("high-card", (), ())
_LOW, _HIGH = tuple(range(1, 7)), tuple(range(8, 14))
_ODD, _EVEN = tuple(range(1, 14, 2)), tuple(range(2, 14, 2))
PANELS: dict[str, Spot] = {
    spot.name: spot
    for spot in (
        HIGH_CARD,
        Spot("highs", _HIGH, _LOW),
        Spot("lows", _LOW, _HIGH),
        Spot("odd", _ODD, _EVEN),
        Spot("even", _EVEN, _ODD),
    )
}


def spot_on(to_win: Iterable[Rank], to_lose: Iterable[Rank] = ()) -> Spot:
    return _spot_on(tuple(sorted(to_win)), tuple(sorted(to_lose)))


@cache
def _spot_on(to_win: tuple[Rank, ...], to_lose: tuple[Rank, ...]) -> Spot:
    for panel in PANELS.values():
        if (panel.to_win, panel.to_lose) == (to_win, to_lose):
            return panel
    sides = ("-".join(RANK_NAMES[rank] for rank in side) for side in (to_win, to_lose) if side)
    return Spot("/".join(sides), to_win, to_lose)


def parse_spot(text: str) -> Spot:
    """Reads `K`, `9-10`, `2-3/K` or a panel's name, in any order and letter case."""
    if panel := PANELS.get(text.strip().lower()):
        return panel
    left, stroke, right = text.partition("/")
    to_win = [_rank(name, text) for name in left.split("-")]
    to_lose = [_rank(name, text) for name in right.split("-")] if stroke else []
    ranks = to_win + to_lose
    for rank in ranks:
        if ranks.count(rank) > 1:
            raise FaroError(f"'{text}' names the {RANK_NAMES[rank]} twice; name each rank once")
    return spot_on(to_win, to_lose)


def parse_order(text: str) -> Order:
    """Reads a call such as `9 8` or `red black`."""
    words = text.lower().split()
    if len(words) == 2 and all(word in ("red", "black") for word in words):
        return Order(*words)
    if len(words) == 2 and all(word.upper() in RANK_BY_NAME for word in words):
        return Order(*(word.upper() for word in words))
    raise FaroError(f"'{text}' is not a call; name two ranks (9 8) or two colours (red black)")


@lru_cache(maxsize=1024)  # a record names the same few, line after line
def parse_wager(name: str) -> Wager:
    return parse_order(name) if " " in name else parse_spot(name)


def _rank(name: str, spot: str) -> Rank:
    rank = RANK_BY_NAME.get(name.strip().upper())
    if rank is None:
        raise FaroError(
            f"'{spot}' is not a spot; write ranks as in K, 9-10 or 5/10, "
            f"or one of {', '.join(PANELS)}"
        )
    return rank
