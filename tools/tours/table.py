"""The table, from the first bet to the next shuffle."""

from faro.game.boxes import HonestBox, SetBox
from faro.game.record import Opening
from faro.modes.free_play.host import sit_down
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from tools.driver import Driver
from tools.tours import Fitting, Stops

_TOP = ("7D", "5H", "QS", "10C", "10D", "3H", "KD", "8D", "2C", "JH", "4D")
_LAST = ("9H", "KC", "4S")
_COMPANY = ("pete", "avery", "professor", "harlan")


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop()
    middle = [card for card in HonestBox(3).pack(1) if card in cards_other_than(_TOP + _LAST)]
    opening = Opening(
        rules=HouseRules(), bank=500_000, player="you", seed=5, seats=4, company=_COMPANY
    )
    sit_down(desktop.nights, opening, 40_000, SetBox((*_TOP, *middle, *_LAST), HonestBox(5)))
    game.wait(1.2)
    yield "opening", game
    for chip, place in (("chip-5", "Q"), ("chip-5", "Q"), ("chip-25", "9-10"), ("chip-1", "5")):
        game.drag(chip, place)
    game.drag("copper", "9-10")
    game.press("chip-5")
    game.move((game.point("2-3-J-Q")[0] + 10, game.point("2-3-J-Q")[1] - 12))
    yield "mid-drag", game
    game.release("2-3-J-Q")
    game.press("chip-100")
    game.move("Q")
    yield "refusal", game
    game.release("Q")
    game.click("deal")
    for name, seconds in (("wave", 0.15), ("loser-out", 0.6), ("rake", 0.6), ("pay", 0.55)):
        game.wait(seconds, 0.05)
        yield name, game
    game.settle()
    yield "win", game
    game.click("Q")
    yield "stack-menu", game
    game.click("parlay", "deal")
    game.settle()
    yield "split", game
    for place in ("A", "4-5-10@4", "6", "high-card", "9-10-J", "6-7-8"):
        game.drag("chip-5", place)
    game.click("4-5-10@4", "heel")
    game.drag("bar", "6")
    game.drag("halve", "high-card")
    game.click("A", "marker", "8")
    game.settle()
    game.click("tab")
    game.wait(0.5)
    yield "every-token", game
    game.click("tab", "clear")
    while len(game.table.view.table.turns) < 12:
        game.click("deal", "deal")
    game.settle()
    _crowd(game, {"K": _COMPANY, "4-10": _COMPANY[:3], "9": _COMPANY[1:3]})
    for chip, place in (("chip-25", "K"), ("chip-5", "4-10"), ("copper", "4-10")):
        game.drag(chip, place)
    game.wait(4.5, 0.5)
    yield "crowded", game
    game.click(next(p.centre for p in game.table.view.pieces if p.stack.spot.name == "K"))
    yield "fan", game
    game.key("escape")
    while not game.table.view.table.is_last_turn:
        game.click("run-on")
        game.settle()
    game.click("calling")
    for place in ("K", "9-10"):
        game.drag("chip-5", place)
    game.click("calling")
    game.wait(1)
    game.click("card 9H")
    yield "calling", game
    game.click("card KC", "deal")
    game.settle()
    game.wait(0.3)
    yield "hock", game
    game.click("deal")
    game.settle()
    yield "new-deal", game
    game.click("deal")
    game.wait(0.5, 0.05)
    yield "shuffle", game
    game.close()


def _crowd(game: Driver, punters_on: dict[str, tuple[str, ...]]) -> None:
    for spot, punters in punters_on.items():
        game.table.dealing.submit([Bet(punter, parse_spot(spot), 500) for punter in punters])
