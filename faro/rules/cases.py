"""Keeping cases: what each card of a rank did as it showed."""

from typing import Literal

from faro.rules.cards import RANK_OF, RANKS, Rank
from faro.rules.table import Table

Showing = Literal["soda", "won", "lost", "split", "hock"]


def showings(table: Table) -> dict[Rank, list[Showing]]:
    """One entry a card, in the order of showing, so a split is there twice."""
    kept: dict[Rank, list[Showing]] = {rank: [] for rank in RANKS}
    if table.soda:
        kept[RANK_OF[table.soda]].append("soda")
    for turn in table.turns:
        loser, winner = (RANK_OF[card] for card in table.loser_and_winner(*turn))
        kept[loser].append("split" if loser == winner else "lost")
        kept[winner].append("split" if loser == winner else "won")
    if table.hock:
        kept[RANK_OF[table.hock]].append("hock")
    return kept
