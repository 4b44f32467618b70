"""The kiosk at start-up, its strip on each kind of screen, and an evening opened by staff."""

from collections.abc import Iterator
from datetime import timedelta

from tools.exhibit import Exhibit, content_folder
from tools.tours import Fitting, Stops

_PIN = "2468"


def tour(fitting: Fitting) -> Stops:
    setup = f"language: {fitting.language}\nhours: 9:00 to 17:00\npin: {_PIN}\n"
    folder = content_folder(fitting.home / "content", f"{setup}chip: lots")
    game = Exhibit(fitting.home / "data", folder, fitting.size, seed=3)
    game.settle()
    game.paint()
    yield "start-up", game
    content_folder(folder, setup)
    game.kiosk.reload()
    for stop in _evening(game, fitting):
        game.paint()
        yield stop, game
    game.close()


def _evening(game: Exhibit, fitting: Fitting) -> Iterator[str]:
    game.tap(f"language {fitting.language}")
    game.settle()
    game.tap("strip motion", "strip sound", *["strip text-size"] * fitting.larger_text, "explain")
    yield "what-is-this"
    game.tap("strip reach")
    game.settle()
    yield "lowered"
    game.finish("strip done")
    game.tap("lessons", "lesson 1")
    game.settle()
    yield "lesson"
    game.tap("strip done", "strip done")
    game.finish("finish")
    for code in game.kiosk.setup.languages:
        game.tap(f"language {code}")
        game.finish("strip done", "finish")
    game.time += timedelta(hours=7)
    game.step()
    game.hold_corner()
    game.enter_pin(_PIN)
    game.tap("extra_hour")
    yield "extra-hour"
