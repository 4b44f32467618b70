"""Who is at a shared table: sitting down, going quiet, getting up, and waiting for one another."""

from math import ceil

from faro.content.kiosk import KioskSetup
from faro.game.port import LiveGame
from faro.kiosk.coach import has_guessed
from faro.kiosk.seats.chair import Chair
from faro.rules.commands import Leave, Sit
from faro.rules.tally import Tally
from faro.table.state.rails import player_at
from faro.table.state.table_state import TableState

WAIT_SECONDS, LONG_WAIT_SECONDS = 6.0, 15.0  # the longer is for a call, or for the keys
_BETWEEN_BETS = 2.5  # seconds after a touch in which another may be coming
_ONLY_WATCHING = 20.0  # whoever has been quiet for so long is not waited for
_RAISED_FOR = 6.0  # seconds, after which a chip that was tapped goes down again


class Party:
    def __init__(self, table: TableState, game: LiveGame, setup: KioskSetup) -> None:
        self.chairs = [Chair(table, player_at(at), setup.chip) for at in range(setup.seats)]
        self.most = 0  # seats taken at once
        self._table, self._game, self._setup = table, game, setup
        self._waited = 0.0
        table.shown.players = {chair.player for chair in self.chairs}

    @property
    def seated(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.is_taken]

    @property
    def at_keys(self) -> Chair | None:
        return next((chair for chair in self.chairs if chair.has_keys), None)

    @property
    def tallies(self) -> dict[Chair, Tally]:
        """Of all who have sat, even if they have got up since."""
        kept = self._table.shown.tallies
        return {chair: kept[chair.player] for chair in self.chairs if chair.player in kept}

    def sit(self, chair: Chair) -> None:
        """At any moment. Whoever comes back has their purse and their score again."""
        if chair.is_taken:
            self._get_up(chair)
        tallies, purse = self._table.shown.tallies, chair.kept or 0
        tally = tallies.get(chair.player)
        self._play(Sit(chair.player, purse if purse >= self._setup.chip else self._setup.purse))
        tallies[chair.player] = tally or tallies[chair.player]
        chair.kept, chair.quiet, chair.seated_for = None, 0, 0
        self.most = max(self.most, len(self.seated))
        self._table.dealing.running = False
        self._table.stage.sound("chips")

    def forget_the_absent(self) -> None:
        for chair in self.chairs:
            if not chair.is_taken:
                chair.kept, chair.has_bet = None, False
                self._table.shown.tallies.pop(chair.player, None)

    def leaves_in(self, chair: Chair) -> int | None:
        """Seconds, once a quiet seat is being warned. The last is left to the visit's own clock."""
        setup = self._setup
        listens = chair.has_keys and self._table.stage.is_narrated
        over = chair.quiet - max(setup.idle_seconds, setup.speech_idle_seconds * listens)
        is_warned = chair.is_taken and over >= 0 and len(self.seated) > 1
        return max(ceil(setup.warning_seconds - over), 0) if is_warned else None

    @property
    def awaited(self) -> list[Chair]:
        """Those who are still betting, once someone has pressed Deal."""
        asked = any(chair.deals_asked for chair in self.chairs)
        return [chair for chair in self.seated if self._is_betting(chair)] if asked else []

    @property
    def deals_in(self) -> int:
        is_long = self._table.calling.is_open or self.at_keys in self.awaited
        return ceil((LONG_WAIT_SECONDS if is_long else WAIT_SECONDS) - self._waited)

    @property
    def wants_deal(self) -> bool:
        asked = any(chair.deals_asked for chair in self.chairs)
        return asked and (not self.awaited or self.deals_in <= 0)

    def begin_turn(self) -> None:
        """A chip that is in the air stays there."""
        self._waited = 0
        for chair in self.chairs:
            chair.deals_asked = 0

    def pass_time(self, seconds: float) -> None:
        """Only while the table waits for its visitors."""
        self._waited = self._waited + seconds if self.awaited else 0
        for chair in self.seated:
            chair.quiet += seconds
            if chair.quiet > _RAISED_FOR and not chair.has_keys:
                chair.hand.chosen = None
        for chair in sorted(self.seated, key=lambda chair: -chair.quiet):
            if self.leaves_in(chair) == 0:
                self._get_up(chair)
                chair.has_keys = False
                words = self._table.stage.words
                self._table.stage.say(words("seats.got_up", name=chair.rail.name(words)))

    def _is_betting(self, chair: Chair) -> bool:
        """One who presses Deal with no call made is waited for too, until they press it again."""
        is_calling = self._table.calling.is_open
        is_down = has_guessed(chair.view) if is_calling else bool(chair.staked)
        has_yet_to = chair.may_bet and not is_down
        if chair.deals_asked:
            return is_calling and has_yet_to and chair.deals_asked == 1
        patience = _ONLY_WATCHING if has_yet_to or chair.has_keys else _BETWEEN_BETS
        return chair.holds_something or (chair.may_bet and chair.quiet < patience)

    def _get_up(self, chair: Chair) -> None:
        chair.kept = self._game.table.worth(chair.player)
        chair.put_all_down()
        self._play(Leave(chair.player))

    def _play(self, command: Sit | Leave) -> None:
        self._game.night.submit(command)
        self._table.dealing.playback.place(self._game.drain(), None)
