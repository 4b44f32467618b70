"""A round of the brace game: which box it gets, the sleights in it, and how a call is scored."""

from collections.abc import Iterator
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from faro.game.boxes import lots, next_turn
from faro.game.crooked import box_of, results_of
from faro.game.record import VERDICTS, BoxName, Record, Saved, empty_table
from faro.rules.cards import Card, is_split
from faro.rules.commands import Bet, Command, Turn
from faro.rules.decide import decide
from faro.rules.events import Settled, Turned
from faro.rules.evolve import evolve, evolve_all
from faro.rules.money import Cents
from faro.rules.refusals import Refusal
from faro.rules.spots import Spot, spot_on
from faro.rules.stacks import Stack
from faro.rules.table import Table, live_ranks

BOXES: tuple[BoxName, ...] = get_args(BoxName)


class Sleight(Struct, frozen=True):
    """A turn that the brace box reversed, or a split from a stacked pack."""

    turn: int  # counted from 1
    first: Card
    second: Card
    cost_player: Cents  # under nought if the player was on the bank's side of it
    cost_table: Cents  # all the punters together, the player too


class Score(Struct, frozen=True):
    rounds: Saved = 0
    right: Saved = 0
    saved: Saved = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.rounds + other.rounds, self.right + other.right, self.saved + other.saved)


def box_by_lot(seed: int | None) -> BoxName:
    return BOXES[lots(seed, "box")(len(BOXES))]


def sleights(record: Record) -> list[Sleight]:
    found = (_sleight(record, pack, table, turn) for pack, table, turn in _turns(record))
    return [sleight for sleight in found if sleight]


def score_of(record: Record) -> Score:
    """Nothing for a round without a call, which therefore gives nothing away."""
    if record.ending not in VERDICTS:
        return Score()
    crooked = record.opening.box != "honest"
    right = crooked == (record.ending == "called_brace")
    return Score(1, int(right), money_saved(record) if right and crooked else 0)


def money_saved(record: Record) -> Cents:
    """What the rest of the deal's sleights would have taken, had the player kept on as they were.

    Their last bets are put down afresh for each turn, on another card once their own is dead.
    The other punters leave theirs as they lie.
    """
    player, table, box = record.opening.player, record.table, box_of(record.opening)
    pack = record.pack
    tables = [*(before for _, before, _ in _turns(record)), table]
    bets = next(filter(None, (_bets(past, player) for past in reversed(tables))), [])
    saved = 0
    while table.phase == "dealing":
        for bet in bets:
            table = _kept_up(table, bet)
        turn = box.turn(pack, table)
        sleight = _sleight(record, pack, table, turn)
        saved += sleight.cost_player if sleight else 0
        table = _after(table, turn)
    return max(saved, 0)


def _turns(record: Record) -> Iterator[tuple[tuple[Card, ...], Table, Turn]]:
    """Each turn as it came, with the pack that it came from and the table that it found."""
    table = empty_table(record.opening)
    pack: tuple[Card, ...] = ()
    for step in record.steps:
        pack = step.pack or pack
        for event in step.events:
            if isinstance(event, Turned) and pack:
                yield pack, table, Turn(event.first, event.second)
            table = evolve(table, event)


def _sleight(record: Record, pack: tuple[Card, ...], table: Table, turn: Turn) -> Sleight | None:
    square: list[Settled] = []
    if turn != (due := next_turn(pack, table)):
        square = results_of(table, due)
    elif record.opening.box != "stacked" or not is_split(turn.first, turn.second):
        return None
    came = results_of(table, turn)
    if not square:
        came = [result for result in came if result.outcome == "split"]
    costs = [(r.punter, r.gain) for r in square] + [(r.punter, -r.gain) for r in came]
    players = sum(cost for punter, cost in costs if punter == record.opening.player)
    everyones = sum(cost for _, cost in costs)
    return Sleight(len(table.turns) + 1, turn.first, turn.second, players, everyones)


def _bets(table: Table, player: str) -> list[Stack]:
    return [stack for stack in table.stacks_of(player) if isinstance(stack.spot, Spot)]


def _kept_up(table: Table, bet: Stack) -> Table:
    if table.is_dead(bet.spot):
        bet = replace(bet, spot=spot_on([max(live_ranks(table), key=table.unseen.__getitem__)]))
    assert isinstance(bet.spot, Spot)
    lying = table.stack(bet.punter, bet.spot)
    short = bet.amount - (lying.amount if lying else 0)
    return _after(table, Bet(bet.punter, bet.spot, short, bet.coppered)) if short > 0 else table


def _after(table: Table, command: Command) -> Table:
    events = decide(table, command)
    return table if isinstance(events, Refusal) else evolve_all(table, events)
