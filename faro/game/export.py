"""Writing one deal of a record as a script that the referee plays to the same result."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count, groupby

from msgspec.structs import asdict

from faro.errors import FaroError
from faro.game.record import Record, empty_table
from faro.rules.events import Event, Left, Returned, Seated, Staked, Turned
from faro.rules.evolve import evolve
from faro.rules.house import HouseRules
from faro.rules.money import Cents, dollars
from faro.rules.spots import Order
from faro.rules.table import Table

_TURN = "turn"
_AMOUNTS = ("minimum", "limit", "case_limit", "running_limit")
_LONGEST_NAME = 40


def script_of(record: Record, deal: int) -> str:
    """Deals count from 1. Only cards that have shown are named, so none is given away.

    A script has no word for undoing, sitting or leaving. So a command and its undoing are both
    left out, a latecomer is seated from the start, and one who leaves takes up each stack. A
    cheat's late move is written before its turn, since it was paid so.
    """
    table, events = _deal_of(record, deal)
    writing = _Writing(table)
    for event in events:
        writing.note(event)
    return writing.text()


def _deal_of(record: Record, deal: int) -> tuple[Table, list[Event]]:
    """The table as that deal opened, and its events."""
    table = opened = empty_table(record.opening)
    events: list[Event] = []
    dealt = 0
    for event in (event for step in record.steps for event in step.as_paid):
        if table.deal == deal and table.is_open:
            opened = opened if events else table
            events.append(event)
        table = evolve(table, event)
        if table.phase != "opening":
            dealt = table.deal
    if not 1 <= deal <= dealt:
        mend = f"choose from 1 to {dealt}" if dealt > 1 else "it has only deal 1"
        raise FaroError(f"that night has no deal {deal}; {mend if dealt else 'none was begun'}")
    return opened, events


class _Writing:
    def __init__(self, table: Table) -> None:
        self._opened = self._table = table
        self._names: dict[str, str] = {}  # the script's name for each who is now seated
        self._brought: dict[str, Cents] = {}
        self._took_away: dict[str, Cents] = {}
        self._lines: list[tuple[Event, str]] = []
        for punter, purse in table.purses.items():
            self._seat(punter, purse)

    def note(self, event: Event) -> None:
        match event:
            case Seated(punter, purse):
                self._seat(punter, purse)
            case Left(punter):
                self._took_away[self._names.pop(punter)] = self._table.purses[punter]
            case Staked(punter, "undo"):
                undone = self._table.last_command(punter)
                self._lines = [line for line in self._lines if line[0] is not undone]
            case Staked(punter):
                self._lines.append((event, f"{self._names[punter]} {_command(event)}"))
            case Returned(punter, spot, _, "leaving"):
                verb = "withdraws" if isinstance(spot, Order) else "takes"
                self._lines.append((event, f"{self._names[punter]} {verb} {spot}"))
            case Turned():
                self._lines.append((event, _TURN))
        self._table = evolve(self._table, event)

    def text(self) -> str:
        table, names = self._table, self._names
        purses = self._took_away | {names[key]: purse for key, purse in table.purses.items()}
        staked = dict.fromkeys(self._took_away, 0) | {
            names[key]: table.staked(key) for key in names
        }
        lines = [
            f"# Deal {table.deal} of a saved night. Play it with: faro referee FILE",
            "rules:",
            *_rules(table.rules),
            f"bank: {_amount(self._opened.bank)}",
            "punters:",
            *_amounts(self._brought, "  "),
            f"pack: {' '.join(table.seen)}".rstrip(),
            "play:",
            *(f"  - {line}" for line in self._play()),
            "expect:",
            f"  bank: {_amount(table.bank)}",
            "  purses:",
            *_amounts(purses, "    "),
            "  staked:",
            *_amounts(staked, "    "),
        ]
        return "\n".join(lines) + "\n"

    def _play(self) -> Iterator[str]:
        for line, run in groupby(line for _, line in self._lines):
            times = len(list(run))
            yield from [f"{_TURN} {times}"] if line == _TURN and times > 1 else [line] * times

    def _seat(self, punter: str, purse: Cents) -> None:
        """One who comes back within the deal brings a new purse, so gets a new name."""
        words = re.findall(r"\w+(?:['.-]\w+)*", unicodedata.normalize("NFC", punter))
        plain = " ".join(words)[:_LONGEST_NAME].strip() or "punter"
        taken = {_letters(name) for name in self._brought}
        names = (plain if number == 1 else f"{plain} {number}" for number in count(1))
        self._names[punter] = next(name for name in names if _letters(name) not in taken)
        self._brought[self._names[punter]] = purse


def _command(event: Staked) -> str:
    spot = (event.before or event.after)[0].spot
    amount = _amount(abs(event.put_down))
    match event.act:
        case "bet":
            coppers = event.after[0].coppered and not any(old.coppered for old in event.before)
            return f"bets {amount} on {spot}{' coppered' if coppers else ''}"
        case "call":
            return f"calls {spot} for {amount}"
        case "take":
            return f"takes {amount} from {spot}" if event.after else f"takes {spot}"
        case "move":
            return f"moves {spot} to {event.after[0].spot}"
        case _:
            return f"{event.act}s {spot}"


def _rules(rules: HouseRules) -> Iterator[str]:
    """Every key, so that the script means the same when a preset has been changed."""
    for key, value in asdict(rules).items():
        if value is None:
            value = "unlimited" if key == "parlays" else "none"
        elif key in _AMOUNTS:
            value = _amount(value)
        yield f"  {key}: {str(value).lower()}"


def _amounts(amounts: dict[str, Cents], indent: str) -> Iterator[str]:
    return (f"{indent}{name}: {_amount(amount)}" for name, amount in amounts.items())


def _amount(cents: Cents) -> str:
    return re.sub("[$,]", "", dollars(cents))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
