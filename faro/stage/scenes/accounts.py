"""The figures of one night and of them all, in words."""

from collections.abc import Sequence

from faro.content.words import Words
from faro.game.brace import Score
from faro.rules.money import dollars, signed_dollars
from faro.store.summary import NightSummary

Lines = list[tuple[str, str]]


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
    figures = {
        "nights": f"{len(nights)}",
        "best_win": dollars(max((night.best_win for night in nights), default=0)),
        "banks_broken": str(sum(night.outcome == "bank_broken" for night in nights)),
    }
    if (score := sum((night.score for night in nights), Score())).rounds:
        figures["right_calls"] = words("brace.of", right=score.right, rounds=score.rounds)
        figures["saved"] = dollars(score.saved)
    return _worded(words, figures)


def net_and_its_parts(words: Words, nights: Sequence[NightSummary]) -> Lines:
    """The first figure is the sum of the others."""
    figures = {"net": signed_dollars(sum(night.net for night in nights))}
    figures |= _luck([night for night in nights if night.mode == "play"])
    for mode in ("brace", "bank"):
        if nets := [night.net for night in nights if night.mode == mode]:
            figures[f"mode.{mode}"] = signed_dollars(sum(nets))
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
