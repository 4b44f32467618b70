"""Plays seeded nights as a careful banker and a careless one: `python -m tools.tune_bank`."""

import argparse
from collections import Counter

from msgspec.structs import replace

from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.bank import bank_opening, with_limits
from faro.game.bank.books import Books
from faro.game.bank.grades import decisions_in
from faro.game.bank.leased import LeasedNight
from faro.game.bank.prospects import MEASURED, at_limit, dealing_on, trial, with_guest
from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.game.record import Record
from faro.rules.house import HouseRules
from faro.rules.money import DOLLAR

PUNTERS = load_punters(Library())


def opened(seed: int, limit: int = 250, fortune: int = 5000) -> LiveGame:
    rules = with_limits(HouseRules(), DOLLAR, limit * DOLLAR)
    opening = bank_opening(rules, fortune * DOLLAR, PUNTERS, seed)
    return LiveGame(opening, HonestBox(seed), PUNTERS, kind=LeasedNight).begin(0)


def play(game: LiveGame, careful: bool) -> Record:
    """The careless seats the first comer, grants every wish, never closes and never looks."""
    night = game.night
    assert isinstance(night, LeasedNight)
    books = night.books
    while not night.ending:
        bank = night.table.bank
        if door := night.door():
            worths = [with_guest(books, guest).worth(bank) if careful else 0 for guest in door]
            night.seat(door[worths.index(max(worths))])
        elif careful and books.commotion and (cheat := _seen_cheating(game.record)):
            night.charge(cheat)
        elif wish := night.wish():
            now, then = at_limit(books, night.table.rules.limit), at_limit(books, wish.limit)
            if careful and then.worth(bank) < now.worth(bank):
                night.decline(wish)
            else:
                night.submit(wish)
        elif careful and _should_close(books):
            return replace(game.record, ending="cashed_in")
        else:
            night.advance()
    return game.record


def _seen_cheating(record: Record) -> str | None:
    turn = next(step for step in reversed(record.steps) if step.note and step.note.commotion)
    return turn.late.punter if turn.late else None


def _should_close(books: Books) -> bool:
    table = books.table
    return table.phase == "opening" and table.deal > 1 and dealing_on(books).worth(table.bank) < 0


def averages(nights: int, limit: int, careful: bool) -> dict[str, float]:
    """Money is in dollars."""
    sums: dict[str, float] = {}
    for seed in range(nights):
        record = play(opened(seed, limit), careful)
        books, decisions = Books(record.opening, record.steps), decisions_in(record)
        counts = Counter(
            broken=record.ending == "bank_broken",
            deals=sum(bool(step.pack) for step in record.steps),
            decisions=len(decisions),
            unsound=sum(bool(decision.loss) for decision in decisions),
            raises=sum(decision.chosen == "raise" for decision in decisions),
            asked=sum(decision.kind == "limit" for decision in decisions),
        )
        for step in record.steps:
            counts["sleights"] += bool(step.late)
            if step.note and step.note.commotion:
                counts["true alarms" if step.late else "false alarms"] += 1
        for name, value in ({k: v / DOLLAR for k, v in books.parts.items()} | counts).items():
            sums[name] = sums.get(name, 0) + value / nights
    return sums


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=200)
    parser.add_argument("--limit", type=int, default=250, help="in dollars")
    parser.add_argument("--trials", action="store_true", help="measure each way of playing")
    args = parser.parse_args()
    for way in MEASURED if args.trials else ():
        print(way, "mean {:.3f}, variance {:.1f}".format(*trial(way, HouseRules(), 1000)))
    for name in ("careful", "careless"):
        found = averages(args.nights, args.limit, name == "careful")
        print(f"{name}:", ", ".join(f"{part} {mean:.2f}" for part, mean in found.items()))


if __name__ == "__main__":
    main()
