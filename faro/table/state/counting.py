"""Counting out a win: how many chips it takes, when each lands, and what each sounds like."""

from math import sqrt
from typing import NamedTuple

from faro.rules.events import Settled
from faro.rules.money import Cents
from faro.table.state.beats import Beat
from faro.table.state.own_results import gain_of
from faro.table.state.shown import Shown

FLIGHT, HOMEWARD = 0.26, 0.24  # seconds from the rack to the bet, and from there to the purse
_GAP, _REST = 0.06, 0.08
_CHIPS_AT_THE_LIMIT, _MOST_CHIPS = 7, 20
NOTES = 10  # the sounds count1 and so on, each higher than the last


class Count(NamedTuple):
    """Chips that land one after another, the first at `start` seconds."""

    amount: Cents
    chips: int
    start: float = FLIGHT
    gap: float = _GAP

    def lands_at(self, chip: int) -> float:
        return self.start + chip * self.gap

    def landed(self, age: float) -> int:
        return sum(self.lands_at(chip) <= age for chip in range(self.chips))

    def so_far(self, age: float) -> Cents:
        """In round figures on the way, which are easier to follow."""
        landed = self.landed(age)
        share = self.amount * landed // max(self.chips, 1)
        unit = 100 if self.amount >= 100 * min(self.chips, 5) else 5
        return share if landed == self.chips else share - share % unit

    def sounds(self, was: float, age: float) -> list[str]:
        """Of the chips that land between two moments. Only a long count reaches the top note."""
        return [
            f"count{1 + chip * NOTES // max(self.chips, NOTES)}"
            for chip in range(self.landed(was), self.landed(age))
        ]


def wins_paid(beat: Beat | None, player: str) -> list[Settled]:
    events = beat.lands if beat else ()
    return [e for e in events if isinstance(e, Settled) and e.punter == player and e.gain > 0]


def payout(beat: Beat | None, shown: Shown) -> Count:
    """It has no chips unless the beat pays the player."""
    wins, rules = wins_paid(beat, shown.player), shown.table.rules
    gain = gain_of(wins)
    wanted = 1 + round((_CHIPS_AT_THE_LIMIT - 1) * sqrt(gain / rules.limit))
    return Count(gain, max(len(wins), min(wanted, gain // rules.minimum, _MOST_CHIPS)))


def with_time_to_count(beat: Beat, shown: Shown) -> Beat:
    if not (count := payout(beat, shown)).chips:
        return beat
    return beat._replace(seconds=count.lands_at(count.chips - 1) + _REST + HOMEWARD)
