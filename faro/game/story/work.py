"""A night's work for the house, as case-keeper or as lookout, and its wage."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from faro.game.boxes import HonestBox, lots, next_turn
from faro.game.record import Opening, empty_table
from faro.game.sleights import sleight_with, turn_as_seen
from faro.game.story.houses import HouseTable
from faro.game.story.progress import Job, Progress, Shift
from faro.game.story.road import found_out, slept
from faro.game.story.tale import Tale
from faro.game.story.tonight import here, offers, opening_of
from faro.rules.cards import RANK_OF, Rank
from faro.rules.commands import Bet, Command, Shuffle, Sit, Take, Turn
from faro.rules.decide import decide
from faro.rules.events import Event, Settled
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.spots import Spot, spot_on
from faro.rules.table import Table, live_ranks

TURNS: dict[Job, int] = {"keeper": 8, "lookout": 8}
Fault = Literal["none", "late", "copper", "overpaid"]
DEALER = ""  # as a culprit, since no punter has that name

_FAULTS: tuple[Fault, ...] = ("none", "none", "late", "copper", "overpaid")
_PURSE = 20  # in limits


class WatchedTurn(NamedTuple):
    bets: list[Event]
    turn: list[Event]  # as it was seen, which is not always as the rules have it
    fault: Fault
    punter: str  # whose bet it concerns

    @property
    def culprit(self) -> str | None:
        return {"none": None, "overpaid": DEALER}.get(self.fault, self.punter)


def table_worked(tale: Tale, progress: Progress) -> HouseTable:
    tables = here(tale, progress).tables
    return tables[progress.night % len(tables)]


def work_opening(tale: Tale, progress: Progress) -> Opening:
    """The case-keeper is in on the dealer's trick, and so sees all its signs plainly."""
    table = table_worked(tale, progress)
    offer = next(offer for offer in offers(tale, progress) if offer.table.dealer == table.dealer)
    opening, tricks = opening_of(tale, progress, offer), [g for g in table.games if g != "honest"]
    assert opening.sitting
    lot = lots(opening.seed, "work")
    box = tricks[lot(len(tricks))] if tricks else "honest"
    sitting = replace(opening.sitting, signs={box: 100}, games=(), fidgets=False, notices=0)
    bank = max(opening.bank, _PURSE * _PURSE * table.rules.limit)  # so that it lasts the shift
    return replace(opening, player="", bank=bank, seed=lot(2**48), box=box, sitting=sitting)


def _full_wage(tale: Tale, progress: Progress, job: Job) -> Cents:
    """The lookout's is the higher, and more of it hangs on doing well."""
    wage = here(tale, progress).wage * (100 + tale.effect(progress.keepsakes, "wages")) // 100
    return wage * 5 // 4 if job == "lookout" else wage


def faultless(job: Job) -> Shift:
    return Shift(job, (True,) * TURNS[job])


def wage_of(tale: Tale, progress: Progress, shift: Shift) -> Cents:
    house, turns, sure = here(tale, progress), TURNS[shift.job], 2 if shift.job == "keeper" else 1
    share = sure * turns + (4 - sure) * sum(shift.marks[:turns])
    wage = _full_wage(tale, progress, shift.job) * share // (4 * turns)
    return max(wage // house.minimum, 1) * house.minimum


def paid_off(tale: Tale, progress: Progress) -> Progress:
    if not (shift := progress.shift):
        return progress
    if shift.job == "keeper":
        box = work_opening(tale, progress).box
        progress = found_out(progress, table_worked(tale, progress).dealer, [box])
    return slept(tale, replace(progress, purse=progress.purse + wage_of(tale, progress, shift)))


def lookouts_turns(opening: Opening) -> tuple[list[Event], list[WatchedTurn]]:
    """How the table is seated and the pack shuffled, and then each turn that is to be judged."""
    pack, lot = HonestBox(opening.seed).pack(1), lots(opening.seed, "lookout")
    punters, purse = opening.company[: opening.seats], _PURSE * opening.rules.limit
    table, turns = empty_table(opening), []
    start = _events(table, [*(Sit(punter, purse) for punter in punters), Shuffle(pack[0])])
    table = evolve_all(table, start)
    for _ in range(TURNS["lookout"]):
        turns.append(_watched_turn(table, next_turn(pack, table), lot))
        table = evolve_all(table, (*turns[-1].bets, *turns[-1].turn))
    return start, turns


def _watched_turn(table: Table, turn: Turn, lot: Callable[[int], int]) -> WatchedTurn:
    loser, winner = (RANK_OF[card] for card in table.loser_and_winner(turn.first, turn.second))
    punters, limit = list(table.purses), table.rules.case_limit or table.rules.limit
    fault = _FAULTS[lot(len(_FAULTS))] if loser != winner else "none"
    punter, idle = punters[lot(len(punters))], set(live_ranks(table)) - {loser, winner}
    near: Rank = min(sorted(idle), key=lambda rank: abs(rank - winner))
    own = spot_on([near if fault == "late" else winner])
    commands: list[Command] = [
        Take(s.punter, s.spot) for s in table.stacks if isinstance(s.spot, Spot)
    ]
    free = [loser, *sorted(idle - {near})[lot(3) :: 3]]
    for each in punters:
        amount = max(limit * (2 + lot(3)) // 5, table.rules.minimum)
        if each == punter:
            commands.append(Bet(each, own, amount, fault == "copper"))
        elif free:
            commands.append(
                Bet(each, spot_on([free.pop(lot(min(2, len(free))))]), amount, not lot(2))
            )
    bets = _events(table, commands)
    table = evolve_all(table, bets)
    stack = table.stack(punter, own) if fault in ("late", "copper") else None
    results = turn_as_seen(table, turn, sleight_with(stack, table, turn) if stack else None)
    for at, result in enumerate(results):
        if fault == "overpaid" and isinstance(result, Settled) and result.punter == punter:
            results[at] = replace(result, gain=2 * result.gain)
    return WatchedTurn(bets, results, fault, punter)


def _events(table: Table, commands: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in commands:
        if not isinstance(fresh := decide(table, command), Refusal):
            events, table = events + fresh, evolve_all(table, fresh)
    return events
