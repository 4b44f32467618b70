"""Run as a program: forks players that save into real stores, and kills them as they play."""

import json
import os
import signal
import sys
from pathlib import Path
from random import Random

from faro.store.record_file import read_record
from faro.store.settings import Settings
from faro.store.store import Store
from tests.store.playing import night_of, opening, play, played, told


def start_player(home, seed):
    """Each accepted step is reported before it is saved, as one byte."""
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        return child, os.fdopen(reading, "rb", buffering=0)
    try:
        signal.alarm(120)  # in case the parent dies first
        store = Store(home)
        journal = store.begin(opening(seed))

        def listener(step):
            os.write(writing, b".")
            journal.append(step)
            if seed % 2:
                store.save_settings(Settings(volume=len(step.events) % 2))

        night = night_of(opening(seed), listener)
        night.begin(100_000)
        play(night, 10_000, seed)
        signal.pause()
    finally:
        os._exit(1)


def kill(player, after):
    """How many steps the player had accepted when it died."""
    child, reports = player
    with reports:
        accepted = sum(len(reports.read(1)) for _ in range(after))
        os.kill(child, signal.SIGKILL)
        assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGKILL
        return accepted + len(reports.read())


def is_true(record):
    """Whether the saved steps are those that the same night gives when it is played again."""
    advances = sum(not hasattr(step.events[0], "punter") for step in record.steps) + 1
    return played(record.opening, advances).steps[: len(record.steps)] == record.steps


def one_kill(home, seed):
    accepted = kill(start_player(home, seed), Random(seed).randrange(16, 50))
    store = Store(home)
    record = store.unfinished().record
    whole = is_true(record) and store.settings.volume in ((0, 1) if seed % 2 else (6,))
    return {"lost": accepted - len(record.steps), "true": whole, "notices": told(store)}


def copies_at_once(home, count):
    players = {seed: start_player(home, seed) for seed in range(count)}
    store = Store(home)
    for _ in range(5):
        assert store.unfinished() is None
        store.nights()
    accepted = {seed: kill(player, 100) for seed, player in players.items()}
    records = [read_record(night.path) for night in store.nights()]
    notices = told(store) if store.settings.volume in (0, 1) else ["settings"]
    return [
        {"lost": accepted[r.opening.seed] - len(r.steps), "true": is_true(r), "notices": notices}
        for r in records
    ]


if __name__ == "__main__":
    how, folder, count = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
    opening()  # reads the punters once, for every child
    if how == "together":
        print(json.dumps(copies_at_once(folder, count)))
    else:
        print(json.dumps([one_kill(folder / str(seed), seed) for seed in range(count)]))
