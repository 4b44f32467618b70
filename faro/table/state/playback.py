"""Playing beats against the clock, so that nothing shows before its moment."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from faro.content.cloth import Point
from faro.gui.motion import toward
from faro.rules.cards import RANKS
from faro.rules.events import Event, Staked, Turned
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents
from faro.rules.stacks import Stack
from faro.table.state.beats import Beat, beats_of, touches
from faro.table.state.counting import payout, with_time_to_count
from faro.table.state.shown import Shown

_BEAD_SECONDS = 0.22
_PUNTERS_REACH, _OWN_REACH, _SNAP = 0.42, 0.22, 0.09
_STAGGER, _LATEST_START = 0.09, 0.5


@dataclass
class Reach:
    """A punter's hand on its way with chips or a token. It holds nobody up."""

    event: Staked
    seconds: float
    age: float = 0  # under nought while it waits its turn
    origin: Point | None = None  # where the player let go

    @property
    def progress(self) -> float:
        return min(1, max(0, self.age / self.seconds))


class Playback:
    def __init__(self, shown: Shown, sound: Callable[[str], None]) -> None:
        self.shown = shown
        self.reaches: list[Reach] = []
        self.beads = self._beads_out()
        self.moves = True  # False for reduced motion: beats take their time, but nothing travels
        self.is_hurried = False  # the turn is only passing by, as the deal runs on
        self._sound = sound
        self._beats: deque[Beat] = deque()
        self._age = 0.0
        self._running = False

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return self._age / self._beats[0].seconds if self._beats else 0

    @property
    def to_land(self) -> list[Event]:
        return [event for beat in self._beats for event in beat.lands]

    @property
    def counted(self) -> Cents:
        """So much of the player's win has been counted out, and is not yet in the shown purse."""
        return payout(self.beat, self.shown).so_far(self._age) if self.moves else 0

    @property
    def stacks(self) -> tuple[Stack, ...]:
        """What lies on the cloth: not what is being raked or sent home, nor what is yet to land."""
        table, beat = self.shown.table, self.beat
        if beat and beat.motion in ("rake", "home"):
            table = evolve_all(table, beat.lands)
        if not self.reaches:
            return table.stacks
        lying: dict[int, Stack | None] = {stack.serial: stack for stack in table.stacks}
        for reach in reversed(self.reaches):
            if reach.event.put_down >= 0:
                for new in reach.event.after:
                    was = (s for s in reach.event.before if s.spot == new.spot)
                    lying[new.serial] = next(was, None)
        return tuple(filter(None, lying.values()))

    def play(self, events: Sequence[Event], *, running: bool = False) -> None:
        idle, self._running = not self._beats, running
        self.is_hurried = running and not touches(events, *self.shown.players)
        self._beats += [
            with_time_to_count(b, self.shown) for b in beats_of(events, self.is_hurried)
        ]
        if idle:
            self._begin_next()

    def place(self, events: Sequence[Event], origin: Point | None) -> None:
        """Shows the player's own commands at once, with a snap from where they were let go."""
        for event in events:
            self.shown.land(event)
            if isinstance(event, Staked):
                self._sound(_sound_of(event))
                if self.moves:
                    self.reaches.append(Reach(event, _SNAP if origin else _OWN_REACH, 0, origin))

    def land(self, player: str) -> None:
        """A quick hand must find its stacks where it put them, though they are still sliding."""
        self.reaches = [r for r in self.reaches if r.event.punter != player]

    def skip(self) -> None:
        while self._beats:
            for event in self._beats.popleft().lands:
                self.shown.land(event)
        self.reaches.clear()
        self.beads = self._beads_out()

    def update(self, seconds: float) -> bool:
        goal = self._beads_out()
        changing = bool(self._beats or self.reaches) or self.beads != goal
        step = seconds / _BEAD_SECONDS if self.moves else len(RANKS)
        self.beads = tuple(toward(a, b, step) for a, b in zip(self.beads, goal, strict=True))
        for reach in self.reaches:
            reach.age += seconds
            if reach.progress == 1 and reach.event.punter not in self.shown.players:
                self._sound(_sound_of(reach.event))
        self.reaches = [reach for reach in self.reaches if reach.progress < 1]
        for sound in payout(self.beat, self.shown).sounds(self._age, self._age + seconds):
            self._sound(sound)
        self._age += seconds
        while self._beats and self._age >= self._beats[0].seconds:
            spare = self._age - self._beats[0].seconds
            self._land(self._beats.popleft())
            self._begin_next()
            self._age = spare
        return changing

    def _begin_next(self) -> None:
        while self._beats and not self._beats[0].seconds:
            self._land(self._beats.popleft())
        self._age = 0
        if self._beats and self._beats[0].sound:
            self._sound(self._beats[0].sound)

    def _land(self, beat: Beat) -> None:
        for at, event in enumerate(beat.lands):
            self.shown.land(event)
            if isinstance(event, Turned):
                self.reaches.clear()
            elif isinstance(event, Staked) and self.moves:
                pace = 0.3 if self._running else 1
                delay = min(at * _STAGGER, _LATEST_START)
                self.reaches.append(Reach(event, _PUNTERS_REACH * pace, -delay * pace))

    def _beads_out(self) -> tuple[float, ...]:
        """How many beads have left each rank's card, indexed by rank."""
        return tuple(4 - unseen for unseen in self.shown.table.unseen)


def _sound_of(event: Staked) -> str:
    moves_chips = event.put_down or event.act == "move"
    return "chip" if moves_chips else "copper"
