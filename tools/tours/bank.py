"""A night as the bank, from the limit card to the dealer's ledger."""

from faro.modes.bank.host import Banking
from faro.modes.bank.reckoning import Reckoning
from tools.driver import Driver
from tools.tours import Fitting, Stops


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop(seed=1)
    game.click("bank")
    game.click("limit $50")
    yield "quiet-terms", game
    game.click("limit $500")
    yield "terms", game
    game.click("open_bank")
    game.settle()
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
    run(game)
    yield "request", game
    game.click("raise_limit")
    yield "raised", game
    while not isinstance(reckoning := desktop.top, Reckoning):
        run(game)
        if "keep_limit" in desktop.targets():
            game.click("keep_limit")
    reckoning.ruin.work(0.8)
    game.key("tab")
    yield "reckoning", game
    game.click("watch")
    game.click("seek 3")
    yield "replay", game
    game.close()


def run(game: Driver) -> None:
    """Lets it run, unseen and at once, until something comes in front of the table."""
    scene = game.scene
    assert isinstance(scene.host, Banking)
    scene.host.running = True
    while game.stage.top is scene:
        scene.table.dealing.skip()
        game.stage.update(0.25)
    game.key("left")
