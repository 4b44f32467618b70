"""The banker's books, which are kept from a record's steps and say where each dollar came from."""

from collections.abc import Iterable
from fractions import Fraction

from faro.game.record import Guest, Note, Opening, Step, empty_table
from faro.odds.expectation import expected_gain
from faro.rules.events import Left, Raised, Seated, Shuffled, Turned
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents


class Books:
    """Rent, money got back and pay-offs go on the slate, since the rules move only bets."""

    def __init__(self, opening: Opening, steps: Iterable[Step] = ()) -> None:
        self.opening, self.table = opening, empty_table(opening)
        self.guests: dict[str, Guest] = {}  # those who are seated
        self.owed: dict[str, Cents] = {}  # what each of them has stolen since sitting down
        self.gone: dict[str, int] = {}  # the deal in which each last got up
        self.caught: list[str] = []
        self.escaped: list[str] = []
        self.wronged: list[str] = []
        self.seatings = 0
        self.answered = 0, 0  # the deal and turn at which a plunger last had his answer
        self.commotion = False  # at the latest turn, with nobody yet charged
        self.rent = self.stolen = self.got_back = self.paid_off = 0
        self.fortunes = [opening.bank]  # at the start, and after each turn
        self._edge = self._edge_of_raises = Fraction()
        for step in steps:
            self.enter(step)

    @property
    def moment(self) -> tuple[int, int]:
        return self.table.deal, len(self.table.turns)

    @property
    def slate(self) -> Cents:
        return self.got_back - self.paid_off - self.rent

    @property
    def fortune(self) -> Cents:
        return max(self.table.bank + self.slate, 0)

    @property
    def rent_due(self) -> Cents:
        """For the deal that the table is at."""
        lease = self.opening.lease
        return lease.rent + lease.rise * (self.table.deal - 1) if lease else 0

    @property
    def parts(self) -> dict[str, Cents]:
        """They add up to the night's result. A slate that cannot be paid is wiped, rent first."""
        wiped = self.fortune - self.table.bank - self.slate
        parts = {
            "seating": round(self._edge - self._edge_of_raises),
            "limit": round(self._edge_of_raises),
            "closing": min(wiped - self.rent, 0),
            "cheats": self.got_back - self.stolen - self.paid_off + max(wiped - self.rent, 0),
        }
        return parts | {"luck": self.fortune - self.opening.bank - sum(parts.values())}

    def enter(self, step: Step) -> None:
        note, first = step.note or Note(), step.events[0] if step.events else None
        if isinstance(first, Turned):
            self._expect()
            self.commotion = note.commotion
        elif isinstance(first, Shuffled):
            self.rent -= note.slate
        elif isinstance(first, Seated):
            self.seatings += 1
            self.guests |= {g.key: g for g in note.door if g.key == first.punter}
        elif isinstance(first, Raised) or note.declined:
            self.answered = self.moment
        elif first and isinstance(last := step.events[-1], Left):
            self._see_out(last.punter, note)
        if late := step.late:
            self.stolen += note.stolen
            self.owed[late.punter] = self.owed.get(late.punter, 0) + note.stolen
        self.table = evolve_all(self.table, step.events)
        if isinstance(first, Turned):
            self.fortunes.append(self.fortune)

    def _expect(self) -> None:
        """The exact worth of the bets as they lie before a turn, and so before any sleight."""
        table = self.table
        for punter in table.purses:
            edge = -expected_gain(table, punter)
            self._edge += edge
            if punter in self.guests and self.guests[punter].way == "plunger":
                raised_by = table.rules.limit - self.opening.rules.limit
                self._edge_of_raises += edge * raised_by / table.rules.limit

    def _see_out(self, punter: str, note: Note) -> None:
        self.guests.pop(punter, None)
        self.gone[punter] = self.table.deal
        self.commotion &= not note.charged
        if self.owed.pop(punter, 0):
            (self.caught if note.charged else self.escaped).append(punter)
            self.got_back += note.slate
        elif note.charged:
            self.wronged.append(punter)
            self.paid_off -= note.slate
