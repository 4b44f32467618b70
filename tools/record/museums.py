"""The pictures of the museums' guide, from a folder that is edited as the guide says."""

from pathlib import Path

from PIL import Image

from faro.cli.main import main
from faro.content.watching import LOOK_SECONDS
from faro.kiosk.attract import TABLE_SECONDS
from faro.kiosk.preview import NEWS_SECONDS, Preview
from faro.store.store import Store
from tools.driver import Driver
from tools.exhibit import Exhibit, content_folder
from tools.record.stills import Stills, still
from tools.tours import Fitting, seats

_PIN = "2468"
_SETUP = f"""title: Games of the Gold Rush
logo: icon.png
credit: Presented by the Friends of the Museum
link: example.org/faro
pin: {_PIN}
hours: 10:00 to 17:00
"""
_KATE = """name: Carson Kate
portrait: singer
purse: $150
picks:
  system: favourite
  spots: queen, 7
stakes: {system: flat, amount: 5}
"""


def visit(fitting: Fitting) -> Stills:
    game = _exhibit(fitting.home, fitting.size)
    game.step(TABLE_SECONDS)
    game.step(6)  # until the invitation is in English again
    yield "attract", _painted(game)
    _wake(game)
    yield "visit-bet", _painted(game)
    game.obey_until()
    yield "visit-closing", _painted(game)
    game.finish("finish")
    _wake(game)
    game.tap("strip reach", "strip contrast")
    game.obey_until("copper")
    yield "visit-low", _painted(game)
    game.hold_corner()
    game.enter_pin(_PIN)
    yield "staff", _painted(game)
    game.close()


def portrait(fitting: Fitting) -> Stills:
    game = _exhibit(fitting.home, fitting.size[::-1])
    _wake(game)
    game.obey_until("copper")
    yield "visit-portrait", _painted(game).reduce(3)
    game.close()


def four_seats(fitting: Fitting) -> Stills:
    for screen in ("upright", "table"):
        game = _exhibit(fitting.home / screen, fitting.size, f"seats: 4\nscreen: {screen}")
        _wake(game)
        first, *others = dict.fromkeys(card[:-1] for card in seats.cards_to_come(game))
        chairs = seats.host_of(game).party.chairs
        for chair, card in zip(chairs * 2, (first, first, *others), strict=False):
            seats.bring(game, chair, card)
        game.wait(3, 1)
        yield f"seats-{screen}", _painted(game)
        game.close()


def watch(fitting: Fitting) -> Stills:
    folder = fitting.home / "museum"
    main(["init", str(folder), "--starter"])
    (kate := folder / "punters/kate.yaml").write_text(_KATE, "utf-8")
    content_folder(folder, _SETUP + "company: kate, pete")
    game = Driver(Preview(folder, Store(fitting.home / "data"), seed=3), fitting.size)
    kate.write_text(kate.read_text("utf-8").replace("stakes", "stake"), "utf-8")
    game.wait(NEWS_SECONDS, LOOK_SECONDS)
    yield "watch", still(game).crop((0, 0, 1920, 520))
    game.close()


def _exhibit(home: Path, size: tuple[int, int], more: str = "") -> Exhibit:
    return Exhibit(home / "data", content_folder(home / "content", _SETUP + more), size, seed=3)


def _wake(game: Exhibit) -> None:
    game.wake()
    game.settle()


def _painted(game: Driver) -> Image.Image:
    game.paint()
    return still(game)


PARTS = visit, portrait, four_seats, watch
