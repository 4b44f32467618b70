"""The staged moment that is playing, its length and its sounds, and which a turn deserves."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, inf
from typing import Literal, NamedTuple

from faro.game.record import BoxName
from faro.punters.talk import is_big_win
from faro.rules.events import Settled
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.rules.table import Table
from faro.table.state.counting import Count
from faro.table.state.own_results import gain_of

Kind = Literal[
    "last_turn",
    "called",
    "miscalled",
    "parlay",
    "big_win",
    "bank_broken",
    "own_bank_broken",
    "broke",
    "unmasked",
    "square",
    "wrong_call",
    "shown_door",
]
HEARTBEAT = 0.7
_GAP = 0.045
_LEAST_CHIP: Cents = 25  # so that a small gain is not made a heap of


class _Script(NamedTuple):
    seconds: float
    blow: float  # when its chief thing happens, and the banner falls
    sound: str  # of the blow
    lead_in: str = ""
    chips: int = 0  # counted out after the blow, if there is a gain


_SCRIPTS: dict[Kind, _Script] = {
    "last_turn": _Script(inf, 0.25, ""),  # for as long as the cards are being drawn
    "called": _Script(2.6, 0.25, "fanfare", chips=24),
    "miscalled": _Script(1.6, 0.25, "sigh"),
    "parlay": _Script(2.2, 0.25, "flourish", chips=20),
    "big_win": _Script(2.5, 0.25, "flourish", chips=28),
    "bank_broken": _Script(4.4, 1.3, "triumph", "heart", 36),
    "own_bank_broken": _Script(3.4, 1.3, "knell", "heart"),
    "broke": _Script(3.8, 2, "knell", "spin"),
    "unmasked": _Script(3.6, 0.9, "sting", "rattle", 16),
    "square": _Script(2.4, 0.9, "flourish", "rattle"),
    "wrong_call": _Script(2.3, 0.9, "sigh", "rattle"),
    "shown_door": _Script(3, 0.7, "knell", "steps"),
}


@dataclass
class Climax:
    kind: Kind
    amount: Cents = 0  # what the player gains by it, or loses
    calls: tuple[Order, ...] = ()  # the player's, of the last turn
    wins: int = 0  # that a parlayed stack has had running
    game: BoxName = "honest"  # that was named
    who: str = ""  # that called it, where several play
    age: float = 0

    @property
    def seconds(self) -> float:
        return _SCRIPTS[self.kind].seconds

    @property
    def blow(self) -> float:
        return _SCRIPTS[self.kind].blow

    @property
    def count(self) -> Count:
        chips = min(_SCRIPTS[self.kind].chips, max(0, ceil(self.amount / _LEAST_CHIP)))
        return Count(self.amount, chips, self.blow + 0.3, _GAP)

    def pass_time(self, seconds: float) -> list[str]:
        """Gives the sounds that fall in it."""
        script, was = _SCRIPTS[self.kind], self.age
        self.age += seconds
        cues = [(0.0, script.lead_in), (script.blow, script.sound)]
        if self.kind == "last_turn":
            cues = [(self.age // HEARTBEAT * HEARTBEAT, "heart")]
        heard = [sound for at, sound in cues if sound and was <= at < self.age]
        return heard + self.count.sounds(was, self.age)


def calls_of(table: Table, player: str) -> tuple[Order, ...]:
    return tuple(s.spot for s in table.stacks_of(player) if isinstance(s.spot, Order) and s.playing)


def of_a_call(results: Sequence[Settled], calls: tuple[Order, ...]) -> Climax:
    called = [result for result in results if result.spot in calls]
    if won := gain_of(result for result in called if result.gain > 0):
        return Climax("called", won, calls)
    return Climax("miscalled", gain_of(called), calls)


def of_a_win(
    results: Sequence[Settled], before: Table, to_beat: Cents, bank: Cents
) -> Climax | None:
    """A win is staged only if it beats the last that was, or doubles the player's worth.

    One that breaks the bank is left for that to be staged.
    """
    gain = gain_of(results)
    if not 0 < gain < bank:
        return None
    stacks = (before.stack(result.punter, result.spot) for result in results if result.gain > 0)
    if parlays := max(stack.parlays if stack else 0 for stack in stacks):
        return Climax("parlay", gain, wins=parlays + 1)
    is_rare = gain > to_beat or gain >= before.worth(results[0].punter)
    return Climax("big_win", gain) if is_rare and is_big_win(gain, before) else None
