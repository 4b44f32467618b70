"""The figures of one night and of them all, in words."""

from collections.abc import Sequence

from faro.content.words import Words
from faro.game.practice import Score
from faro.rules.money import Cents, dollars
from faro.screens.parts import Account
from faro.store.summary import NightSummary

Figures = dict[str, str | Cents]


def one_night(words: Words, night: NightSummary) -> Account:
    figures: Figures = {
        "sat_down_with": dollars(night.opening_worth),
        "left_with": dollars(night.final_worth),
    }
    return [*_worded(words, figures), *play_of(words, night)]


def play_of(words: Words, night: NightSummary) -> Account:
    figures: Figures = {"deals": str(night.deals), "best_win": dollars(night.best_win)}
    return _worded(words, figures | _luck([night]))


def all_nights(words: Words, nights: Sequence[NightSummary]) -> Account:
    figures: Figures = {
        "nights": f"{len(nights)}",
        "best_win": dollars(max((night.best_win for night in nights), default=0)),
        "banks_broken": str(sum(night.outcome == "bank_broken" for night in nights)),
    }
    if (score := sum((night.score for night in nights), Score())).rounds:
        figures["right_calls"] = words("brace.of", right=score.right, rounds=score.rounds)
        figures["points"] = str(score.points)
    return _worded(words, figures)


def net_and_its_parts(words: Words, nights: Sequence[NightSummary]) -> Account:
    """The first figure is the sum of the others."""
    figures: Figures = {"net": sum(night.net for night in nights)}
    figures |= _luck([night for night in nights if night.kind == "play"])
    for kind in ("story", "brace", "bank"):
        if nets := [night.net for night in nights if night.kind == kind]:
            figures[f"mode.{kind}"] = sum(nets)
    return _worded(words, figures)


def _luck(nights: Sequence[NightSummary]) -> Figures:
    """The odds say nothing of a box that may be crooked."""
    square = [night for night in nights if night.kind in ("play", "bank")]
    if not square:
        return {}
    expected, net = sum(night.expected for night in square), sum(night.net for night in square)
    return {"predicted": expected, "luck": net - expected}


def _worded(words: Words, figures: Figures) -> Account:
    return [(words(f"ledger.{name}"), figure) for name, figure in figures.items()]
