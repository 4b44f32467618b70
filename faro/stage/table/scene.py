"""The table scene, which joins a game to the player's hand and to the painters."""

from functools import partial

from faro.content.cloth import Point, Rect
from faro.content.rail_chips import rail_chips
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.stage.buttons import Action, Button, button_at
from faro.stage.inputs import Touch
from faro.stage.motion import toward
from faro.stage.painters import cloth, company, keeper
from faro.stage.picture import Backdrop, Item
from faro.stage.remembered import Remembered
from faro.stage.scene import Scene
from faro.stage.scenes.punter_card import PunterCard
from faro.stage.table.aftermath import mark_the_turn
from faro.stage.table.asides import Asides
from faro.stage.table.beats import DRAWING
from faro.stage.table.betting import Betting
from faro.stage.table.calling import Calling, toggle_rect
from faro.stage.table.chips import closed_up
from faro.stage.table.composition import Composition
from faro.stage.table.controls import KEYS, control_buttons, table_actions
from faro.stage.table.dealing import Dealing
from faro.stage.table.drops import Drop
from faro.stage.table.hand import Hand
from faro.stage.table.held import RAIL_REACH, from_rail, on_cloth, on_rail
from faro.stage.table.host import Host
from faro.stage.table.layout import Layout
from faro.stage.table.odds_line import odds_line
from faro.stage.table.pieces import arrange
from faro.stage.table.slip import Slip
from faro.stage.table.view import View

_SPEEDS = {"slow": 0.65, "normal": 1, "fast": 1.9}
_LONGEST_FRAME = 0.25  # after a stall, the turn goes on from where it was
_TAB_SECONDS = 0.25
_SUSPENSE = 0.5  # the cards of a called turn come so much more slowly


class TableScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host.stage)
        self.host = host
        self.hand = Hand()
        self.betting = Betting(self)
        self.tab_out = 0.0
        self._tab_wanted = False
        self._remembered = Remembered()
        self._composition = Composition(self)
        host.scene = self
        self.take_up_game()

    def take_up_game(self) -> None:
        """Starts from whatever the game has to tell, as on arriving, or after a replay's seek."""
        self.dealing = Dealing(self.host.game, self.stage.sound)
        self.asides = Asides(self.host.game.opening.seed)
        self.calling = Calling()
        self.shows_result = False
        self._told = self.dealing.shown.act
        self._follow_calling()

    @property
    def layout(self) -> Layout:
        cloth, kinds = self.host.cloth(), self.host.place_kinds()
        chips = self._chips
        return self._remembered(
            "layout", (id(cloth), kinds, chips), lambda: Layout(closed_up(cloth, chips), kinds)
        )

    @property
    def _chips(self) -> dict[str, Cents]:
        cloth, rules = self.host.cloth(), self.host.game.opening.rules
        return self._remembered("chips", (id(cloth),), lambda: rail_chips(rules, cloth.controls))

    @property
    def view(self) -> View:
        layout, shown, stacks = self.layout, self.dealing.shown, self.dealing.playback.stacks
        slots = self.calling.slots(layout.board)
        pieces = self._remembered(
            "pieces", (layout, stacks, slots), lambda: arrange(layout, stacks, shown.player, slots)
        )
        profiles = self.stage.props.punters
        return View(self.words, layout, shown, pieces, self.calling, self._chips, profiles)

    def is_offered(self, name: str) -> bool:
        return name in self.layout.cloth.controls and self.host.offers(name)

    @property
    def offered(self) -> set[str]:
        return set(filter(self.host.offers, (*self.layout.cloth.controls, "stacks")))

    def slip_for(self, drop: Drop) -> Slip:
        tells_odds = drop.stack and self.stage.settings.odds_line and self.host.offers("odds")
        aside = (
            odds_line(self.words, self.view.table, drop.stack) if drop.stack and tells_odds else ""
        )
        return Slip(drop.says, aside, drop.refused)

    def backdrop(self) -> Backdrop:
        return self._remembered("backdrop", (self.layout,), lambda: cloth.backdrop(self.layout))

    def picture(self) -> list[Item]:
        return self._composition.picture()

    def buttons(self) -> list[Button]:
        view = self.view
        own = self._remembered(
            "actions", (self.dealing, view.table), lambda: table_actions(self.dealing)
        )
        actions: dict[str, Action | None] = {**own, **self.host.actions()}
        offered = {name: action for name, action in actions.items() if self.host.offers(name)}
        setting = view.layout, view.words, view.table.phase
        controls = self._remembered(
            "controls", (setting, offered), lambda: control_buttons(view, offered)
        )
        return [*controls, *self._other_buttons(view), *self.host.buttons()]

    def targets(self) -> dict[str, Rect]:
        view, offered = self.view, self.offered
        targets = super().targets() | self.host.targets()
        for name, zone in view.layout.cloth.controls.items():
            if name in offered and from_rail(view, name):
                targets[name] = zone.bounds.grown(RAIL_REACH)
        if "stacks" not in offered and not self.hand.chosen and not offered & set(view.chips):
            return targets
        if self.calling.is_open:
            slots = self.calling.slots(view.layout.board)
            return targets | {f"call {order}": slot for order, slot in slots.items()}
        for place in view.layout.places:
            if (
                self.hand.chosen
                or place.kind in ("card", "panel")
                or self.stage.focused == place.name
            ):
                targets[place.name] = place.zone.bounds
        centres = {rect.centre for rect in targets.values()}
        for piece in view.own_pieces:
            if piece.centre not in centres:
                name = f"stack {piece.stack.spot} {piece.marker_on or ''}".strip()
                targets[name] = Rect.around(piece.centre, piece.size, piece.size)
        return targets

    def invites(self, point: Point) -> bool:
        if self.hand.carried or self.hand.chosen:
            return True
        view, offered = self.view, self.offered
        within_reach = on_rail(view, point, offered) or (
            "stacks" in offered and on_cloth(view, point)
        )
        return bool(within_reach) or super().invites(point)

    def touch(self, touch: Touch) -> None:
        if self.host.takes(touch):
            return
        interrupts = touch.act in ("press", "other") and not self.dealing.is_at_rest
        if interrupts and not self.host.keeps_pressable(touch.point):
            self._skip()
            return
        buttons = []
        if touch.act != "move":
            buttons = self.buttons()
            self.dealing.playback.land_own()
        if touch.act == "press":
            self.asides.say(None)
        under = button_at(buttons, touch.point) if touch.act == "press" else None
        if under and under.look != "bare":
            self.hand.chosen = None
        if pressed := self.presses.handle(touch, buttons):
            self._press(pressed)
        elif touch.act == "other":
            if self.is_offered("copper"):
                self.betting.copper_at(touch.point)
        elif not under and (intent := self.hand.touch(touch, self.view, self.offered)):
            self.shows_result = False
            self.betting.act(intent)

    def key(self, name: str) -> bool:
        control = KEYS.get(name)
        button = next((b for b in self.buttons() if b.name == control and b.enabled), None)
        acts_anyway = button and self.host.keeps_pressable(button.rect.centre)
        if (control or name == "enter") and not (self.dealing.is_at_rest or acts_anyway):
            self._skip()
            return True
        if button:
            self._press(button)
        elif control and self.is_offered(control):
            self.hand.chosen = from_rail(self.view, control)
        return control is not None

    def back(self) -> None:
        if self.hand.chosen or self.hand.grips:
            self.hand.empty()
        else:
            self.host.back()

    def let_go(self) -> None:
        """Time stops under a sheet, so all that is passing ends now, or it would hang there."""
        super().let_go()
        self.hand.empty()
        # What follows a turn waits for the table's return, so that no first explanation is lost.
        self.dealing.skip()
        self.shows_result |= self.dealing.shown.act is not self._told
        self._follow_calling()
        self.calling.forward = 1
        self.tab_out = self._tab_wanted
        self.betting.sliding.clear()
        self.asides.clear()

    def update(self, seconds: float) -> bool:
        settings, playback = self.stage.settings, self.dealing.playback
        playback.moves = not settings.reduced_motion
        step = min(seconds, _LONGEST_FRAME)
        tab_was = self.tab_out
        self.tab_out = toward(
            tab_was, self._tab_wanted, step / _TAB_SECONDS if playback.moves else 1
        )
        pace = _SPEEDS[settings.speed] * self.host.pace()
        if playback.beat and playback.beat.motion in DRAWING and self.calling.is_open:
            pace *= _SUSPENSE
        changes = [
            self.dealing.update(step * pace),
            self._follow_story(),
            self._follow_calling(),
            self.calling.update(step),
            self.betting.update(step),
            self.asides.update(seconds),
            self.host.update(seconds),
        ]
        return any(changes) or self.tab_out != tab_was

    def _press(self, button: Button) -> None:
        self.stage.sound("press")
        button.action()
        if not self.dealing.is_at_rest:
            self.hand.empty()

    def _skip(self) -> None:
        self.dealing.skip()
        self._follow_story()
        self._follow_calling()

    def _follow_story(self) -> bool:
        shown, beat = self.dealing.shown, self.dealing.playback.beat
        if beat and beat.motion in (*DRAWING, "gather", "riffle"):
            self.asides.say(None)
        if shown.act is self._told:
            return False
        self.shows_result = True
        if not self.dealing.is_at_rest:
            return False
        self._told = shown.act
        mark_the_turn(self)
        return True

    def _follow_calling(self) -> bool:
        calling, table, beat = self.calling, self.dealing.shown.table, self.dealing.playback.beat
        was = calling.is_open
        if beat or not table.takes_calls:
            calling.first = None  # half a call is none
        if table.takes_calls and not beat and not calling.cards and self.host.offers("call"):
            calling.begin(table)
            self.stage.sound("bell")
        elif calling.cards and (table.phase == "opening" or (beat and beat.motion == "gather")):
            calling.end()
        elif calling.cards and beat and table.takes_calls:
            # The turn is watched where the player's money is: on a call, or else on the layout.
            own = [isinstance(s.spot, Order) for s in table.stacks_of(self.dealing.player)]
            calling.is_open = any(own) or (calling.is_open and not own)
        return calling.is_open != was

    def _other_buttons(self, view: View) -> list[Button]:
        words, board, calling = view.words, view.layout.board, self.calling
        buttons = []
        if calling.cards and view.table.takes_calls:
            label, action = (
                ("to_layout", calling.shut) if calling.is_open else ("open", calling.open)
            )
            rect = toggle_rect(board, calling.is_open)
            if self.host.offers("call-toggle"):
                buttons.append(
                    Button("calling", rect, words(f"call.{label}"), action, "brass", size=24)
                )
            if calling.is_open and self.betting.call_stake and self.host.offers("stacks"):
                buttons += [
                    Button(
                        f"card {card}", rect, "", partial(self.betting.pick_for_call, card), "bare"
                    )
                    for card, rect in calling.card_rects(board).items()
                ]
        if (frame := view.layout.fixture("case-keeper")) and self.host.offers("tab"):
            handle = Button(
                "tab", keeper.tab_handle(frame), words("tab.pull"), self._pull_tab, size=25
            )
            buttons.append(handle._replace(rect=frame, look="bare") if self.tab_out else handle)
        for seat, punter in enumerate(view.shown.seats if self.host.offers("company") else ()):
            if punter and punter in view.profiles and (place := view.seat_rect(seat)):
                show = partial(self._introduce, punter)
                buttons.append(
                    Button(f"seat {seat + 1}", company.portrait_rect(place), "", show, "bare")
                )
        return buttons

    def _pull_tab(self) -> None:
        self._tab_wanted = not self._tab_wanted
        self.stage.sound("paper")

    def _introduce(self, punter: str) -> None:
        self.stage.open(PunterCard(self.stage, self.view.profiles[punter], self.dealing.shown))
