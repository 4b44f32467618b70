"""The table scene for a visitor, who has one chip and makes one guess at the last turn."""

from faro.content.cloth import Rect
from faro.kiosk.visitors_host import VisitorsHost
from faro.rules.spots import Order
from faro.stage.inputs import Touch
from faro.stage.table.calling import Guessing
from faro.stage.table.drops import take_back
from faro.stage.table.scene import TableScene
from faro.stage.table.view import View


class VisitorsTable(TableScene):
    def __init__(self, host: VisitorsHost) -> None:
        self.visitors_host = host
        super().__init__(host)
        self.calling = self._guessing = Guessing()

    @property
    def view(self) -> View:
        """The one chip is worth what the curator says, whatever its control is called."""
        host = self.visitors_host
        return super().view._replace(chips={host.chip_control: host.chip})

    def targets(self) -> dict[str, Rect]:
        """The keyboard's focus starts where the fist points."""
        targets, step = super().targets(), self.visitors_host.step
        first = {step.target: targets[step.target]} if step and step.target in targets else {}
        return first | targets

    def touch(self, touch: Touch) -> None:
        super().touch(touch)
        self._keep_to_one_guess()

    def update(self, seconds: float) -> bool:
        """The stack's own menu may have taken the stake back."""
        return self._keep_to_one_guess() | super().update(seconds)

    def _keep_to_one_guess(self) -> bool:
        """A new guess takes the old one's stake back, and a guess with no stake is rubbed out."""
        guessing, table = self._guessing, self.host.game.table
        if not table.takes_calls:
            return False
        calls = {
            s.spot: s for s in table.stacks_of(self.dealing.player) if isinstance(s.spot, Order)
        }
        if guessing.order in calls or not (calls or guessing.guess):
            return False
        guessing.guess = None
        self.dealing.submit([take_back(stack) for stack in calls.values()])
        return True
