"""The circuit: its road, each house's table, and every way that a night there can end."""

from msgspec.structs import replace

from faro.desktop.app import Desktop
from faro.game.boxes import HonestBox, SetBox
from faro.game.circuit import House, opening_at
from faro.game.record import PLAYER
from faro.modes.circuit.hosts import host_at_house
from faro.modes.circuit.road import show_road
from faro.rules.cards import cards_other_than
from faro.rules.money import Cents
from tools.driver import Driver
from tools.tours import Fitting, Stops
from tools.tours.pages import read_ledger

_TOP = ("7D", "5H", "QS")  # the soda, the loser and the winner


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop(seed=3)
    tent, hotel, saloon = desktop.assets.houses
    show_road(desktop.nights)
    game.move((0, 0))
    yield "road", game
    game.click("set_out")
    game.wait(1, 0.5)
    yield "first-house", game
    game.drag("chip-5", "high-card")
    for _ in range(5):
        game.click("repeat", "deal", "deal")
    game.click("menu", "cash_in", "cash_in")
    yield "stays", game

    _one_turn(desktop, game, tent, hotel.stake - 100, "Q")
    yield "has-the-stake", game
    game.click("move_up")
    yield "moves-up", game
    game.click("ride_on")
    game.drag("chip-25", "9-10")
    for _ in range(5):
        game.click("deal", "deal")
    game.settle()
    yield "second-house", game
    show_road(desktop.nights)
    game.move((0, 0))
    yield "road-in-mid-night", game
    game.click("new_circuit")
    yield "start-again", game
    game.click("keep_circuit", f"free {saloon.key}")
    yield "free-play", game

    for stop, house, purse, card in (
        ("ruined", hotel, hotel.rules.minimum, "5"),
        ("others-broke-bank", replace(tent, bank=600), tent.stake, "Q"),
        ("broke-bank", replace(tent, bank=tent.rules.minimum), tent.stake, "Q"),
        ("won", replace(saloon, bank=saloon.rules.minimum), saloon.stake, "Q"),
    ):
        # Belle follows the player's bet with five times as much.
        regulars = ("belle",) if stop == "others-broke-bank" else ()
        _one_turn(desktop, game, replace(house, regulars=regulars), purse, card)
        game.wait(2, 1)
        yield stop, game
    game.click("new_circuit")
    yield "road-once-won", game
    _one_turn(desktop, game, saloon, saloon.stake, "Q")
    yield "last-house", game
    desktop.show_title()
    game.click("ledger")
    read_ledger(game)
    yield "ledger", game
    game.close()


def _one_turn(desktop: Desktop, game: Driver, house: House, purse: Cents, card: str) -> None:
    """Bets the least chip on a card, of which the Queen wins and the Five loses."""
    box = SetBox((*_TOP, *cards_other_than(_TOP)), HonestBox(1))
    night = desktop.nights.begin(opening_at(house, PLAYER, 1, circuit=True), box).begin(purse)
    desktop.nights.sit(host_at_house(desktop.nights, night, show_road))
    game.drag(next(iter(game.table.view.chips)), card)
    game.click("deal", "deal")
    game.settle()
