"""The kiosk: its attract loop, a visit on each map, and the staff's screens."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import chain
from pathlib import Path

import pygame

from faro.game.boxes import HonestBox
from faro.kiosk.attract import POSTER_SECONDS, TABLE_SECONDS
from faro.kiosk.screens.posters import POSTERS
from tools.exhibit import Exhibit, content_folder
from tools.tours import Fitting, Stops
from tools.tours.bank import seat_first_comers

_PIN = "2468"
_WORTH_SEEING_LOW = (
    *("bet", "two_cards", "won", "copper", "stack-menu", "more-bets", "last_turn", "called"),
    *("lesson", "bank"),
)


def tour(fitting: Fitting) -> Stops:
    setup = f"language: {fitting.language}\nhours: 9:00 to 17:00\npin: {_PIN}\n"
    folder = content_folder(fitting.home / "content", setup)
    game = Exhibit(fitting.home / "data", folder, fitting.size, seed=3)
    visits = (_visit(game, fitting.larger_text, low) for low in (False, True))
    for stop in chain(_attract_loop(game), *visits, _staff(game, folder, setup)):
        game.paint()
        yield stop, game
    game.close()


def _attract_loop(game: Exhibit) -> Iterator[str]:
    for _ in range(3):  # turns
        game.step(4)
        game.settle()
    yield "attract"
    for poster in POSTERS:
        game.step(TABLE_SECONDS)
        yield f"poster-{poster.name}"
        game.kiosk.update(POSTER_SECONDS)


def _visit(game: Exhibit, larger_text: bool, low: bool) -> Iterator[str]:
    game.wake()
    game.settle()
    game.tap(
        *["strip reach"] * (low and "strip reach" in game.controls()),
        *["strip text-size"] * larger_text,
    )
    for stop in _playing(game):
        if not low or stop in _WORTH_SEEING_LOW:
            yield "low-" * low + stop


def _playing(game: Exhibit) -> Iterator[str]:
    game.finish("strip done")
    yield "closing-no-bet"
    game.tap("play_on", "explore")
    yield "explore"
    game.tap("resume")
    for ask in ("bet", "bet_more", "deal"):
        game.obey_until(ask)
        yield game.asked.told if ask == "deal" else ask
    game.tap("undo", "undo", *_cards_to_come(game)[1:2] * 2)
    game.deal_to_result()
    game.step(0.8)
    yield "won"
    game.finish("strip done")
    yield "closing-ahead"
    game.tap("play_on")
    for ask in ("copper", "copper_where", "deal"):
        game.obey_until(ask)
        yield game.asked.told if ask == "deal" else ask
    game.tap("more-bets", game.table.view.own_pieces[0].centre)
    yield "stack-menu"
    game.wake()
    yield "more-bets"
    while len(_cards_to_come(game)) > 5:
        game.table.dealing.deal()
        game.settle()
    loser, _, *last_three = _cards_to_come(game)
    for place in (*[loser] * 5, *last_three, "high-card", "odd"):
        game.drag("chip-5", place)
    game.deal_to_result()
    yield "lost"
    game.settle()
    for ask in ("call_first", "call_second", "last_turn"):
        game.obey_until(ask)
        game.wait(0.5, 0.25)
        yield ask
        if ask == "call_first":
            game.tap("deal")
            yield "no-guess"
            game.obey()
    game.deal_to_result()
    game.step(0.8)
    yield "called"
    game.obey_until()
    yield "closing"
    yield from _attractions(game)
    game.tap("strip motion", "strip sound", "play_on")
    game.obey_until("bet_again")
    yield "bet_again"
    game.step(game.kiosk.setup.idle_seconds)
    yield "warning"
    game.step(game.kiosk.setup.warning_seconds)


def _cards_to_come(game: Exhibit) -> list[str]:
    """Their places on the layout, in the order of dealing."""
    played = game.visit.host.game
    pack = HonestBox(played.opening.seed).pack(played.table.deal)
    return [card[:-1] for card in pack[len(played.table.seen) :]]


def _attractions(game: Exhibit) -> Iterator[str]:
    game.tap("gallery")
    yield "attraction"
    game.tap("strip done", "bank")
    yield "bank-terms"
    game.tap("open_bank")
    game.step()
    yield "bank-door"
    seat_first_comers(game)
    game.tap("run-on")
    game.wait(3, 0.25)
    yield "bank"
    game.leave_attraction()
    game.tap("lessons", "lesson 1")
    game.settle()
    if game.visit.stage.low_reach:
        yield "lesson"
    game.leave_attraction()


def _staff(game: Exhibit, folder: Path, setup: str) -> Iterator[str]:
    content_folder(folder, f"{setup}volme: 3\nchip: lots")
    game.hold_corner()
    game.enter_pin("1111")
    game.tap("2", "4")
    yield "pin-pad"
    game.step(2)
    game.enter_pin("68")
    game.kiosk.logbook.disk_has_refused = True
    game.tap("reload", "quit")
    yield "staff"
    game.tap("touch_test", (64, 64))
    game.finger(pygame.FINGERDOWN, (520, 540))
    yield "touch-test"
    game.finger(pygame.FINGERUP, (520, 540))
    game.tap("done", "clean")
    yield "cleaning"
    game.time += timedelta(hours=9)
    game.step(60)
    game.wake()
    yield "closed"
