"""The brace game: a round against each box, with its tells, its verdict and its replay."""

from itertools import count

from faro.game.brace import BOXES, box_by_lot, sleights
from faro.game.record import BoxName
from faro.modes.brace.host import Round
from tools.driver import Driver
from tools.tours import Fitting, Stops


def seed_of(box: BoxName) -> int:
    return next(seed for seed in count(10) if box_by_lot(seed) == box)


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop()
    for played, box in enumerate(BOXES):
        desktop.nights.seed = seed_of(box) - played
        game.click("brace")
        game.key("tab")
        if not played:
            yield "briefing", game
        game.click("take_seat")
        game.drag("chip-25", "high-card")
        if not played:
            yield "opening", game
        game.click("deal")
        game.wait(1.75, 0.25)
        yield f"{box}-shuffle", game
        play_on(game, 3)
        yield f"{box}-table", game
        game.click("call-brace")
        yield f"{box}-verdict", game
        game.click("watch_round")
        if box != "honest":
            game.click("sleight")
            play_out(game)
        yield f"{box}-replay", game
        game.click("leave", "leave_table")
    game.close()


def play_on(game: Driver, until_sleights: int) -> None:
    """Deals, unseen, until so many sleights have been made or the deal is over."""
    host, dealing = game.host, game.table.dealing
    assert isinstance(host, Round)
    while not host.live.night.ending and len(sleights(host.live.record)) < until_sleights:
        dealing.skip()
        dealing.submit(dealing.repeating(dealing.shown.player))
        dealing.deal()
    play_out(game)


def play_out(game: Driver) -> None:
    game.table.dealing.skip()
    game.stage.update(0.1)
    game.key("left")
