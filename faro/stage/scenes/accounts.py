"""The ledger's figures, which are read from the records a little at a time, newest first."""

from collections.abc import Sequence
from time import monotonic

from faro.content.words import Words
from faro.game.brace import Score
from faro.rules.money import dollars, signed_dollars
from faro.store.store import Store
from faro.store.summary import NightSummary

Lines = list[tuple[str, str]]


class Reader:
    """Without the cache every night must be played through, which no one frame has time for."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.unread = store.records()
        self.nights: list[NightSummary] = []

    def read(self, seconds: float) -> None:
        """Reads one night at least."""
        until = monotonic() + seconds
        while self.unread:
            if night := self._store.summary(self.unread.pop()):
                self.nights.append(night)
            if monotonic() >= until:
                return


def as_punter(nights: Sequence[NightSummary]) -> list[NightSummary]:
    """A night as the bank is played with the bank's thousands, which would swamp the rest."""
    return [night for night in nights if night.mode != "bank"]


def one_night(words: Words, night: NightSummary) -> Lines:
    figures = {
        "sat_down_with": dollars(night.opening_worth),
        "left_with": dollars(night.final_worth),
    }
    return [*_worded(words, figures), *play_of(words, night)]


def play_of(words: Words, night: NightSummary) -> Lines:
    figures = {"deals": str(night.deals), "best_win": dollars(night.best_win)}
    return _worded(words, figures | _luck([night]))


def all_nights(words: Words, nights: Sequence[NightSummary]) -> Lines:
    played = as_punter(nights)
    figures = {
        "nights": f"{len(nights)}",
        "best_win": dollars(max((night.best_win for night in played), default=0)),
        "banks_broken": str(sum(night.outcome == "bank_broken" for night in played)),
        "net": signed_dollars(sum(night.net for night in played)),
    } | _luck(played)
    if (score := sum((night.score for night in nights), Score())).rounds:
        figures["right_calls"] = words("brace.of", right=score.right, rounds=score.rounds)
        figures["saved"] = dollars(score.saved)
    return _worded(words, figures)


def _luck(nights: Sequence[NightSummary]) -> dict[str, str]:
    """The odds say nothing of a box that may be crooked."""
    square = [night for night in nights if night.mode != "brace"]
    if not square:
        return {}
    expected, net = sum(night.expected for night in square), sum(night.net for night in square)
    return {"predicted": signed_dollars(expected), "luck": signed_dollars(net - expected)}


def _worded(words: Words, figures: dict[str, str]) -> Lines:
    return [(words(f"ledger.{name}"), figure) for name, figure in figures.items()]
