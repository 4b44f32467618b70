"""How a punter's night has gone so far, as anyone watching could have counted it."""

from msgspec import Struct
from msgspec.structs import replace

from faro.rules.events import Event, Seated, Settled
from faro.rules.money import Cents


class Tally(Struct, frozen=True):
    sat_down_with: Cents
    won: int = 0
    lost: int = 0  # hockelty counts as a loss
    splits: int = 0
    net: Cents = 0
    best_win: Cents = 0
    streak: int = 0  # wins in a row, or losses in a row if negative
    behind: int = 0  # one more for a loss, one less for a win, and never under nought

    def after(self, result: Settled) -> "Tally":
        tally = replace(self, net=self.net + result.gain, best_win=max(self.best_win, result.gain))
        if result.outcome == "won":
            streak, behind = max(self.streak, 0) + 1, max(self.behind - 1, 0)
            return replace(tally, won=self.won + 1, streak=streak, behind=behind)
        if result.outcome in ("lost", "hockelty"):
            streak = min(self.streak, 0) - 1
            return replace(tally, lost=self.lost + 1, streak=streak, behind=self.behind + 1)
        return replace(tally, splits=self.splits + (result.outcome == "split"))


def keep_tally(tallies: dict[str, Tally], event: Event) -> None:
    if isinstance(event, Settled):
        tallies[event.punter] = tallies[event.punter].after(event)
    elif isinstance(event, Seated):
        tallies[event.punter] = Tally(event.purse)
