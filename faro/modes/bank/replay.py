"""Watching a past night as the bank."""

from faro.gui.picture import Item
from faro.modes.bank.rail import as_the_dealer, fortune, you_as_dealer
from faro.modes.replay import Watching
from faro.rules.events import Raised
from faro.rules.money import dollars
from faro.table.paint.slip import paint_slip
from faro.table.state.messages import Slip
from faro.table.state.setup import Setup
from faro.table.state.speech import Speech


class WatchingBank(Watching):
    def setup(self) -> Setup:
        return super().setup()._replace(dealer=you_as_dealer(self.words))

    def speech(self, dealers: Speech) -> Speech:
        return as_the_dealer(self.table, dealers)

    def paint(self) -> list[Item]:
        view, items = self.table.view, [*super().paint(), fortune(self.table)]
        for event in view.shown.act:
            if isinstance(event, Raised):
                who, limit = view.name_of(event.punter), dollars(event.limit)
                slip = Slip(view.words("banker.raised", name=who, limit=limit))
                items += paint_slip(view.layout, slip)
        return items
