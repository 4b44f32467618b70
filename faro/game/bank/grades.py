"""Judging each of the banker's decisions by what could be known when it was made."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from faro.game.bank.books import Books
from faro.game.bank.prospects import Prospect, at_limit, dealing_on, deals_left, with_guest
from faro.game.record import Record, Step
from faro.rules.events import Raised, Seated, Shuffled

Kind = Literal["seating", "limit", "closing"]
Grade = Literal["none", "poor", "fair", "good"]
_NEAR_ENOUGH = 1 / 25  # of the limit, for each deal that the choice bears on


class Decision(NamedTuple):
    """A choice is a punter's key, `raise` or `keep`, or `deal` or `close`."""

    kind: Kind
    deal: int
    chosen: str
    best: str
    loss: float  # what the best was worth beyond it, or nought if it was near enough


def decisions_in(record: Record) -> list[Decision]:
    """A night with no lease has no door, and nothing to judge by."""
    if not record.opening.lease:
        return []
    books, decisions = Books(record.opening), list[Decision]()
    for at, step in enumerate(record.steps):
        decisions += _decided(books, step, islice(record.steps, at + 1, None))
        books.enter(step)
    if record.ending == "cashed_in" and books.table.is_open:
        if books.table.phase == "opening":  # whoever sat down for that deal never played
            decisions = [made for made in decisions if made.deal < books.table.deal]
        decisions.append(_closing(books, "close"))
    return decisions


def grade(sound: int, count: int) -> Grade:
    if not count:
        return "none"
    return "good" if sound >= 0.8 * count else "fair" if sound > 0.5 * count else "poor"


def _decided(books: Books, step: Step, later: Iterable[Step]) -> Iterator[Decision]:
    first, note, deals = step.events[0] if step.events else None, step.note, deals_left(books)
    if isinstance(first, Seated) and note and len(note.door) > 1:
        # Whoever got the next seat was not passed over.
        seating = takewhile(lambda each: not each.pack, later)
        also = {e.punter for each in seating for e in each.events if isinstance(e, Seated)}
        passed = (
            guest for guest in note.door if guest.key == first.punter or guest.key not in also
        )
        door = {guest.key: with_guest(books, guest) for guest in passed}
        yield _judged(books, "seating", first.punter, door, deals)
    elif isinstance(first, Shuffled) and books.table.deal > 1:
        yield _closing(books, "deal")
    elif asked := first.limit if isinstance(first, Raised) else note and note.declined:
        limits = {"keep": at_limit(books, books.table.rules.limit), "raise": at_limit(books, asked)}
        yield _judged(books, "limit", "raise" if first else "keep", limits, deals)


def _closing(books: Books, chosen: str) -> Decision:
    return _judged(
        books, "closing", chosen, {"close": Prospect(0, 0), "deal": dealing_on(books)}, 1
    )


def _judged(
    books: Books, kind: Kind, chosen: str, choices: Mapping[str, Prospect], deals: float
) -> Decision:
    worths = {choice: prospect.worth(books.table.bank) for choice, prospect in choices.items()}
    best = max(worths, key=worths.__getitem__)
    loss = worths[best] - worths[chosen]
    matters = loss > _NEAR_ENOUGH * books.opening.rules.limit * deals
    return Decision(kind, books.table.deal, chosen, best, loss * matters)
