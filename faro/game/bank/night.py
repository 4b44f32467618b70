"""What every night as the bank has: its books, and plungers who ask for a higher limit."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from faro.game.bank.books import Books
from faro.game.boxes import Box, lots
from faro.game.night import Night
from faro.game.record import Guest, Note, Opening, Step
from faro.punters.profile import Profile
from faro.rules.cards import Card
from faro.rules.commands import RaiseLimit
from faro.rules.events import Event
from faro.rules.money import DOLLAR, Cents

_ASKING_DEALS, _ASKING_TURNS = (1, 3, 5), range(6, 19)


class BankNight(Night):
    asked_for: tuple[int, ...]  # the limits that plungers ask for, in dollars

    def __init__(
        self,
        opening: Opening,
        box: Box,
        profiles: Mapping[str, Profile],
        listener: Callable[[Step], None] = lambda step: None,
    ) -> None:
        def hear(step: Step) -> None:
            self.books.enter(step)
            self._suit_company()
            listener(step)

        super().__init__(opening, box, profiles, hear)
        self.books = Books(opening)
        self._usual = dict(self._profiles)
        self._seed = opening.lease.lots if opening.lease else opening.seed
        lot = lots(self._seed, "asking")
        self._asking = [(deal, _ASKING_TURNS[lot(len(_ASKING_TURNS))]) for deal in _ASKING_DEALS]
        self._suited: object = None
        self._suit_company()

    def restore(self, steps: Iterable[Step]) -> None:
        for step in steps:
            super().restore([step])
            self.books.enter(step)
            self._suit_company()

    def door(self) -> tuple[Guest, ...]:
        """Those who wait for the banker to give one of them a seat."""
        return ()

    def wish(self) -> RaiseLimit | None:
        """The next limit up, once the moment has come and a plunger and the bank have the means."""
        table, books = self.table, self.books
        higher = next((n * DOLLAR for n in self.asked_for if n * DOLLAR > table.rules.limit), None)
        due = any(books.answered < moment <= books.moment for moment in self._asking)
        if due and higher and higher <= table.bank and table.phase == "dealing" and table.turns:
            for key in self._plungers_at(higher):
                if key in table.purses and table.worth(key) >= 2 * higher:
                    return RaiseLimit(key, higher)
        return None

    def decline(self, wish: RaiseLimit) -> None:
        self._write([], Note(declined=wish.limit))

    def _write(self, events: Sequence[Event], note: Note, pack: tuple[Card, ...] = ()) -> None:
        self._fold(events)
        self._listener(Step(tuple(events), pack, note=None if note == Note() else note))

    def _suit_company(self) -> None:
        if self._suited != (now := (self.table.rules.limit, *self.books.guests)):
            self._suited = now
            self._dress(self.table.rules.limit)

    def _dress(self, limit: Cents) -> None:
        """Gives the punters the ways in which they play at this limit."""
        raise NotImplementedError

    def _plungers_at(self, limit: Cents) -> list[str]:
        raise NotImplementedError

    def _leaving(self) -> list[str]:
        """Between deals, whoever has sat longest goes home, unless he is plunging."""
        leaving = super()._leaving()
        others_wait = len(self._profiles) > len(self.table.purses)
        if self.table.phase == "opening" and others_wait and not leaving:
            plungers = self._plungers_at(self.table.rules.limit)
            return [p.key for p in self._seated() if p.key not in plungers][:1]
        return leaving
