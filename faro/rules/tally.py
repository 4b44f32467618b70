"""How a punter's night has gone so far, as anyone watching could have counted it."""

from msgspec import Struct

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
        won, lost, streak, behind = self.won, self.lost, self.streak, self.behind
        if result.outcome == "won":
            won, streak, behind = won + 1, max(streak, 0) + 1, max(behind - 1, 0)
        elif result.outcome in ("lost", "hockelty"):
            lost, streak, behind = lost + 1, min(streak, 0) - 1, behind + 1
        splits = self.splits + (result.outcome == "split")
        net, best_win = self.net + result.gain, max(self.best_win, result.gain)
        return Tally(self.sat_down_with, won, lost, splits, net, best_win, streak, behind)


def keep_tally(tallies: dict[str, Tally], event: Event) -> None:
    if type(event) is Settled:
        tallies[event.punter] = tallies[event.punter].after(event)
    elif type(event) is Seated:
        tallies[event.punter] = Tally(event.purse)
