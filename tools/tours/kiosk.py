"""The kiosk: its attract loop, a visit on each map, and the staff's screens."""

from collections.abc import Iterator
from datetime import timedelta

import pygame

from faro.kiosk.attract import BILL_SECONDS, TABLE_SECONDS
from faro.kiosk.screens.bills import BILLS
from tools.exhibit import Exhibit, content_folder
from tools.tours import Fitting, Stops

_PIN = "2468"


def tour(fitting: Fitting) -> Stops:
    setup = f"language: {fitting.language}\nhours: 9:00 to 17:00\n"
    folder = content_folder(fitting.home / "content", setup)
    game = Exhibit(fitting.home / "data", folder, fitting.size, seed=3)
    game.settle()
    yield "start-up", game
    content_folder(folder, f"{setup}pin: {_PIN}")
    game.kiosk.reload()
    yield from _attract_loop(game)
    for low in (False, True):
        game.wake()
        game.settle()
        game.tap(*["strip reach"] * low, *["strip text-size"] * fitting.larger_text)
        for stop in _visit(game):
            yield f"{'low-' * low}{stop}", game
    content_folder(folder, f"{setup}pin: {_PIN}\nvolme: 3\nchip: lots")
    yield from _staff(game)
    game.time += timedelta(hours=9)
    game.step(60)
    game.wake()
    yield "closed", game
    game.close()


def _attract_loop(game: Exhibit) -> Stops:
    for _ in range(3):  # turns
        game.step(4)
        game.settle()
    yield "attract", game
    for bill in BILLS:
        game.step(TABLE_SECONDS)
        yield f"bill-{bill.name}", game
        game.kiosk.update(BILL_SECONDS)


def _visit(game: Exhibit) -> Iterator[str]:
    for ask in ("bet", "bet_more", "deal", "copper", "copper_where", "deal"):
        game.obey_until(ask)
        yield game.asked.told or ask if ask == "deal" else ask
    game.tap("more-bets", game.table.view.own_pieces[0].centre)
    yield "stack-menu"
    game.wake()
    yield "more-bets"
    game.tap("explain")
    yield "explain"
    game.tap("strip done")
    for ask in ("call_first", "call_second", "last_turn"):
        game.obey_until(ask)
        game.step(0.25)
        yield ask
    game.obey_until()
    yield "closing"
    game.tap("gallery")
    yield "attraction"
    game.tap("strip done", "play_on")
    game.settle()
    game.settle()
    game.step(game.kiosk.setup.idle_seconds)
    yield "warning"
    game.step(game.kiosk.setup.warning_seconds)


def _staff(game: Exhibit) -> Stops:
    game.hold_corner()
    game.enter_pin("1111")
    game.tap("2", "4")
    yield "pin-pad", game
    game.step(2)
    game.enter_pin("68")
    game.tap("reload")
    yield "staff", game
    game.tap("touch_test", (64, 64))
    game.finger(pygame.FINGERDOWN, (520, 540))
    yield "touch-test", game
    game.finger(pygame.FINGERUP, (520, 540))
    game.tap("done", "clean")
    yield "cleaning", game
