"""A toy mode: flat bets only, and the night ends after one turn."""

from faro.game.record import PLAYER, Opening
from faro.modes.mode import Mode
from faro.modes.night_host import NightHost
from faro.screens.summary import Summary
from faro.table.state.setup import Feature


class OneTurn(NightHost):
    features = Feature.CHIPS | Feature.STACKS | Feature.DEAL | Feature.PURSE

    def update(self, seconds):
        if self.game.table.turns and self.table.rested > 1:
            self.reckon("cashed_in")
        return False

    def reckoning(self, ending):
        return Summary(self.stage, self.live.record, ending, ("title", self.nights.leave))

    def back(self):
        self.nights.leave()


def sit_down(nights):
    rules = nights.stage.assets.presets["saloon"]
    opening = Opening(rules=rules, bank=100_000, player=PLAYER, seed=nights.seed)
    nights.sit(OneTurn(nights, nights.begin(opening).begin(5000)))


MODE = Mode(sit_down)
