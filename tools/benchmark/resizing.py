"""Drags a window's corner, and times each frame: the game's, or with `bare` a plain window's."""

import json
import sys
from collections.abc import Callable
from functools import partial

import pygame

from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.app import Desktop
from faro.store.store import Store
from tools.benchmark.playing import timed
from tools.driver import Driver

_SIZES = [(1280 + 16 * step, 720 + 9 * step) for step in range(41)]


def bare_window() -> Callable[[tuple[int, int]], None]:
    pygame.display.init()
    window = pygame.Window("baseline", _SIZES[0], resizable=True)
    background = pygame.Surface(_SIZES[-1])

    def frame(size: tuple[int, int]) -> None:
        window.size = size
        pygame.event.get()
        window.get_surface().blit(background, (0, 0))
        window.flip()

    return frame


def table() -> Callable[[tuple[int, int]], None]:
    desktop = Desktop(Assets(Library()), Store(), seed=3)
    desktop.new_night()
    game = Driver(desktop, _SIZES[0])
    game.settle()

    def frame(size: tuple[int, int]) -> None:
        game.window.resize(size)
        game.step()

    return frame


if __name__ == "__main__":
    resize = bare_window() if "bare" in sys.argv else table()
    print(json.dumps({"frames": [timed(partial(resize, size)) for size in _SIZES[1:]]}))
