"""The story: its scenes, lessons, houses, tables and jobs, the duel and the ending."""

from msgspec.structs import replace

from faro.desktop.app import Desktop
from faro.game.record import TRICKS, BoxName, Sign
from faro.game.story import road, tonight
from faro.game.story.progress import Progress
from faro.modes.reading.host import Reading
from faro.modes.story.flow import open_story
from faro.modes.story.scene import ScenePage
from faro.modes.story.standing import DOCUMENT
from faro.rules.money import Cents
from tools.driver import Driver
from tools.tours import Fitting, Stops
from tools.tours.brace import play_on
from tools.tours.pages import read_ledger


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop(seed=3)
    game.click("story")
    yield "opening", game
    game.click("skip")
    yield "keepsake", game
    read_scenes(game)
    yield "first-lesson", game
    game.click("leave", "deal", "deal")
    game.wait(1, 0.5)
    yield "brace-lesson", game
    game.click("sign edge", "leave")
    yield "first-house", game

    arrive(game, "tent", "brace")
    game.click("table 1")
    yield "first-table", game
    play_on(game, 1)
    yield "a-sign", game
    game.click("sign edge", "chip-25", "lay brace")
    game.wait(0.5, 0.5)
    yield "caught", game
    game.click("leave")
    yield "leaving", game
    game.click("get_up")
    yield "truth", game
    game.click("go_on")
    yield "house-in-mid-night", game

    yield from _work(game)
    arrive(game, "steamer", "stripped", at=1, keepsakes=tuple(desktop.assets.tale.keepsakes))
    yield "later-house", game
    game.click("circuit")
    yield "road", game
    game.click("new_circuit")
    yield "start-again", game
    game.click("keep_circuit", "done", "table 2")
    game.step()
    game.click("sign pull", "resume")
    play_on(game, 4)
    game.click("chip-25", "lay stripped")
    game.settle()
    yield "later-table", game
    game.click("call_it")
    yield "naming", game
    game.click("name stripped")
    game.settle()
    yield "called", game
    game.click("go_on")
    read_scenes(game)
    game.click("notebook", "leaf dealers")
    yield "dealers", game
    game.click("leaf keepsakes")
    yield "keepsakes", game
    game.click("leaf stripped", "lesson_again", "onward")
    game.wait(4, 1)
    yield "shuffle-lesson", game

    yield from _duel(desktop, game)
    desktop.show_title()
    game.click("ledger")
    read_ledger(game)
    yield "ledger", game
    game.click("done", "houses")
    yield "houses", game
    game.click("house club")
    yield "free-play", game
    game.close()


def _work(game: Driver) -> Stops:
    arrive(game, "depot", "brace", purse=0)
    yield "broke", game
    game.click("work")
    yield "jobs", game
    game.click("keeper")
    game.wait(4, 0.25)
    yield "case-keeper", game
    arrive(game, "hotel", "needle", purse=0)
    game.click("work", "lookout")
    game.settle()
    yield "lookout", game
    for turn in range(8):
        game.click("deal")
        game.table.skip()
        game.step()
        if not turn:
            yield "lookout-asked", game
        game.click("all_square")
        if not turn:
            yield "lookout-told", game
        game.click("next")
    yield "wages", game


def _duel(desktop: Desktop, game: Driver) -> Stops:
    last = desktop.assets.houses[-1]
    taken = last.tables[-1].bank - last.tables[-1].rules.minimum
    arrive(game, last.key, "needle", at=2, taken=taken, seen=(), keepsakes=("ticket",))
    yield "last-house", game
    game.click("table 3")
    yield "duel", game
    read_scenes(game)
    game.step()
    game.click("resume")
    host = game.host
    assert isinstance(host, Reading)
    while host.truth.now.sign("pin") != Sign("pin", host.truth.sitting.signs["needle"]):
        play_on(game, 0, turns=1)
    game.drag("chip-100", "J-Q-K")
    game.click("J-Q-K", button=3)
    game.wait(1, 0.5)
    yield "pin", game
    game.click("deal", "deal")
    game.settle()
    yield "bank-broken", game
    game.click("go_on")
    while "answer 1" not in game.controls():
        game.click("next")
    yield "last-choice", game
    read_scenes(game)
    yield "the-end", game


def arrive(
    game: Driver,
    key: str,
    box: BoxName,
    at: int = 0,
    purse: Cents | None = None,
    **more: object,
) -> None:
    """At a house whose table has this game tonight, with its scenes and lessons behind one."""
    desktop = game.stage
    assert isinstance(desktop, Desktop)
    tale, store = desktop.assets.tale, desktop.store
    house = next(house for house in tale.houses if house.key == key)
    desktop.nights.end("cashed_in")
    fields = {"seen": tuple(tale.scenes), "learned": (road.BASICS, *TRICKS), **more}
    start = Progress(house=key, purse=house.stake if purse is None else purse, from_the_start=True)
    start = replace(start, counted=tuple(path.name for path in store.records()), **fields)
    tries = (replace(start, seed=seed) for seed in range(1, 200))
    store.save(DOCUMENT, next(p for p in tries if tonight.games_tonight(house, p)[at] == box))
    open_story(desktop.nights)
    game.move((0, 0))


def read_scenes(game: Driver) -> None:
    """To their end, by the last choice of each that can be afforded."""
    while isinstance(game.stage.top, ScenePage):
        stops = game.stage.stops()
        game.click(
            "skip" if "skip" in stops else max(stops, key=lambda name: (name != "next", name))
        )
