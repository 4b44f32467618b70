"""Plays beside four punters, and times the frames, the saves and the loading."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.app import Desktop
from faro.rules.commands import SetMark
from faro.rules.spots import HIGH_CARD
from faro.store.store import Store
from tools.driver import FRAME, Driver

_DRAG_FRAMES, _TURNS_TIMED, _SAVES = 300, 6, 400


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def frames_of_play(game: Driver) -> list[float]:
    game.press("chip-1")
    path = [(380 + 3.6 * n, 380 + 470 * abs(n % 100 / 50 - 1)) for n in range(_DRAG_FRAMES)]
    frames = [timed(partial(game.move, point)) for point in path]
    game.release("high-card")
    for _ in range(_TURNS_TIMED):
        game.drag("chip-1", "high-card")
        frames += frames_of_turn(game)
    return frames


def frames_of_turn(game: Driver) -> list[float]:
    deal = game.point("deal")
    game.press(deal)
    frames = [timed(partial(game.release, deal))]
    while game.table.dealing.is_busy or game.table.dealing.playback.reaches:
        frames.append(timed(game.step))
    return frames


def pages_at_rest(game: Driver) -> int:
    game.wait(12, 0.5)
    game.window.audio.settle()
    if not pygame.mixer.get_init():
        sys.exit("The sound is not on.")
    return int(Path("/proc/self/statm").read_text().split()[1])


def play_deals(game: Driver, deals: int, *, drawn: bool) -> None:
    dealing = game.table.dealing
    while dealing.game.table.deal <= deals or dealing.game.table.phase != "dealing":
        dealing.deal()
        if drawn:
            game.settle(0.2)
        dealing.skip()


def answers_in_one_frame(game: Driver) -> bool:
    game.press("chip-1")
    game.wait(5, 0.5)
    before = game.window.surface.copy().get_buffer().raw
    game.move("K")
    answered = game.window.surface.get_buffer().raw != before
    game.release((0, 0))
    return answered


def measure(size: tuple[int, int], deals: int, drawn: bool) -> dict[str, object]:
    desktop = Desktop(Assets(Library()), Store(), seed=3)
    desktop.new_night()
    game = Driver(desktop, size)
    play_deals(game, deals, drawn=drawn)
    frames = frames_of_play(game)
    pages = pages_at_rest(game)
    live = game.host.game
    game.drag("chip-1", "high-card")
    saves = [timed(lambda: live.submit(SetMark("you", HIGH_CARD, "halved"))) for _ in range(_SAVES)]
    game.table.dealing.submit([SetMark("you", HIGH_CARD, "halved", on=False)])
    answers = answers_in_one_frame(game)
    loads = [timed(desktop.go_on) for _ in range(3)]
    game.step(FRAME)
    return {"frames": frames, "pages": pages, "saves": saves, "answers": answers, "loads": loads}


if __name__ == "__main__":
    width, height, deal_count = map(int, sys.argv[1:4])
    print(json.dumps(measure((width, height), deal_count, drawn="drawn" in sys.argv)))
