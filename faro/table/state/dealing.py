"""Moving the game on: the player's commands, the dealer's turns, and running on."""

from collections.abc import Callable, Sequence

from faro.content.cloth import Point
from faro.game.port import Game
from faro.game.record import empty_table
from faro.rules.commands import PunterCommand, Undo
from faro.rules.events import Event, Returned, Settled, Staked
from faro.rules.stacks import Stack
from faro.rules.table import Table
from faro.table.state.beats import touches
from faro.table.state.drops import take_back
from faro.table.state.playback import Playback
from faro.table.state.repeating import putting_back, taken_off
from faro.table.state.shown import Shown


class Dealing:
    def __init__(self, game: Game, sound: Callable[[str], None]) -> None:
        self.game = game
        self.shown = Shown(empty_table(game.opening), game.opening.player)
        self.playback = Playback(self.shown, sound)
        self.running = False
        self.hurries = False  # past any turn that does not touch the player, but the last
        self.goes_on: Callable[[], bool] | None = None  # if given, it says when running on stops
        self._taken_off: dict[str, list[Stack]] = {}  # from each punter, when any last was
        self._gestures: dict[str, list[int]] = {}  # how many commands each of a player's made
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
            self._gestures.setdefault(commands[0].punter, []).append(len(events))
        self.playback.place(events, origin)

    def deal(self, *, hurried: bool = False) -> None:
        before = self.game.table
        self.game.advance()
        events, after = self.game.drain(), self.game.table
        self._note_taken_off(before, after)
        if len(after.turns) != len(before.turns):
            self._gestures.clear()
        passes = (
            self.hurries and before.phase == after.phase == "dealing" and bool(self.shown.players)
        )
        self.playback.play(events, running=self.running or hurried or passes)
        going = bool(events) and after.phase == "dealing" and not after.is_last_turn
        is_stopped = touches(events, *self.shown.players) and not self.goes_on
        self.running = self.running and going and not is_stopped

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
        if self.running and not self.is_busy and self.goes_on:
            self.running = self.goes_on()
        if self.running and not self.is_busy:
            self.deal()
        return changed

    def undoing(self, player: str) -> list[PunterCommand]:
        table = self.shown.table
        if not (table.is_open and table.last_command(player)):
            return []
        return [Undo(player)] * (self._gestures.get(player) or [1])[-1]

    def undo(self, player: str) -> None:
        commands = self.undoing(player)
        del self._gestures.get(player, [])[-1:]
        self.submit(commands)

    def repeating(self, player: str) -> list[PunterCommand]:
        return putting_back(self.shown.table, self._taken_off.get(player, []))

    def clearing(self, player: str) -> list[PunterCommand]:
        return [take_back(stack) for stack in self.shown.table.stacks_of(player)]

    def _note_taken_off(self, before: Table, after: Table) -> None:
        for punter in {stack.punter for stack in before.stacks}:
            if stacks := taken_off(before, after, punter):
                self._taken_off[punter] = stacks

    def _catch_up(self, events: list[Event]) -> None:
        """The past is shown at once, but the punters' latest bets are seen going down."""
        shown, seen = self.shown, len(events)
        while seen and isinstance(last := events[seen - 1], Staked) and last.punter != shown.player:
            seen -= 1
        for event in events[:seen]:
            shown.land(event)
            if isinstance(event, Settled | Returned) and event.punter == shown.player:
                self._note_taken_off(shown.before_act, shown.table)
        self.playback.skip()
        self.playback.play(events[seen:])
