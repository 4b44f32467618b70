"""A night as the bank, from the limit card to the dealer's ledger."""

from collections.abc import Callable

from faro.modes.bank.another_deal import AnotherDeal
from faro.modes.bank.door import Door
from faro.modes.bank.host import Banking
from faro.modes.bank.request import Request
from tools.driver import Driver
from tools.tours import Fitting, Stops

SEED = 8  # whose first comers include a plunger and a cheat


def tour(fitting: Fitting) -> Stops:
    _, game = fitting.desktop(seed=SEED)
    game.click("bank")
    yield "terms", game
    game.click("open_bank")
    game.step()
    yield "door", game
    seat_first_comers(game)
    yield "opening", game
    game.click("box")
    game.wait(0.5, 0.5)
    x, y = game.point("box")
    game.press((x, y))
    game.move((x - 100, y))
    yield "drawing", game
    game.release((x - 100, y))
    game.settle()
    game.click("menu")
    yield "pause", game
    game.click("resume")
    run(game, lambda: isinstance(game.stage.top, Request))
    yield "request", game
    game.click("raise_limit")
    yield "raised", game
    books = banking(game).night.books
    run(game, lambda: books.commotion and bool(books.owed))
    game.settle()
    yield "commotion", game
    game.click("look_again")
    game.wait(3.1)
    yield "looking-again", game
    game.click(f"blame {next(iter(books.owed))}")
    yield "caught", game
    run(game, lambda: isinstance(game.stage.top, AnotherDeal))
    yield "another-deal", game
    run(game)
    yield "reckoning", game
    game.click("watch")
    game.click("seek 3")
    yield "replay", game
    game.close()


def banking(game: Driver) -> Banking:
    host = game.host
    assert isinstance(host, Banking)
    return host


def seat_first_comers(game: Driver) -> None:
    game.step()
    while isinstance(game.stage.top, Door):
        game.stage.press(game.stage.top.controls()[0])
    game.settle()


def run(game: Driver, until: Callable[[], bool] = lambda: False) -> None:
    """Lets it run, unseen and at once, at the most until the reckoning. The limit stands."""
    host, stage = banking(game), game.stage
    while not until() and "play_again" not in (offered := _offered(game)):
        if offered:
            choice = next(c for c in offered if c.startswith(("seat", "keep", "deal_on", "close")))
            stage.press(game.controls()[choice])
        else:
            host.running = True
            host.table.dealing.skip()
            stage.update(0.25)
    game.key("left")


def _offered(game: Driver) -> list[str]:
    if game.stage.top is game.scene:
        return []
    return [name for name, control in game.controls().items() if control.action]
