"""One night in brief, for the ledger."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from faro.game.bank.books import Books
from faro.game.practice import Score, score_of
from faro.game.record import MOST_SAVED, Ending, Mode, Record, Saved, empty_table
from faro.game.story.houses import earns_the_credit
from faro.game.truth import Truth
from faro.odds.expectation import expected_gain
from faro.rules.events import Seated, Settled, Turned
from faro.rules.evolve import evolve
from faro.rules.money import Cents

MOST_POINTS = 200
_Gain = Annotated[Cents, Meta(ge=-MOST_SAVED, le=MOST_SAVED)]
_Points = Annotated[tuple[Saved, ...], Meta(min_length=1, max_length=MOST_POINTS)]


class NightSummary(Struct, frozen=True, kw_only=True):
    """For a night as the bank, the player's money is the bank. It never names the box."""

    path: Path
    started: str
    rules_name: str
    house: str
    circuit: bool
    ending: Ending | None  # None for a night that was left, or is still going on
    deals: Saved  # those in which a turn was dealt
    opening_worth: Saved
    final_worth: Saved  # purse and stakes together
    best_win: Saved
    expected: _Gain  # what the odds predicted for the player's bets
    worths: _Points  # on sitting down, then after each turn
    mode: Mode = "play"
    score: Score = Score()  # of a brace game, once the call is made
    bank: Saved = 0  # as it opened
    called: bool | None = None  # whether a game that was named was named rightly

    @property
    def kind(self) -> str:
        return "story" if self.circuit else self.mode

    @property
    def net(self) -> Cents:
        return self.final_worth - self.opening_worth

    @property
    def standing(self) -> str:
        return "ahead" if self.net > 0 else "behind" if self.net else "level"

    @property
    def outcome(self) -> str:
        """The ending, but a broken bank is to the player's credit only if they won half of it."""
        if self.ending == "bank_broken" and not earns_the_credit(self.net, self.bank):
            return "others_broke_bank"
        if self.ending and self.called is not None:
            return "called_right" if self.called else "called_wrong"
        return self.ending or "open"


def summarise(record: Record, path: Path) -> NightSummary:
    opening = record.opening
    player = opening.player
    table = empty_table(opening)
    banking = opening.mode == "bank"
    worths: list[Cents] = []
    deals = best_win = 0
    expected = Fraction(0)
    for step in record.steps:
        turned = False
        for event in step.events:
            if isinstance(event, Turned):
                turned = True
                deals += not table.turns
                expected += expected_gain(table, player)
            elif isinstance(event, Settled) and event.punter == player:
                best_win = max(best_win, event.gain)
            elif isinstance(event, Settled) and banking:
                best_win = max(best_win, -event.gain)
            elif isinstance(event, Seated) and event.punter == player and not worths:
                worths.append(event.purse)
            table = evolve(table, event)
        if turned and player in table.purses:
            worths.append(table.worth(player))
    if banking:
        books = Books(opening, record.steps)
        worths = books.fortunes + [books.fortune] * (books.fortune != books.fortunes[-1])
        expected = Fraction(books.fortune - opening.bank - books.parts["luck"])
    if record.accused and record.accused.paid:
        worths.append(worths[-1] + record.accused.paid)
    ending = record.ending or ("bank_broken" if table.phase == "broken" else None)
    return NightSummary(
        path=path,
        started=record.started,
        rules_name=opening.rules_name,
        house=opening.house,
        circuit=opening.circuit,
        ending="broke" if banking and ending == "bank_broken" else ending,
        deals=deals,
        opening_worth=worths[0] if worths else 0,
        final_worth=worths[-1] if worths else 0,
        best_win=best_win,
        expected=round(expected),
        worths=thinned(worths),
        mode=opening.mode,
        score=score_of(record),
        bank=(opening.sitting and opening.sitting.fortune) or opening.bank,
        called=Truth.of(record).is_rightly_called if record.accused else None,
    )


def thinned(worths: list[Cents]) -> tuple[Cents, ...]:
    """Keeps both ends and each stretch's high and low, so that a chart loses no peak."""
    if len(worths) <= MOST_POINTS:
        return tuple(worths)
    inner, stretches = worths[1:-1], MOST_POINTS // 2 - 1
    kept = [worths[0]]
    for index in range(stretches):
        stretch = inner[index * len(inner) // stretches : (index + 1) * len(inner) // stretches]
        kept += sorted((min(stretch), max(stretch)), key=stretch.index)
    return (*kept, worths[-1])
