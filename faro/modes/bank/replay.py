"""Watching a past night as the bank."""

from faro.game.record import Record, Step
from faro.gui.picture import Item
from faro.modes.bank.rail import as_the_dealer, charge_slip, fortune, you_as_dealer
from faro.modes.nights import Nights
from faro.modes.replay import Watching
from faro.rules.events import DealersAct, Left, Raised
from faro.rules.money import dollars
from faro.table.paint.slip import paint_slip
from faro.table.state.messages import Slip
from faro.table.state.setup import Setup
from faro.table.state.speech import Speech


class WatchingBank(Watching):
    def __init__(self, nights: Nights, record: Record) -> None:
        super().__init__(nights, record)
        self._steps: list[list[Step]] = [[]]  # those of each stop that have something to tell
        acts = 0
        for step in record.steps:
            first = step.events[0] if step.events else None
            acts += isinstance(first, DealersAct)
            if acts > len(self._steps):
                self._steps.append([])
            if first and (step.note or isinstance(first, Raised)):
                self._steps[-1].append(step)

    def setup(self) -> Setup:
        return super().setup()._replace(dealer=you_as_dealer(self.words))

    def speech(self, dealers: Speech) -> Speech:
        return as_the_dealer(self.table, dealers)

    def paint(self) -> list[Item]:
        told = self._steps[: self.replay.stop + 1 - self.table.dealing.is_busy]
        slate = sum(step.note.slate for steps in told for step in steps if step.note)
        slips = [] if self.table.dealing.is_busy else list(filter(None, map(self._slip, told[-1])))
        if len(slips) > 1:
            slips = [slips[-1]._replace(aside=slips[0].says)]
        slip = paint_slip(self.table.layout, slips[0] if slips else None)
        return [*super().paint(), fortune(self.table, slate), *slip]

    def _slip(self, step: Step) -> Slip | None:
        """No cheat is named while the night can still go on."""
        view, last = self.table.view, step.events[-1]
        if isinstance(last, Raised):
            who, limit = view.name_of(last.punter), dollars(last.limit)
            return Slip(view.words("banker.raised", name=who, limit=limit))
        if isinstance(last, Left) and step.note:
            return charge_slip(view, last.punter, step.note.slate)
        if (late := step.late) and self._record.ending:
            fault = "late" if late.act == "move" else "copper"
            return Slip(view.words(f"work.lookout.fault.{fault}", name=view.name_of(late.punter)))
        return None
