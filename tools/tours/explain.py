"""What is this? asked of one thing of each kind, on the desktop's table and the low one."""

from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.table.explain import Explain
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.setup import Setup
from faro.table.subjects import subjects_of
from tools.tours import Fitting, Stops

_ASKED = ("soda-pile", "wire 12", "9-10", "copper", "high-card", "seat-1", "run-on")


class LowTable(Host):
    def setup(self) -> Setup:
        return Setup(cloth=self.stage.assets.cloth("low-reach"))


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop(seed=11)
    game.click("play")
    game.drag("chip-5", "Q")
    for _ in range(8):
        game.click("deal", "deal")
    game.settle()
    game.click("explain")
    yield "prompt", game
    subjects = subjects_of(game.table, game.scene.controls())
    for name in _ASKED:
        game.click(next(s.rect.centre for s in subjects if s.name == name))
        yield name.replace(" ", "-"), game
    game.click("done")
    while not game.host.game.table.is_last_turn:
        game.table.dealing.deal()
    game.table.dealing.skip()
    game.wait(0.75, 0.25)
    game.click("explain", game.table.layout.board.at(0.5, 0.15))
    yield "call", game
    opening = game.host.game.opening
    low = TableScene(LowTable(desktop, LiveGame(opening, HonestBox(1), {}).begin(10_000)))
    desktop.show(low)
    desktop.open(Explain(low.table, low.controls()))
    game.click("next")
    yield "low-reach", game
    game.close()
