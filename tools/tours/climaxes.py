"""Each staged moment, brought about by play, and a win as it is counted out."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from faro.desktop.app import Desktop
from faro.game.bank import bank_opening
from faro.game.bank.open_house import OpenHouse
from faro.game.boxes import HonestBox, SetBox
from faro.game.record import BoxName, Opening
from faro.modes.bank.host import Banking
from faro.modes.free_play.host import sit_down
from faro.modes.reading.host import Reading
from faro.rules.cards import cards_other_than
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.table.state.climax import Kind
from tools.driver import Driver
from tools.tours import Fitting, Stops
from tools.tours.brace import seed_of
from tools.tours.story import arrive

_TOP, _LAST = ("7D", "5H", "QS", "10C", "QD", "3H", "QH"), ("9H", "KC", "4S")


def tour(fitting: Fitting) -> Stops:
    _, game = fitting.desktop()
    for kind in LEADS:
        bring_about(game, kind)
        climax = game.table.climax
        assert climax
        game.wait(2 if kind == "last_turn" else climax.seconds - 0.5, 0.25)
        yield kind.replace("_", "-"), game
    game.key("space")
    game.step()
    yield "afterwards", game
    count_out(game)
    game.wait(0.5, 0.25)
    yield "counting", game
    game.close()


def bring_about(game: Driver, kind: Kind) -> None:
    """Plays up to its first frame."""
    LEADS[kind](game)
    _pass_until(game, lambda: bool(game.table.climax and game.table.climax.kind == kind))


def count_out(game: Driver) -> None:
    """Plays up to the paying of an everyday win."""
    _bet(game, "Q", chips=("chip-5",) * 4)
    playback = game.table.dealing.playback
    _pass_until(game, lambda: bool(playback.beat and playback.beat.motion == "pay"))


def _pass_until(game: Driver, has_come: Callable[[], bool]) -> None:
    for _ in range(600):
        if has_come():
            game.step(0)
            return
        game.stage.update(0.05)
    raise AssertionError("it never came")


def _desktop(game: Driver) -> Desktop:
    assert isinstance(game.stage, Desktop)
    game.stage.nights.end("cashed_in")
    return game.stage


def _sit(game: Driver, purse: Cents = 200_00, bank: Cents = 5000_00) -> None:
    opening = Opening(rules=HouseRules(), bank=bank, player="you", seed=5)
    pack = *_TOP, *cards_other_than(_TOP + _LAST), *_LAST
    sit_down(_desktop(game).nights, opening, purse, SetBox(pack, HonestBox(5)))
    game.step()


def _bet(game: Driver, *places: str, chips: tuple[str, ...] = ("chip-100",), **means: int) -> None:
    _sit(game, **means)
    for place in places:
        for chip in chips:
            game.drag(chip, place)
    game.click("deal")


def _parlay(game: Driver) -> None:
    _bet(game, "Q", chips=("chip-5",))
    for _ in range(2):
        game.table.skip()
        game.click("Q", "parlay", "deal")


def _call(first: str, second: str, game: Driver) -> None:
    _sit(game)
    while not game.table.shown.table.is_last_turn:
        game.table.dealing.deal()
        game.table.skip()
    game.wait(0.5, 0.25)
    game.click(f"card {first}", f"card {second}", "deal")


def _lose_the_bank(game: Driver) -> None:
    nights = (desktop := _desktop(game)).nights
    opening = bank_opening(HouseRules(), 1_00, desktop.assets.punters, 2)
    live = nights.begin(replace(opening, lease=None), kind=OpenHouse).begin(0)
    nights.sit(host := Banking(nights, live))
    while not host.night.ending:
        host.table.dealing.deal()
        host.table.skip()


def _at_the_tent(game: Driver) -> None:
    arrive(game, "tent", "brace")
    game.click("table 1")
    game.step()


def _unmask(game: Driver) -> None:
    _at_the_tent(game)
    game.click("call_it", "name brace")


def _name(box: BoxName, named: BoxName, game: Driver) -> None:
    desktop = _desktop(game)
    rounds = [night for night in desktop.store.nights() if night.mode == "brace"]
    desktop.nights.seed = seed_of(box) - len(rounds)
    desktop.show_title()
    game.click("brace", "take_seat", "deal", "resume", "call_it", f"name {named}")


def _stare(game: Driver) -> None:
    """Every sign that is pointed at in vain makes the lookout warier."""
    arrive(game, "steamer", "honest", at=1)
    game.click("table 2")
    host = game.host
    assert isinstance(host, Reading)
    while not host.night.ending:
        for sign in ("edge", "bead", "rap", "pin"):
            host.night.point_at(sign)
        host.truth.watched = 0
        host.table.dealing.deal()
        host.table.skip()


LEADS: dict[Kind, Callable[[Driver], None]] = {
    "last_turn": partial(_call, "9H", "KC"),
    "called": partial(_call, "9H", "KC"),
    "miscalled": partial(_call, "9H", "4S"),
    "parlay": _parlay,
    "big_win": lambda game: _bet(game, "Q", "high-card"),
    "bank_broken": lambda game: _bet(game, "Q", bank=50_00),
    "own_bank_broken": _lose_the_bank,
    "broke": lambda game: _bet(game, "5", purse=50_00),
    "square": partial(_name, "honest", "honest"),
    "wrong_call": partial(_name, "honest", "needle"),
    "unmasked": _unmask,
    "shown_door": _stare,
}
