"""The four crooked boxes, and the box that goes by each name."""

from faro.game.boxes import Box, HonestBox, lots, next_turn
from faro.game.record import BoxName, Opening
from faro.punters.picking import COURTS, ENDS
from faro.rules.cards import RANK_OF, Card, is_split
from faro.rules.commands import Turn
from faro.rules.events import Settled
from faro.rules.settle import settle_turn
from faro.rules.table import Table

LIES_LOW = 2  # turns after a sleight; a bet that could never win would give the game away
STACKED_SPLITS = (4, 5)
STRIPPED_TURNS = range(15, 21)  # of 25, that set an end against a middle card


class BraceBox(HonestBox):
    """An honest pack, but two cards change places when the turn's heaviest bet would win."""

    name: BoxName = "brace"

    def turn(self, pack: tuple[Card, ...], table: Table) -> Turn:
        due = next_turn(pack, table)
        if _was_worked_lately(pack, table):
            return due
        square = results_of(table, due)
        heaviest = max(square, key=lambda result: abs(result.gain), default=None)
        if heaviest is None or heaviest.gain <= 0:
            return due
        turned = Turn(due.second, due.first)
        return turned if _paid(results_of(table, turned)) < _paid(square) else due


class NeedleBox(HonestBox):
    """An honest pack, but a pin at the box's side stands out when the next loser is a court."""

    name: BoxName = "needle"

    def pin(self, pack: tuple[Card, ...], table: Table) -> bool:
        due = next_turn(pack, table)
        loser, _ = table.loser_and_winner(due.first, due.second)
        return table.phase == "dealing" and RANK_OF[loser] in COURTS.ranks


class _PutUpBox(HonestBox):
    """An honest box, but the pack that goes into it has been arranged, turn by turn."""

    def __init__(self, seed: int | None = None, *, soda: bool = True) -> None:
        super().__init__(seed)
        self._soda = soda


class StrippedBox(_PutUpBox):
    """In most turns an end card comes on one side and a middle card on the other."""

    name: BoxName = "stripped"

    def pack(self, deal: int) -> tuple[Card, ...]:
        cards, lot = super().pack(deal), lots(self._seed, f"{deal}/stripping")
        free, side = list(range(self._soda, len(cards) - 1, 2)), lot(2)
        ends = [card for card in cards if RANK_OF[card] in ENDS]
        middles = [card for card in cards if RANK_OF[card] not in ENDS]
        placed: dict[int, Card] = {}
        for _ in range(STRIPPED_TURNS[lot(len(STRIPPED_TURNS))]):
            at = free.pop(lot(len(free)))
            placed |= {at + side: ends.pop(), at + 1 - side: middles.pop()}
        loose = [*ends, *middles]
        return tuple(placed.get(at) or loose.pop(lot(len(loose))) for at in range(len(cards)))


class StackedBox(_PutUpBox):
    """Cards of one rank are laid together, for splits."""

    name: BoxName = "stacked"

    def pack(self, deal: int) -> tuple[Card, ...]:
        cards, lot = list(super().pack(deal)), lots(self._seed, f"{deal}/stacking")
        turns = range(self._soda, len(cards) - 1, 2)
        wanted = STACKED_SPLITS[lot(len(STACKED_SPLITS))]
        while True:
            plain = [at for at in turns if not is_split(cards[at], cards[at + 1])]
            if len(turns) - len(plain) >= wanted:
                return tuple(cards)
            at = plain.pop(lot(len(plain)))
            loose = (place for other in plain for place in (other, other + 1))
            if mates := [place for place in loose if RANK_OF[cards[place]] == RANK_OF[cards[at]]]:
                mate = mates[lot(len(mates))]
                cards[at + 1], cards[mate] = cards[mate], cards[at + 1]


def box_named(name: BoxName, seed: int | None, *, soda: bool) -> Box:
    if name in ("stripped", "stacked"):
        return (StrippedBox if name == "stripped" else StackedBox)(seed, soda=soda)
    return {"honest": HonestBox, "brace": BraceBox, "needle": NeedleBox}[name](seed)


def box_of(opening: Opening) -> Box:
    return box_named(opening.box, opening.seed, soda=opening.rules.soda)


def results_of(table: Table, turn: Turn) -> list[Settled]:
    return [e for e in settle_turn(table, turn.first, turn.second) if isinstance(e, Settled)]


def is_reversed(pack: tuple[Card, ...], first: Card, second: Card) -> bool:
    """Whether a turn's cards came otherwise than they lay."""
    return pack.index(first) > pack.index(second)


def _paid(results: list[Settled]) -> int:
    return sum(result.gain for result in results)


def _was_worked_lately(pack: tuple[Card, ...], table: Table) -> bool:
    """Read from the cards, so that a night that is taken up again goes on as it would have."""
    return any(is_reversed(pack, *turn) for turn in table.turns[-LIES_LOW:])
