"""Whose each touch is, on a screen that cannot tell one person's finger from another's.

A chip belongs to the rail that it came from, and nothing on the cloth can be lifted.
"""

from faro.content.cloth import Point
from faro.gui.controls import Control, control_at
from faro.gui.inputs import KEYS, Touch
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.host import SharedHost
from faro.table.controls import REPORT_KEYS
from faro.table.scene import TableScene
from faro.table.state.held import on_rail
from faro.table.state.messages import Slip


class SharedScene(TableScene):
    host: SharedHost

    def __init__(self, host: SharedHost) -> None:
        super().__init__(host)
        self.presses, self._party = host.presses, host.party
        self._focused: str | None = None

    def invites(self, point: Point) -> bool:
        return bool(self._chair_at(point) or control_at(self._painted, point))

    def touch(self, touch: Touch) -> None:
        table, keys = self.table, self._party.at_keys
        if touch.pointer == KEYS:
            self._heard_keys()
        elif keys and touch.act == "press":  # another's finger leaves the keys where they were
            self.stage.focused = self._focused
        if touch.act == "press":
            table.climax = None
            self._put_down(touch)
        else:
            self._follow(touch)
        if touch.act != "move":
            self._catch_up()

    def press(self, control: Control) -> None:
        self._heard_keys()
        if control.action:
            self.stage.sound("press")
            self._tell_of_bets(control.action)
            self._catch_up()

    def key(self, name: str) -> bool:
        """No key skips a turn that others are watching."""
        self._heard_keys()
        is_watched = not self.table.dealing.is_at_rest and len(self._party.seated) > 1
        if is_watched and not (self.stage.is_narrated and name in REPORT_KEYS):
            return False
        return super().key(name)

    def let_go(self) -> None:
        super().let_go()
        for chair in self._party.seated:
            chair.put_all_down()
            chair.quiet = 0

    def update(self, seconds: float) -> bool:
        self._focused = self.stage.focused
        return super().update(seconds)

    def _for_the_hand(self) -> list[Control]:
        keys = self._party.at_keys
        return super()._for_the_hand() if keys and keys.is_playing else []

    def _heard_keys(self) -> None:
        self._focused = self.stage.focused
        if keys := self._party.at_keys:
            keys.quiet = 0

    def _chair_at(self, point: Point) -> Chair | None:
        return next((c for c in self._party.chairs if c.rail.bounds.holds(point)), None)

    def _put_down(self, touch: Touch) -> None:
        chair, buttons = self._chair_at(touch.point), self._buttons()
        if chair and not chair.is_playing:
            self.host.join(chair)
        elif control_at(buttons, touch.point):
            self.presses.handle(touch, buttons)
        elif not chair:
            self._touch_cloth(touch)
        if chair:
            chair.quiet = 0
            if on_rail(chair.view, touch.point, chair.offered):
                chair.deals_asked = 0
                chair.touch(touch)

    def _follow(self, touch: Touch) -> None:
        keys = self._party.at_keys
        for chair in self._party.seated:
            if touch.pointer in chair.hand.grips:
                chair.quiet = 0
                chair.touch(touch)
            elif touch.act == "move" and (touch.pointer == KEYS) == (chair is keys):
                chair.touch(touch)  # which only shows where a raised chip would go
        if pressed := self.presses.handle(touch, [] if touch.act == "move" else self._buttons()):
            self.stage.sound("press")
            if pressed.action:
                pressed.action()

    def _touch_cloth(self, touch: Touch) -> None:
        """It bets only if there can be no doubt whose it is."""
        view, keys, seated = self.table.view, self._party.at_keys, self._party.seated
        slot = view.calling.slot_at(view.layout.board, touch.point)
        if not (slot if view.calling.is_open else view.layout.place_at(touch.point)):
            return
        others = [chair for chair in seated if chair is not keys]
        raised = [chair for chair in others if chair.hand.chosen]
        likely = [keys] if touch.pointer == KEYS else raised or others * (len(seated) == 1)
        if len(likely) == 1 and (chair := likely[0]):
            chair.quiet = 0
            chair.hand.carry(touch, chair.hand.chosen or chair.chip)
            return
        for chair in raised:
            chair.hand.chosen = None
        self.stage.sound("refuse")
        why = self.words("seats.whose" if others else "seats.join_first")
        self.table.messages.say(Slip(why, refused=True))
