"""Walks through the real game that stop at each thing worth looking at.

A module's `tour(fitting)` yields a name and the driver at each stop. Screenshots are taken there,
and the tests check there that no word overflows, in every language.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from shutil import copytree
from typing import NamedTuple

from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.app import Desktop
from faro.store.settings import Settings
from faro.store.store import Store
from tools.driver import Driver

Stops = Iterator[tuple[str, Driver]]


class Fitting(NamedTuple):
    home: Path  # an empty folder for whatever the game saves
    size: tuple[int, int] = (1920, 1080)
    language: str = "en"
    larger_text: bool = False
    high_contrast: bool = False
    content: Path | None = None

    def desktop(self, seed: int = 1) -> tuple[Desktop, Driver]:
        """The game at its title."""
        store = Store(self.home)
        store.save_settings(Settings(language=self.language, larger_text=self.larger_text))
        desktop = Desktop(Assets(Library(self.content)), store, seed)
        desktop.show_title()
        return desktop, Driver(desktop, self.size)


def tours() -> list[str]:
    return [module.name for module in iter_modules(__path__)]


def walk(name: str, fitting: Fitting) -> Stops:
    if fitting.content:  # where the kiosk's tours write their own files
        copytree(fitting.content, fitting.home / "content")
    stops: Stops = import_module(f"{__name__}.{name}").tour(fitting)
    return _in_high_contrast(stops) if fitting.high_contrast else stops


def _in_high_contrast(stops: Stops) -> Stops:
    """At each stop, since the kiosk forgets its settings between visits."""
    for stop, game in stops:
        game.stage.change(high_contrast=True)
        game.paint()
        yield stop, game
