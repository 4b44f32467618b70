"""Times the frames of a deal in the story, or of a visit by four people to the kiosk."""

import json
import os
import sys
from pathlib import Path

import pygame
from msgspec.structs import replace

from faro.rules.table import live_ranks
from tools.benchmark.playing import frames_of_turn, pages_at_rest, timed
from tools.driver import Driver
from tools.exhibit import Exhibit
from tools.tours import Fitting
from tools.tours.seats import host_of, on_rail
from tools.tours.story import arrive

_TURNS, _KIOSK_TURNS, _DRAG_FRAMES = 8, 12, 30


def story(fitting: Fitting) -> tuple[Driver, list[float]]:
    """At a braced table in the first house, where the dealer's hands give signs."""
    _, game = fitting.desktop(seed=3)
    arrive(game, "tent", "brace", purse=20_00)
    game.click("table 1")
    frames = []
    for _ in range(_TURNS):
        game.settle()
        game.drag("chip-1", "high-card")
        frames += frames_of_turn(game)
    return game, frames


def four_seats(fitting: Fitting) -> tuple[Driver, list[float]]:
    """Before each turn, four fingers drag a chip each at once, and then all press Deal."""
    game = Exhibit(fitting.home, None, fitting.size, seed=4, lit=True)
    programme = game.kiosk.programme
    programme.setup = replace(programme.setup, seats=4, turns_left=_KIOSK_TURNS)
    game.wake()
    chairs, frames = host_of(game).party.chairs, []
    game.settle()
    while not game.table.shown.table.takes_calls:
        live = [(rank,) for rank in live_ranks(game.table.shown.table)]
        cards = [place for place in game.table.layout.cloth.places if place.spot.ranks in live]
        paths = [
            (on_rail(chair), card.zone.bounds.centre)
            for chair, card in zip(chairs, cards * len(chairs), strict=False)
        ]
        for frame in range(_DRAG_FRAMES + 1):
            kind = {0: pygame.FINGERDOWN, _DRAG_FRAMES: pygame.FINGERUP}.get(frame)
            for finger, (start, end) in enumerate(paths):
                x, y = pygame.Vector2(start).lerp(end, frame / _DRAG_FRAMES)
                game.post_finger(kind or pygame.FINGERMOTION, (x, y), finger)
            frames.append(timed(game.step))
        game.tap(*(on_rail(chair, "deal") for chair in chairs))
        while game.table.dealing.is_at_rest:  # the dealer gives the last bets a moment
            game.step()
        while not game.table.dealing.is_at_rest:
            frames.append(timed(game.step))
        game.settle()
    return game, frames


if __name__ == "__main__":
    play = {"story": story, "four_seats": four_seats}[sys.argv[1]]
    driver, times = play(Fitting(Path(os.environ["FARO_HOME"])))
    print(json.dumps({"frames": times, "pages": pages_at_rest(driver)}))
