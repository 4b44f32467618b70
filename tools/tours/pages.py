"""The title and every page that the solo player meets."""

from time import sleep

from faro.desktop.ledger import Ledger
from faro.modes.adding_up import SLICE_SECONDS, AddingUp
from tools.driver import Driver
from tools.tours import Fitting, Stops


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop(seed=11)
    yield "title", game
    for name in ("free", "learning"):
        game.click(name)
        yield name, game
    for name in ("how_to_play", "settings", "ledger"):
        game.click(name)
        yield name, game
        if "next" in desktop.targets():
            game.click("next")
            yield f"{name}-2", game
        game.click("done")
    game.click("house_rules")
    for name in (*desktop.assets.presets, "saloon"):
        game.click(name)
        yield f"rules-{name}", game
    game.click("done", "company")
    company = desktop.assets.company(desktop.settings)
    for key in desktop.assets.punters:
        game.click(f"punter {key}")
        yield f"company-{key}", game
    for key in company:
        game.click(f"punter {key}", "excuse")
    yield "company-of-none", game
    for key in company:
        game.click(f"punter {key}", "seat")
    game.click("done", "play")
    for night in range(3):
        desktop.nights.seed = 12 + night
        _play_a_while(game, 12 + 4 * night)
        game.click("menu")
        if not night:
            yield "menu", game
            game.click("resume", "seat 1")
            yield "punter", game
            game.click("done", "menu")
        game.click("cash_in")
        yield "cash-in", game
        game.click("cash_in")
        yield "summary", game
        game.click("play_again")
    _play_a_while(game, 2)
    game.click("menu", "title")
    yield "title-with-a-night-saved", game
    game.click("ledger")
    read_ledger(game)
    yield "ledger-kept", game
    game.click(desktop.store.records()[1].name)
    yield "ledger-one-night", game
    game.click("watch", "pause", "step")
    game.settle()
    yield "replay", game
    desktop.show_title()
    slow_nights = map(sleep, [SLICE_SECONDS] * 40)
    desktop.open(AddingUp(desktop.nights, slow_nights, 40, desktop.show_title))
    game.wait(1.2)
    yield "adding-up", game
    game.close()


def read_ledger(game: Driver) -> None:
    ledger = game.stage.top
    assert isinstance(ledger, Ledger)
    while ledger.reader.unread:
        game.step()


def _play_a_while(game: Driver, turns: int) -> None:
    game.drag("chip-5", "high-card")
    for _ in range(turns):
        game.click("repeat", "deal", "deal")
    game.settle()
