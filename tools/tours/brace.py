"""The brace game: a round against each box, with its signs, its verdict and its replay."""

from itertools import count

from faro.game.line_up import line_ups
from faro.game.practice import Score, round_opening
from faro.game.record import BOXES, BoxName
from faro.modes.loading import mode_named
from faro.modes.nights import Nights
from faro.modes.reading.host import Reading
from faro.rules.house import HouseRules
from tools.driver import Driver
from tools.tours import Fitting, Stops


def seed_of(box: BoxName) -> int:
    return next(s for s in count(10) if round_opening(HouseRules(), 1, (), s, Score()).box == box)


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop()
    for played, box in enumerate(BOXES):
        desktop.nights.seed = seed_of(box) - played
        game.click("brace")
        if not played:
            yield "briefing", game
        game.click("take_seat", "help", f"leaf {box if played else 'brace'}")
        if played:
            yield f"{box}-notebook", game
        game.click("done")
        game.drag("chip-25", "high-card")
        if not played:
            yield "opening", game
        game.click("deal")
        game.wait(4, 2)
        yield f"{box}-shuffle", game
        game.click("resume")
        play_on(game, 2, turns=10 * (not played))
        if box == "brace":
            yield "table", game
            game.click("look_again", "sign edge", "sign pin")
            game.wait(4, 2)
            yield "look-again", game
            game.click("resume")
        game.click("call_it")
        if not played:
            yield "naming", game
        game.click(f"name {box}")
        game.settle()
        yield f"{box}-verdict", game
        if box == "brace":
            game.click("watch_round", "sleight")
            play_out(game)
            yield "replay", game
            game.click("leave")
        game.click("leave_table")
    mode_named("brace").open(Nights(game.stage, seed=1))
    for table in line_ups("abcdefghi", 1):
        yield f"catch-{table.sign}", game
        game.click(f"accuse {table.suspects.index(table.cheat) + 1}")
        if table.sign == "pin":
            game.wait(1, 1)
            yield "caught", game
        game.click("next")
    yield "rogues", game
    game.close()


def play_on(game: Driver, worked: int, turns: int = 0) -> None:
    """Deals, unseen, so many turns, and on until the trick has been worked so often."""
    host, dealing = game.host, game.table.dealing
    assert isinstance(host, Reading)
    moments = host.truth.moments.values()
    while not host.night.ending:
        if turns <= 0 and (host.truth.game == "honest" or sum(m.worked for m in moments) >= worked):
            break
        turns, host.truth.watched = turns - 1, 0
        dealing.skip()
        dealing.submit(dealing.repeating(dealing.shown.player))
        dealing.deal()
    play_out(game)


def play_out(game: Driver) -> None:
    game.table.dealing.skip()
    game.wait(0.5, 0.25)
