"""Moving the game on: the player's commands, the dealer's turns, and running on."""

from collections.abc import Callable, Sequence

from faro.content.cloth import Point
from faro.game.port import Game
from faro.game.record import empty_table
from faro.rules.commands import PunterCommand, Undo
from faro.rules.events import Event, Staked
from faro.rules.stacks import Stack
from faro.stage.table.beats import touches
from faro.stage.table.drops import take_back
from faro.stage.table.playback import Playback
from faro.stage.table.repeating import putting_back, taken_off
from faro.stage.table.shown import Shown


class Dealing:
    def __init__(self, game: Game, sound: Callable[[str], None]) -> None:
        self.game = game
        self.player = game.opening.player
        self.shown = Shown(empty_table(game.opening), self.player)
        self.playback = Playback(self.shown, sound)
        self.running = False
        self._taken_off: list[Stack] = []
        self._gestures: list[int] = []  # how many commands each of the player's gestures made
        self._catch_up(game.drain())

    @property
    def is_busy(self) -> bool:
        return self.playback.beat is not None

    @property
    def is_at_rest(self) -> bool:
        return not self.is_busy and not self.running

    def submit(self, commands: Sequence[PunterCommand], origin: Point | None = None) -> None:
        for command in commands:
            self.game.submit(command)
        events = self.game.drain()
        if events and not isinstance(commands[0], Undo):
            self._gestures.append(len(events))
        self.playback.place(events, origin)

    def deal(self) -> None:
        before = self.game.table
        self.game.advance()
        events, after = self.game.drain(), self.game.table
        self._taken_off = taken_off(before, after, self.player) or self._taken_off
        if len(after.turns) != len(before.turns):
            self._gestures.clear()
        self.playback.play(events, running=self.running)
        going = bool(events) and after.phase == "dealing" and not after.is_last_turn
        self.running = self.running and going and not touches(events, self.player)

    def run_on(self) -> None:
        """Deals until one of the player's bets is decided, and stops before the last turn."""
        table = self.game.table
        self.running = table.phase == "dealing" and not table.is_last_turn
        self.deal()

    def skip(self) -> None:
        self.running = False
        self.playback.skip()

    def update(self, seconds: float) -> bool:
        changed = self.playback.update(seconds)
        if self.running and not self.is_busy:
            self.deal()
        return changed

    def undoing(self) -> list[PunterCommand]:
        table = self.shown.table
        if not (table.is_open and table.last_command(self.player)):
            return []
        return [Undo(self.player)] * (self._gestures[-1] if self._gestures else 1)

    def undo(self) -> None:
        commands = self.undoing()
        del self._gestures[-1:]
        self.submit(commands)

    def repeating(self) -> list[PunterCommand]:
        return putting_back(self.shown.table, self._taken_off)

    def clearing(self) -> list[PunterCommand]:
        return [take_back(stack) for stack in self.shown.table.stacks_of(self.player)]

    def _catch_up(self, events: list[Event]) -> None:
        """The past is shown at once, but the punters' latest bets are seen going down."""
        seen = len(events)
        while seen and isinstance(last := events[seen - 1], Staked) and last.punter != self.player:
            seen -= 1
        shown = self.shown
        for event in events[:seen]:
            shown.land(event)
            if not isinstance(event, Staked):
                self._taken_off = (
                    taken_off(shown.before_act, shown.table, self.player) or self._taken_off
                )
        self.playback.skip()
        self.playback.play(events[seen:])
