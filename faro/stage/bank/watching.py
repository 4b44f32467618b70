"""Watching a past night as the bank."""

from faro.rules.events import Raised
from faro.rules.money import dollars
from faro.stage.bank.rail import as_the_dealer, fortune, you_as_dealer
from faro.stage.modes.watching import Watching
from faro.stage.picture import Item
from faro.stage.table.host import Dealer
from faro.stage.table.slip import Slip, paint_slip
from faro.stage.table.speech import Speech


class WatchingBank(Watching):
    def dealer(self) -> Dealer:
        return you_as_dealer(self.stage.words)

    def speech(self, dealers: Speech) -> Speech:
        return as_the_dealer(self.scene, dealers)

    def paint(self) -> list[Item]:
        view, items = self.scene.view, [*super().paint(), fortune(self.scene)]
        for event in view.shown.act:
            if isinstance(event, Raised):
                who, limit = view.name_of(event.punter), dollars(event.limit)
                slip = Slip(view.words("banker.raised", name=who, limit=limit))
                items += paint_slip(view.layout, slip)
        return items
