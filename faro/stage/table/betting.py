"""Carrying out what the player's hand means: drops, taps and the choices of a stack's menu."""

from typing import TYPE_CHECKING, NamedTuple

from faro.content.cloth import Point
from faro.rules.cards import Card
from faro.rules.commands import Bet, Call
from faro.rules.limits import most_allowed
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.stage.table.drops import Drop, drop_at, judged, set_token
from faro.stage.table.fan import Fan
from faro.stage.table.hand import Intent, LetGo, PickedUp
from faro.stage.table.held import Chip, Held, Lifted, Marker, Token, control_of, own_piece_at
from faro.stage.table.pieces import piece_at
from faro.stage.table.slip import Slip
from faro.stage.table.stack_menu import Choice, StackMenu, choices_for

if TYPE_CHECKING:
    from faro.stage.table.scene import TableScene

_SLIDE_SECONDS = 0.2


class SlidingHome(NamedTuple):
    held: Held
    start: Point
    end: Point
    progress: float = 0


class Betting:
    def __init__(self, scene: "TableScene") -> None:
        self.sliding: list[SlidingHome] = []
        self._scene = scene
        self._last_chip: Cents | None = None

    @property
    def call_stake(self) -> Cents:
        """What two taps put on a call: the chip last used, so far as purse and limit allow."""
        view, chosen = self._scene.view, self._scene.hand.chosen
        if view.player not in view.table.purses:
            return 0
        wanted = chosen.amount if isinstance(chosen, Chip) else self._last_chip or view.usual_chip
        most = most_allowed(view.table, view.player, Order("", ""))
        return max(min(wanted, most, view.table.purses[view.player]), view.table.rules.minimum)

    def preview(self, held: Held, point: Point) -> Drop:
        return self._allowed(drop_at(self._scene.view, held, point))

    def act(self, intent: Intent) -> None:
        if isinstance(intent, PickedUp):
            self._scene.stage.sound("lift")
        elif isinstance(intent, LetGo):
            self.let_go(intent.held, intent.point, intent.dragged)
        else:
            self._tap(intent.point)

    def let_go(self, held: Held, point: Point, dragged: bool = False) -> None:
        drop = self.preview(held, point)
        home = self._home_of(held)
        if dragged and not drop.commands and home and self._scene.dealing.playback.moves:
            self.sliding.append(SlidingHome(held, point, home))
        rail = None if isinstance(held, Lifted) else home
        self._carry_out(drop, point if dragged else None if drop.stack is None else rail)

    def pick_for_call(self, card: Card) -> None:
        scene = self._scene
        if order := scene.calling.pick(card):
            call = Call(scene.view.player, order, self.call_stake)
            scene.hand.chosen = None
            self._carry_out(self._allowed(judged(scene.view, call)))

    def copper_at(self, point: Point) -> None:
        view = self._scene.view
        if (piece := own_piece_at(view, point)) and piece.place:
            flipped = set_token(piece, view, "coppered", "coppered" not in piece.tokens)
            self._carry_out(self._allowed(judged(view, flipped)))

    def update(self, seconds: float) -> bool:
        moving = bool(self.sliding)
        slid = (s._replace(progress=s.progress + seconds / _SLIDE_SECONDS) for s in self.sliding)
        self.sliding = [slide for slide in slid if slide.progress < 1]
        return moving

    def _allowed(self, drop: Drop) -> Drop:
        objection = self._scene.host.objection(drop.commands) if drop.commands else None
        return Drop(says=objection, refused=True) if objection else drop

    def _carry_out(self, drop: Drop, origin: Point | None = None) -> None:
        scene = self._scene
        scene.hand.chosen = drop.next_in_hand or scene.hand.chosen
        if drop.commands:
            if isinstance(bet := drop.commands[0], Bet | Call):
                self._last_chip = bet.amount
            scene.dealing.submit(drop.commands, origin)
        elif drop.refused:
            scene.stage.sound("refuse")
        scene.asides.say(scene.slip_for(drop))

    def _tap(self, point: Point) -> None:
        scene, view = self._scene, self._scene.view
        if scene.host.tapped(point):
            return
        touched = piece_at(view.own_pieces, point) or piece_at(view.pieces_in_sight, point)
        own = own_piece_at(view, point)
        if touched and touched.stack.punter != view.player and scene.host.offers("company"):
            scene.stage.open(Fan(scene.stage, view, touched))
        elif own and scene.host.offers("stacks"):
            choices = choices_for(view, own, scene.is_offered)
            scene.stage.open(StackMenu(scene.stage, view, own, choices, self._choose))
        elif order := view.calling.slot_at(view.layout.board, point):
            if self.call_stake and scene.host.offers("stacks"):
                self._carry_out(
                    self._allowed(judged(view, Call(view.player, order, self.call_stake)))
                )
        elif view.chips and not view.calling.is_open and view.layout.place_at(point):
            if scene.stage.a_tap_bets and scene.host.offers("stacks"):
                self.let_go(Chip(view.usual_control, view.usual_chip), point)
            else:
                scene.asides.say(Slip(view.words("slip.chip_first")))

    def _choose(self, choice: Choice) -> None:
        scene = self._scene
        if isinstance(choice.does, Chip | Token | Marker | Lifted):
            asks = "marker_next" if isinstance(choice.does, Marker) else "move_next"
            self._carry_out(Drop(says=scene.words(f"slip.{asks}"), next_in_hand=choice.does))
        else:
            self._carry_out(self._allowed(judged(scene.view, choice.does)))

    def _home_of(self, held: Held) -> Point | None:
        view = self._scene.view
        if zone := view.layout.control(control_of(held) or ""):
            return zone.bounds.centre
        stack = view.own(held.wager) if isinstance(held, Lifted) else None
        return view.point_of(stack) if stack else None
