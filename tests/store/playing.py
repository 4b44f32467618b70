"""Real nights for the tests, with a player who tries every command at random."""

import signal
from contextlib import contextmanager
from functools import cache
from random import Random

import pytest

from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.boxes import HonestBox
from faro.game.night import Night
from faro.game.record import Opening, Record
from faro.rules.calls import possible_orders
from faro.rules.commands import Bet, Call, Move, Parlay, SetMark, Take, Undo, Withdraw
from faro.rules.house import HouseRules
from faro.rules.spots import Order, parse_spot

SPOTS = [parse_spot(name) for name in ("A", "7", "K", "9-10", "6-7-8", "5/10", "odd", "high-card")]


@cache
def profiles():
    return load_punters(Library())


def opening(seed=1, seats=2, **changes):
    usual = {"rules": HouseRules(), "bank": 500_000, "player": "you", "rules_name": "saloon"}
    return Opening(**usual | changes, seed=seed, seats=seats, company=tuple(profiles()))


def night_of(opened, listener):
    return Night(opened, HonestBox(opened.seed), profiles(), listener)


def whim(table, player, random):
    amount, spot = random.choice((100, 125, 500, 1000, 2500)), random.choice(SPOTS)
    choices = [Bet(player, spot, amount, random.random() < 0.3, "a place"), Undo(player)]
    if table.takes_calls:
        choices += [Call(player, random.choice(possible_orders(table.unseen_cards)), amount)] * 4
    for stack in table.stacks_of(player)[-2:]:
        if isinstance(stack.spot, Order):
            choices.append(Withdraw(player, stack.spot))
            continue
        mark = random.choice(("coppered", "barred", "halved"))
        choices += [
            Take(player, stack.spot, random.choice((None, 100))),
            Move(player, stack.spot, spot),
            SetMark(player, stack.spot, mark, random.random() < 0.6),
            Parlay(player, stack.spot),
        ]
    return random.choice(choices)


def play(night, advances, seed=0):
    random = Random(seed)
    for _ in range(advances):
        if night.ending:
            return
        for _ in range(random.randrange(4)):
            night.submit(whim(night.table, night.opening.player, random))
        night.advance()


def played(opened, advances, listener=lambda step: None, purse=100_000):
    """The record of a new night, kept apart from any store."""
    steps = []
    night = night_of(opened, lambda step: (steps.append(step), listener(step)))
    night.begin(purse)
    play(night, advances, opened.seed)
    return Record(opened, tuple(steps))


def saved_night(store, advances=6, ending=None, **changes):
    """Plays a night into a store, and gives its file and its steps."""
    opened = opening(**changes)
    journal = store.begin(opened)
    record = played(opened, advances, journal.append)
    if ending:
        journal.end(ending)
    journal.close()
    store.settle()
    return journal.path, record.steps


@contextmanager
def disk_full_at(size):
    """The system refuses to let any file of this process grow past a size."""
    resource = pytest.importorskip("resource", reason="only POSIX can limit the size of a file")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def told(store):
    return [notice.kind for notice in store.drain_notices()]


def set_aside(store):
    return [file.read_bytes() for file in sorted(store.home.glob("set-aside/*"))]
