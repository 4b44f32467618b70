"""Four visitors at one kiosk, side by side. `visit` also plays the kinds `low` and `table`."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from msgspec.structs import replace

from faro.content.cloth import Point
from faro.game.boxes import HonestBox
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.host import SharedHost
from faro.rules.calls import order_of
from tools.exhibit import Exhibit
from tools.tours import Fitting, Stops

_STOPS = {
    "upright": ("waiting", "won", "closing"),
    "portrait": ("drag",),
}


def tour(fitting: Fitting) -> Stops:
    for kind, wanted in _STOPS.items():
        for stop, game in visit(fitting, kind):
            if stop in wanted:
                game.paint()
                yield f"{kind}-{stop}", game
            if stop == wanted[-1]:
                break
        game.close()


def visit(fitting: Fitting, kind: str, content: Path | None = None) -> Stops:
    size = fitting.size[::-1] if kind == "portrait" else fitting.size
    game = Exhibit(fitting.home / "data", content, size, seed=4)
    programme, screen = game.kiosk.programme, "table" if kind == "table" else "upright"
    programme.setup = replace(
        programme.setup, language=fitting.language, seats=4, screen=screen, turns_left=3
    )
    game.wake()
    game.tap(*["strip reach"] * (kind == "low"), *["strip text-size"] * fitting.larger_text)
    return ((stop, game) for stop in _playing(game))


def host_of(game: Exhibit) -> SharedHost:
    host = game.visit.host
    assert isinstance(host, SharedHost)
    return host


def on_rail(chair: Chair, part: str = "chip-5") -> Point:
    return chair.rail.part(part).centre


def bring(game: Exhibit, chair: Chair, to: str | Point, part: str = "chip-5") -> None:
    finger = chair.rail.number + 10
    game.finger(pygame.FINGERDOWN, on_rail(chair, part), finger)
    game.finger(pygame.FINGERMOTION, to, finger)
    game.finger(pygame.FINGERUP, to, finger)


def cards_to_come(game: Exhibit) -> tuple[str, ...]:
    played = game.visit.host.game
    return HonestBox(played.opening.seed).pack(played.table.deal)[len(played.table.seen) :]


def _playing(game: Exhibit) -> Iterator[str]:
    chairs, table = host_of(game).party.chairs, game.table
    table.dealing.deal()
    table.skip()
    game.step()
    cards = cards_to_come(game)
    (blue, red, gold, purple), (loser, winner, later, *_) = chairs, [card[:-1] for card in cards]
    yield "join"
    game.tap(on_rail(red, "note"))
    game.step(0.8)
    yield "drag"
    for chair, place in ((blue, winner), (blue, winner), (red, winner), (red, loser)):
        bring(game, chair, place)
    for chair, place in ((gold, loser), (gold, later), (purple, later), (blue, later)):
        bring(game, chair, place)
    game.step(3)
    game.finger(pygame.FINGERDOWN, on_rail(purple))
    game.finger(pygame.FINGERMOTION, winner)
    game.tap(on_rail(blue, "deal"), finger=2)
    game.step(0.5)
    yield "waiting"
    game.finger(pygame.FINGERUP, winner)
    game.step(3)
    while not table.dealing.is_at_rest:
        game.kiosk.update(0.1)
    game.step(0.6)
    yield "won"
    game.settle()
    game.wait(0.5, 0.25)
    slots = table.calling.slots(table.layout.board)
    right = slots[order_of(cards[2], cards[3], table.calling.cards)]
    for chair, slot in zip(chairs, (right, right, *slots.values()), strict=False):
        bring(game, chair, slot.centre)
    game.step(3)
    yield "calls"
    game.tap(on_rail(red, "deal"))
    while not table.climax:
        game.kiosk.update(0.1)
    game.wait(1.5, 0.25)
    yield "called"
    game.settle()
    yield "last"
    game.step(6)
    yield "closing"
