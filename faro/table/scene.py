"""The table scene, which joins a host's table to the pointers, the keys and the painters."""

from functools import partial

from faro.content.cloth import Point
from faro.gui.controls import (
    PRESSED,
    Action,
    Control,
    control_at,
    group,
    group_of,
    leaves,
    rounds,
    starting_at,
)
from faro.gui.inputs import Touch
from faro.gui.memo import Memo
from faro.gui.picture import Backdrop, Item
from faro.gui.spoken import Said
from faro.gui.stage import Scene, tap
from faro.table.aloud import REPORTS, Aloud, bets
from faro.table.controls import (
    REPORT_KEYS,
    SHORTCUTS,
    actions_of,
    hand_controls,
    map_buttons,
    other_buttons,
    report_controls,
)
from faro.table.explain import Explain
from faro.table.fan import Fan
from faro.table.host import Host
from faro.table.paint.cloth import backdrop
from faro.table.paint.composition import Composition, Hosted
from faro.table.stack_menu import StackMenu
from faro.table.state.held import Chip, from_rail, on_cloth, on_rail
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature
from faro.table.state.table_state import TableState

_LONGEST_FRAME = 0.25  # after a stall, the turn goes on from where it was
_DEALS = ("deal", "run-on")


class TableScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host.stage)
        self.host = host
        self.room_tone = host.game.opening.house
        self._memo = Memo()
        self._painted: list[Control] = []
        self._composition = Composition(host.table, host.seats)
        self._aloud = Aloud(host)
        self.table.follow_calling()

    @property
    def table(self) -> TableState:
        """Set up as the host wants it just now."""
        self.host.table.setup = self.host.setup()
        return self.host.table

    def backdrop(self) -> Backdrop:
        layout = self.table.layout
        return self._memo("backdrop", (layout,), lambda: backdrop(layout))

    def is_hushed(self) -> bool:
        return self.host.table.shown.table.is_last_turn

    def is_telling(self) -> bool:
        return not self.host.table.dealing.is_at_rest or self.host.is_played_out

    def picture(self) -> list[Item]:
        host, top, usual = self.host, self.stage.top, self._usual_buttons()
        buttons = self._painted = host.controls([*usual])
        own = {button.name for button in buttons} - {button.name for button in usual}
        return self._composition.picture(
            Hosted(host.speech, host.paint(), host.paint_over() if top is self else [], own),
            buttons,
            self.presses,
        )

    def controls(self) -> list[Control]:
        """The layout comes straight after the first button, which is Deal."""
        buttons, hand = self._buttons(), self._for_the_hand()
        last_three = [button for button in buttons if button.name.startswith("card ")]
        others = [button for button in buttons if button not in last_three]
        cards = group(
            "last three", self.table.layout.board, self.words("call.in_the_box"), last_three
        )
        one_stop = [cards._replace(is_one_stop=True)] if last_three else []
        controls = [*others[:1], *one_stop, *hand, *others[1:]]
        if self.stage.is_narrated:
            controls += report_controls(self.host.seat.view, self._report)
            every = leaves([*controls, *self.stage.own_controls()])
            if any(control.name == self.stage.focused for control in every):
                return controls  # a listener learns the order, so it must not shift
        focus = self.host.table.setup.focus
        return starting_at(controls, focus) if focus else controls

    def spoken(self) -> list[Said]:
        self.host.table.setup = self.host.setup()
        return self._aloud.spoken()

    def invites(self, point: Point) -> bool:
        table, seat, button = self.host.table, self.host.seat, control_at(self._painted, point)
        if seat.hand.carried or seat.hand.chosen or button:
            return not button or bool(button.action)
        view, lifts = seat.view, table.has(Feature.STACKS)
        return bool(on_rail(view, point, table.offered) or (lifts and on_cloth(view, point)))

    def touch(self, touch: Touch) -> None:
        table = self.table
        if not (seat := self.host.seat_for(touch)):
            return
        buttons = [] if touch.act == "move" else self._buttons()
        under = control_at(buttons, touch.point) if touch.act in ("press", "other") else None
        if touch.act in ("press", "other") and self._skips(under):
            if touch.act == "press":
                self._press_after_skipping(seat, touch, under)
            return
        if touch.act == "press":
            self._reach(seat, under)
        elif touch.act != "move":
            table.dealing.playback.land(seat.player)
        if pressed := self.presses.handle(touch, buttons):
            self._work(pressed)
        elif touch.act == "other":
            if "copper" in table.offered:
                seat.copper_at(touch.point)
        elif not under and (piece := seat.touch(touch)):
            popup = StackMenu if piece.stack.punter == seat.player else Fan
            self.stage.open(popup(table, seat, piece, self.host.paint_over))
        if touch.act != "move":
            self._catch_up()

    def press(self, control: Control) -> None:
        if control.role in PRESSED and not self._skips(control):
            self._reach(self.host.seat, control)
            self._work(control)
            self._catch_up()
        elif control.role not in PRESSED and control.action:
            control.action()

    def key(self, name: str) -> bool:
        shortcut, table = SHORTCUTS.get(name), self.table
        if self.stage.is_narrated and name in REPORT_KEYS:
            self._report(REPORT_KEYS[name])
            return True
        if table.climax and not shortcut and (name != "back" or table.dealing.is_at_rest):
            return self._skips(None)
        button = next((b for b in self._buttons() if b.name == shortcut and b.action), None)
        if button:
            self.press(button)
        elif shortcut or name == "enter":
            skipped = self._skips(None)
            if shortcut in self.host.seat.offered:
                self.host.seat.hand.chosen = from_rail(self.host.seat.view, shortcut)
                self._lead_to_layout()
            return skipped or shortcut is not None
        return shortcut is not None

    def back(self) -> None:
        if (hand := self.host.seat.hand).chosen or hand.grips:
            hand.empty()
        else:
            self.host.back()

    def let_go(self) -> None:
        """Time stops under a page, so all that is passing ends now, or it would hang there."""
        super().let_go()
        self.table.come_to_rest()
        for seat in self.host.seats:
            seat.hand.empty()
            seat.sliding.clear()

    def update(self, seconds: float) -> bool:
        table, step = self.table, min(seconds, _LONGEST_FRAME)
        changes = [table.update(step), *(seat.update(step) for seat in self.host.seats)]
        table.rested = table.rested + seconds if table.dealing.is_at_rest else 0
        return any([*changes, table.messages.update(seconds), self.host.update(seconds)])

    def _press_after_skipping(self, seat: Seat, touch: Touch, under: Control | None) -> None:
        """It still lifts a chip or works a button. It never deals again, nor bets by a mere tap."""
        buttons = self._buttons()
        now = control_at(buttons, touch.point)
        if not (under or now):
            seat.touch(touch)
            if grip := seat.hand.grips.get(touch.pointer):
                grip.may_tap = False
        elif (
            under
            and now
            and now.name == under.name
            and now.look != "bare"
            and now.name not in _DEALS
        ):
            self.presses.handle(touch, buttons)

    def _skips(self, control: Control | None) -> bool:
        """A press while a turn is being told skips to its end."""
        table = self.table
        is_told = not (table.dealing.is_at_rest or (control and control.at_once))
        if skips := is_told or table.climax is not None:
            table.skip()
        return skips

    def _reach(self, seat: Seat, under: Control | None) -> None:
        self.host.table.dealing.playback.land(seat.player)
        self.host.table.messages.say(None)
        if under and under.look != "bare":
            seat.hand.chosen = None

    def _work(self, button: Control) -> None:
        self._tell_of_bets(partial(super().press, button))
        if not self.host.table.dealing.is_at_rest:
            for seat in self.host.seats:
                seat.hand.empty()

    def _tell_of_bets(self, action: Action) -> None:
        """A listener hears their bets afresh if the action has changed them."""
        seat = self.host.seat
        before = seat.view.table.stacks_of(seat.player)
        action()
        if seat.view.table.stacks_of(seat.player) != before and not self.host.table.messages.slip:
            self.stage.say(*bets(seat.view, others=False))

    def _report(self, name: str) -> None:
        self.stage.say(*REPORTS[name](self.host.seat.view))

    def _lead_to_layout(self) -> None:
        """A listener who takes a chip has then only to find the card, and a token finds a stack."""
        stage, seat, hand = self.stage, self.host.seat, self._for_the_hand()
        if not (stage.is_narrated and seat.hand.chosen):
            return
        around, wanted = group_of(hand, stage.focused), self.host.place_wanted()
        is_there = around and around.is_one_stop
        if not (wanted or is_there or isinstance(seat.hand.chosen, Chip)):
            wanted = next((p.place.zone.bounds for p in seat.view.own_pieces if p.place), None)
        if place := next((c for c in leaves(hand) if c.rect == wanted and c.is_stop), None):
            stage.focus_on(place.name)
        elif not is_there:
            for names in rounds(each for each in hand if each.is_one_stop)[:1]:
                stage.focus_on(names[0])

    def _catch_up(self) -> None:
        """So that the host hears of an input before the next one comes."""
        if self.stage.top is self:
            self.update(0)

    def _buttons(self) -> list[Control]:
        return self.host.controls(self._usual_buttons())

    def _usual_buttons(self) -> list[Control]:
        table, seat = self.table, self.host.seat
        view, dealing = seat.view, table.dealing
        own = self._memo("actions", (dealing, view.table), lambda: actions_of(dealing, seat.player))
        actions = {**own, **table.setup.actions, "explain": self._explain}
        offered = {name: action for name, action in actions.items() if name in table.offered}
        rests_on = view.layout, view.words, view.table.phase, offered
        on_map = self._memo("buttons", rests_on, lambda: map_buttons(view, offered))
        return [*on_map, *other_buttons(table, seat)]

    def _for_the_hand(self) -> list[Control]:
        table, seat = self.host.table, self.host.seat
        view, chosen, focused = seat.view, seat.hand.chosen, self.stage.focused
        rests_on = view.words, view.pieces, view.chips, table.setup.features, chosen, focused
        return self._memo(
            "hand",
            (*rests_on, view.table.unseen, view.layout, view.calling.slots(view.layout.board)),
            lambda: hand_controls(table, seat, lambda point: tap(self, point)),
        )

    def _explain(self) -> None:
        self.stage.open(Explain(self.table, [*self._buttons(), *self._for_the_hand()]))
