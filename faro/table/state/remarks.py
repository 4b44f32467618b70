"""The dealer's own remarks, none of which he makes twice in a deal."""

from random import Random

from faro.content.dealers import Manner, Occasion
from faro.punters.chance import happens, one_of
from faro.punters.profile import Translated
from faro.punters.talk import is_big_win
from faro.rules.cards import is_split
from faro.rules.events import Shuffled
from faro.table.state.own_results import gain_of, own_results
from faro.table.state.shown import Shown

# The chance of a remark, where it is not certain.
_CHANCES: dict[Occasion, float] = {"quiet": 0.4, "you_win": 0.6, "you_lose": 0.6}


class Remarks:
    def __init__(self, seed: int | None) -> None:
        self.line: Translated | None = None
        self._said: dict[str, int] = {}  # the deal in which each was last made
        self._random = Random(seed)

    def make(self, occasion: Occasion | None, manner: Manner, deal: int) -> None:
        """Of those that fit, he takes one that he has gone longest without."""
        self.line = None
        if not occasion or not happens(_CHANCES.get(occasion, 1), self._random):
            return
        last = [(self._said.get(line["en"], 0), line) for line in manner.says[occasion]]
        oldest = min((said for said, _ in last), default=deal)
        if oldest < deal:
            self.line = one_of([line for said, line in last if said == oldest], self._random)
            self._said[self.line["en"]] = deal


def occasion_of(shown: Shown) -> Occasion | None:
    """For what the dealer has just done, once it has been told."""
    table, turn, gain = shown.table, shown.turn, gain_of(own_results(shown, None))
    if not turn:
        return "new_deal" if shown.act and isinstance(shown.act[0], Shuffled) else None
    fits: dict[Occasion, bool] = {
        "bank_broken": table.phase == "broken",
        "you_are_broke": shown.player in table.purses and table.is_broke(shown.player),
        "last_turn": table.takes_calls,
        "big_win": is_big_win(gain // 2, table),
        "split": is_split(turn.first, turn.second),
        "you_win": gain > 0,
        "you_lose": gain < 0,
        "quiet": table.is_open,
    }
    return next((occasion for occasion, it_does in fits.items() if it_does), None)
