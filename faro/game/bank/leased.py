"""A night at a rented table, where the banker keeps the door and some whom he seats are cheats."""

from collections.abc import Callable, Iterable, Sequence

from faro.game.bank.guests import PURSE, guest_of, playing, stake_at
from faro.game.bank.night import BankNight
from faro.game.boxes import lots
from faro.game.record import Guest, Note
from faro.game.sleights import sleight_with, turn_as_seen
from faro.rules.cards import Card
from faro.rules.commands import Command, Leave, Move, SetMark, Shuffle, Sit, Turn
from faro.rules.decide import decide
from faro.rules.events import Event, Settled
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.spots import Spot, spot_on
from faro.rules.table import live_ranks

_AT_THE_DOOR = 3
# Each is a chance in a hundred, when there is occasion.
_MOVES_LATE, _WHISKS, _IS_NOTICED, _FALSE_ALARM = 10, 60, 75, 5


class LeasedNight(BankNight):
    """Every lot hangs on the lease and the moment alone, so a night taken up draws the same."""

    asked_for = 100, 250, 350, 500, 750, 1000, 1500, 2000

    def begin(self, purse: Cents = 0, *, shuffled: bool = True) -> None:
        """Nothing happens until the banker has seated someone."""

    def door(self) -> tuple[Guest, ...]:
        table, books = self.table, self.books
        if table.phase != "opening" or len(table.purses) >= self.opening.seats:
            return ()
        just_left = (key for key, deal in books.gone.items() if deal == table.deal)
        away = {*table.purses, *books.caught, *books.wronged, *just_left}
        free = [key for key in self._usual if key not in away]
        lot = lots(self._seed, f"door/{books.seatings}")
        keys = [free.pop(lot(len(free))) for _ in range(min(_AT_THE_DOOR, len(free)))]
        return tuple(guest_of(key, self._usual, self.opening, table) for key in keys)

    def seat(self, guest: Guest) -> None:
        self._play_noting(Sit(guest.key, PURSE * guest.stake), Note(door=self.door()))

    def charge(self, punter: str) -> Cents:
        """What comes back, as far as a cheat still has it. An honest punter is paid a stake."""
        if owed := self.books.owed.get(punter):
            slate = min(owed, self.table.worth(punter))
        else:
            slate = -stake_at(self.table.rules.limit, self.books.guests[punter])
        self._play_noting(Leave(punter), Note(charged=True, slate=slate))
        return slate

    def _play(self, command: Command, pack: tuple[Card, ...] = ()) -> Refusal | None:
        if isinstance(command, Shuffle):
            self._play_noting(command, Note(slate=-self.books.rent_due), pack)
        elif isinstance(command, Turn):
            self._turn(command)
        else:
            return super()._play(command)
        return None

    def _play_noting(self, command: Command, note: Note, pack: tuple[Card, ...] = ()) -> None:
        events = decide(self.table, command)
        assert not isinstance(events, Refusal)
        self._write(events, note, pack)

    def _turn(self, turn: Turn) -> None:
        """The box has given its cards before any cheat thinks of moving."""
        table, lot = self.table, lots(self._seed, f"turn/{self.books.moment}")
        honest = turn_as_seen(table, turn)
        if table.is_last_turn:
            self._write(honest, Note())
            return
        seen = turn_as_seen(table, turn, self._sleight(turn, lot))
        if (stolen := _paid(seen) - _paid(honest)) > 0:
            self._write(seen, Note(stolen=stolen, commotion=lot(100) < _IS_NOTICED))
            return
        wins = [e for e in honest if isinstance(e, Settled) and e.gain > 0]
        alarm = bool(wins) and lot(100) < _FALSE_ALARM
        self._write(honest, Note(commotion=alarm))
        if alarm and isinstance(won := wins[0].spot, Spot):
            # An honest hand is seen to move too, but only after the paying.
            live = live_ranks(self.table)
            self._play(Move(wins[0].punter, won, spot_on([live[lot(len(live))]])))

    def _sleight(self, turn: Turn, lot: Callable[[int], int]) -> Move | SetMark | None:
        for guest in self.books.guests.values():
            for stack in self.table.stacks_of(guest.key)[:1] if guest.cheats else ():
                sleight = sleight_with(stack, self.table, turn)
                if lot(100) < (_WHISKS if stack.coppered else _MOVES_LATE) and sleight:
                    return sleight
        return None

    def _dress(self, limit: Cents) -> None:
        for key, guest in self.books.guests.items():
            if key in self._usual:
                self._profiles[key] = playing(self._usual[key], guest.way, stake_at(limit, guest))

    def _plungers_at(self, limit: Cents) -> list[str]:
        return [key for key, guest in self.books.guests.items() if guest.way == "plunger"]

    def _leaving(self) -> list[str]:
        """A cheat sits out the deal, so that he can be caught, and then makes off."""
        owing = self.books.owed
        if self.table.phase == "opening":
            return list(dict.fromkeys((*owing, *super()._leaving())))
        return [key for key in super()._leaving() if key not in owing]

    def _let_punters_bet(self, *, followers: bool) -> None:
        """Nobody bets until the banker has chosen to deal."""
        if self.table.phase == "dealing":
            super()._let_punters_bet(followers=followers)

    def _fill_seats(self, but: Iterable[str] = ()) -> None:
        """That is for the banker to do."""


def _paid(events: Sequence[Event]) -> Cents:
    return sum(event.gain for event in events if isinstance(event, Settled))
