"""Whether a record's values could have come from play. No bet or payout is judged by the rules."""

from datetime import datetime

from faro.game.boxes import next_turn
from faro.game.record import MOST_DEALS, MOST_SAVED, SEATS, Note, Opening, Step
from faro.rules.calls import possible_orders
from faro.rules.cards import PACK, Card
from faro.rules.commands import Turn
from faro.rules.events import (
    Closed,
    Event,
    Gathered,
    Left,
    Raised,
    Returned,
    Seated,
    Settled,
    Shuffled,
    Staked,
    Turned,
)
from faro.rules.evolve import evolve
from faro.rules.spots import Order
from faro.rules.stacks import Stack
from faro.rules.table import Table

_MOST_SCALED = 100 * MOST_SAVED  # a limit that keeps its proportion to one that the dealer sets
_WHOLE_PACK = sorted(PACK)


def check_opening(opening: Opening, started: str) -> None:
    """Raises `ValueError`, which names the key."""
    rules, plays = opening.rules, opening.mode == "play"
    possible = {
        "started": not started or _is_a_time(started),
        "bank": 0 < opening.bank <= MOST_SAVED,
        "limit": 0 < rules.limit <= MOST_SAVED,
        "minimum": 0 < rules.minimum <= rules.limit,
        "case_limit": rules.case_limit is None or 0 < rules.case_limit <= _MOST_SCALED,
        "running_limit": 0 <= rules.running_limit <= _MOST_SCALED,
        "parlays": 0 <= (rules.parlays or 0) <= MOST_SAVED,
        "call_pays": 0 < rules.call_pays <= MOST_SAVED,
        "cat_hop_pays": 0 < rules.cat_hop_pays <= MOST_SAVED,
        "seed": abs(opening.seed or 0) < 2**64,
        "seats": 0 <= opening.seats <= SEATS,
        "deals": opening.deals is None or 0 < opening.deals <= MOST_DEALS,
        "player": bool(opening.player) != (opening.mode == "bank"),
        "box": opening.box == "honest" or opening.mode == "brace" or bool(opening.sitting),
        "sitting": not opening.sitting or opening.circuit or opening.mode == "brace",
        "lease": not opening.lease or opening.mode == "bank",
        "house": plays or not opening.house,
        "circuit": plays or not opening.circuit,
    }
    for key, holds in possible.items():
        if not holds:
            raise ValueError(f"no night can have this '{key}'")


def table_after(table: Table, step: Step, opening: Opening, pack: tuple[Card, ...]) -> Table:
    """`pack` is the one in the box. Raises `ValueError` if the step cannot follow the table."""
    first = step.events[0] if step.events else None
    if sorted(step.pack) != (_WHOLE_PACK if isinstance(first, Shuffled) else []):
        raise ValueError("a shuffle, and nothing else, brings a whole pack")
    if step.caught or step.accused:
        return _after_a_word(table, step, opening)
    if not _can_be_noted(step, table, opening):
        raise ValueError("no banker's books can say this")
    if step.note and step.note.declined:
        return table
    late = step.late
    for event in step.as_paid:
        belongs = event is late or _goes_with(event, first)
        if not (belongs and _can_happen(event, table, opening, pack)):
            raise ValueError("this cannot happen at this table")
        table = evolve(table, event)
    if not first or not _can_stand(table, opening):
        raise ValueError("no step leaves a table so")
    return table


def _after_a_word(table: Table, step: Step, opening: Opening) -> Table:
    """Catching a sign or calling the game, neither of which moves anything."""
    forfeit = -step.accused.paid if step.accused else 0
    if step.events or opening.player not in table.purses or forfeit > table.worth(opening.player):
        raise ValueError("this cannot be said at this table")
    return table


def _can_be_noted(step: Step, table: Table, opening: Opening) -> bool:
    """Each kind of step has its own part of a note, and no other."""
    note, late, leased = step.note or Note(), step.late, bool(opening.lease)
    due, fits = Note(), True
    match step.events:
        case () if opening.mode == "bank" and note.declined > table.rules.limit:
            due = Note(declined=note.declined)
        case (Seated(punter), *_) if leased:
            due, fits = Note(door=note.door), punter in (guest.key for guest in note.door)
        case (Shuffled(), *_) if leased:
            due = Note(slate=min(note.slate, 0))
        case (Turned(), *_) if leased:
            due = Note(stolen=note.stolen, commotion=note.commotion)
        case (*_, Left(punter)) if leased and note.charged:
            due, fits = Note(charged=True, slate=note.slate), note.slate <= table.worth(punter)
    is_sleight = late.act in ("move", "uncopper") and note.stolen > 0 if late else not note.stolen
    return note == due and fits and is_sleight


def _is_a_time(text: str) -> bool:
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _goes_with(event: Event, first: Event | None) -> bool:
    """A step is one command, and only a turn or a leaving has several events."""
    if isinstance(event, Settled | Closed):
        return isinstance(first, Turned)
    return event is first or isinstance(event, Returned | Left)


def _can_happen(event: Event, table: Table, opening: Opening, pack: tuple[Card, ...]) -> bool:
    match event:
        case Staked():
            return table.is_open and event.punter in table.purses and _can_be_staked(event, table)
        case Turned(first, second):
            if table.phase != "dealing":
                return False
            due = next_turn(pack, table)
            games = opening.box, *(opening.sitting.games if opening.sitting else ())
            worked = "brace" in games and due == Turn(second, first)
            return worked or due == Turn(first, second)
        case Settled(_, _, outcome, gain):
            return gain >= 0 if outcome == "won" else gain <= 0
        case Returned(punter, spot, amount):
            home = table.stack(punter, spot)
            return home is not None and home.amount == amount
        case Seated(punter, purse):
            return bool(punter) and punter not in table.purses and 0 <= purse <= MOST_SAVED
        case Left(punter):
            return punter in table.purses and not table.stacks_of(punter)
        case Shuffled(soda):
            return table.phase == "opening" and soda == (pack[0] if table.rules.soda else None)
        case Closed(hock, broken):
            dealt_out = len(table.turns) == table.rules.turns
            left = pack[-1] if dealt_out and table.rules.soda else None
            return hock == left and broken == (not table.bank) and (broken or dealt_out)
        case Gathered():
            return table.phase == "over" and table.deal != opening.deals
        case Raised(punter, limit, running_limit):
            in_range = table.rules.limit < limit <= MOST_SAVED
            return punter in table.purses and in_range and 0 <= running_limit <= _MOST_SCALED


def _can_be_staked(event: Staked, table: Table) -> bool:
    """It takes up stacks that are there, and puts one down where there is room."""
    before, after, own = event.before, event.after, table.stacks_of(event.punter)
    if event.act == "undo":
        last = table.last_command(event.punter)
        return last is not None and (before, after) == (last.after, last.before)
    return (
        len(set(before)) == len(before)
        and bool(before or event.act in ("bet", "call"))
        and all(stack in own for stack in before)
        and (len(after) == 1 or (not after and event.act in ("take", "withdraw")))
        and all(stack.punter == event.punter and _can_lie(stack, event, table) for stack in after)
    )


def _can_lie(stack: Stack, event: Staked, table: Table) -> bool:
    if isinstance(stack.spot, Order):
        has_a_place = table.takes_calls and stack.spot in possible_orders(table.unseen_cards)
    else:
        has_a_place = not table.is_dead(stack.spot)
    return (
        has_a_place
        and table.stack(stack.punter, stack.spot) in (None, *event.before)
        and stack.serial in (table.next_serial, *(old.serial for old in event.before))
        and 0 <= stack.parlays <= MOST_SAVED
        and 0 <= stack.paid <= MOST_SAVED
    )


def _can_stand(table: Table, opening: Opening) -> bool:
    if table.is_open:
        in_play = table.bank > 0 and len(table.turns) < table.rules.turns
    else:
        in_play = table.bank >= 0 and not table.stacks
    return (
        in_play
        and (not opening.player or opening.player in table.purses)
        and len(table.purses) <= opening.seats + bool(opening.player)
        and min(table.purses.values(), default=0) >= 0
        and all(stack.amount > 0 for stack in table.stacks)
    )
