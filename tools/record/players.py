"""The pictures of the players' guide. Those of the story show nothing past its first house."""

from tools.driver import Driver
from tools.record.stills import Stills, from_tour, numbered, still
from tools.tours import Fitting
from tools.tours.brace import play_on
from tools.tours.story import arrive

SEED = 2100  # the guide tells the reader to use it too
_PARTS_OF_THE_TABLE = (
    *((420, 390), (1190, 50), (990, 50), (760, 50)),
    *((1545, 50), (1590, 805), (215, 330), (290, 925)),
)
_ABOVE_THE_RAIL, _LAYOUT = (0, 0, 1920, 910), (320, 300, 1550, 900)
_PLACEMENTS = ("5", "Q-K", "6-7-8", "2-3-J-Q", "9-10-J", "A-3@A", "3-4-10@4", "odd")


def first_deal(fitting: Fitting) -> Stills:
    _, game = fitting.desktop(SEED)
    yield "title", still(game)
    game.click("play")
    game.wait(2, 0.5)
    yield "table", numbered(still(game), _PARTS_OF_THE_TABLE)
    game.press("chip-5")
    game.move("Q")
    yield "first-bet", still(game)
    game.release("Q")
    _deal(game)
    yield "first-win", still(game).crop(_ABOVE_THE_RAIL)
    game.click("Q")
    yield "stack-menu", still(game).crop((0, 560, 1400, 1080))
    game.key("escape")
    game.click("clear")
    game.drag("chip-5", "9")
    game.drag("copper", "9")
    _deal(game)
    yield "copper", still(game).crop(_ABOVE_THE_RAIL)
    game.drag("chip-5", "10")
    _deal(game)
    yield "split", still(game).crop(_ABOVE_THE_RAIL)
    game.click("clear")
    while not game.table.view.table.is_last_turn:
        game.click("run-on")
        game.settle()
    game.wait(1, 0.5)
    game.click("card QD", "card JC")
    game.wait(1, 0.5)
    yield "call", still(game).crop(_ABOVE_THE_RAIL)
    game.close()


def placements(fitting: Fitting) -> Stills:
    _, game = fitting.desktop(SEED)
    game.stage.change(company=())
    game.click("play")
    for place in _PLACEMENTS:
        game.drag("chip-5", place)
    game.move((0, 0))
    game.wait(8, 2)
    chips = {piece.stack.spot.name: piece.centre for piece in game.table.view.own_pieces}
    beside = [(x + 44, y - 44) for x, y in (chips[place.split("@")[0]] for place in _PLACEMENTS)]
    yield "placements", numbered(still(game), beside).crop(_LAYOUT)
    game.close()


def story(fitting: Fitting) -> Stills:
    _, game = fitting.desktop(seed=3)
    game.stage.change(explained=("whisper.watch", "case", "split", "dead", "parlay"))
    arrive(game, "tent", "brace")
    yield "house", still(game)
    game.click("table 1")
    play_on(game, 1)
    game.click("sign edge", "chip-5", "lay brace")
    game.wait(1, 0.5)
    places = (345, 270), (1255, 45), (745, 935), (500, 320), (295, 850)
    yield "sitting", numbered(still(game), places)
    game.close()


def bank(fitting: Fitting) -> Stills:
    return from_tour("bank", fitting, {"door": "bank-door"})


def _deal(game: Driver) -> None:
    game.click("deal")
    game.settle()


PARTS = first_deal, placements, story, bank
