"""Given a number, saves so many nights. Given flags, times the ledger over them with no cache."""

import json
import shutil
import sys
import time
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from faro.cli.main import main
from faro.content.assets import Assets
from faro.content.library import Library
from faro.game.boxes import HonestBox
from faro.game.night import Night
from faro.game.record import PLAYER, SEATS, Opening
from faro.rules.commands import Bet
from faro.rules.spots import HIGH_CARD
from faro.sdl.loop import Loop
from faro.store.store import Store

if TYPE_CHECKING:  # the press pays for importing the ledger
    from faro.desktop.app import Desktop
    from faro.desktop.ledger import Ledger

_ROWS, _DEALS = 10, 3
_FRAME = 1 / 60


def save_nights(store: Store, count: int) -> None:
    """A page of nights beside four punters, and copies of them, which cost as much to read."""
    assets = Assets(Library())
    setup = assets.setup
    rules = assets.presets[setup.rules_name]
    usual = Opening(rules=rules, bank=setup.bank, player=PLAYER, seats=SEATS, company=setup.company)
    for seed in range(_ROWS):
        opening = replace(usual, seed=seed, deals=_DEALS)
        journal = store.begin(opening)
        night = Night(opening, HonestBox(seed), assets.punters, journal.append)
        night.begin(setup.purse)
        while not night.ending:
            night.submit(Bet(PLAYER, HIGH_CARD, rules.minimum))
            night.advance()
        journal.end(night.ending)
    store.settle()
    played = store.records()
    for number in range(_ROWS, count):
        shutil.copy(played[number % _ROWS], played[0].with_name(f"{number + 1:06}_copy.jsonl"))


def open_ledger(loop: Loop) -> None:
    """From the press until every row of the first page is on the screen."""
    loop.step(0)
    desktop = cast("Desktop", loop.show)
    start = time.perf_counter()
    desktop.press(next(control for control in desktop.controls() if control.name == "ledger"))
    ledger = cast("Ledger", desktop.top)
    loop.step(_FRAME)
    while len(ledger.reader.nights) < _ROWS:
        loop.step(_FRAME)
    print(json.dumps({"page": time.perf_counter() - start}))


if __name__ == "__main__":
    if sys.argv[1].isdecimal():
        save_nights(Store(), int(sys.argv[1]))
        print("{}")
    else:
        shutil.rmtree(Store().home / "cache", ignore_errors=True)
        Loop.run = open_ledger  # type: ignore[method-assign,assignment]
        sys.exit(main(sys.argv[1:]))
