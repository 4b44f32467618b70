"""One player's seat, which owns their hand and carries out what it means."""

from typing import NamedTuple

from faro.content.cloth import Point
from faro.gui.inputs import Touch
from faro.rules.cards import Card
from faro.rules.commands import Bet, Call, PunterCommand
from faro.rules.limits import most_allowed
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.table.state.drops import Drop, drop_at, judged, set_token
from faro.table.state.hand import Hand, LetGo, PickedUp, Tap
from faro.table.state.held import Chip, Held, Lifted, Marker, Token, control_of, own_piece_at
from faro.table.state.messages import Slip
from faro.table.state.odds_line import odds_line
from faro.table.state.pieces import Piece, piece_at
from faro.table.state.setup import Feature
from faro.table.state.table_state import TableState
from faro.table.state.view import View

_SLIDE_SECONDS = 0.2


class SlidingHome(NamedTuple):
    held: Held
    start: Point
    end: Point
    progress: float = 0


class Seat:
    def __init__(self, table: TableState, player: str) -> None:
        self.player = player
        self.hand = Hand()
        self.sliding: list[SlidingHome] = []
        self._table = table
        self._last_chip: Cents | None = None

    @property
    def view(self) -> View:
        return self._table.view_from(self.player)

    @property
    def offered(self) -> set[str]:
        return self._table.offered

    @property
    def call_stake(self) -> Cents:
        """What two taps put on a call: the chip last used, so far as purse and limit allow."""
        view, chosen = self.view, self.hand.chosen
        if self.player not in view.table.purses or not self._table.has(Feature.STACKS):
            return 0
        wanted = chosen.amount if isinstance(chosen, Chip) else self._last_chip or view.usual_chip
        most = most_allowed(view.table, self.player, Order("", ""))
        return max(min(wanted, most, view.table.purses[self.player]), view.table.rules.minimum)

    @property
    def aimed(self) -> Drop:
        """What letting go would do now."""
        return self._allowed(drop_at(self.view, *aim)) if (aim := self.hand.aim) else Drop()

    def slip_for(self, drop: Drop) -> Slip:
        table, view = self._table, self.view
        tells_odds = table.stage.settings.odds_line and table.has(Feature.ODDS)
        aside = odds_line(view.words, view.table, drop.stack) if drop.stack and tells_odds else ""
        return Slip(drop.says, aside, drop.refused)

    def touch(self, touch: Touch) -> Piece | None:
        """Gives the stack that was tapped, if that asks for its menu or its story."""
        table = self._table
        intent = self.hand.touch(touch, self.view, self.offered, table.has(Feature.STACKS))
        table.shows_result &= not intent
        if isinstance(intent, PickedUp):
            table.stage.sound("lift")
        elif isinstance(intent, LetGo):
            self.let_go(*intent)
        return self._tap(intent.point) if isinstance(intent, Tap) else None

    def pick_for_call(self, card: Card) -> None:
        if order := self._table.calling.pick(card):
            call = Call(self.player, order, self.call_stake)
            self.hand.chosen = None
            self._try(call)

    def copper_at(self, point: Point) -> None:
        if (piece := own_piece_at(self.view, point)) and piece.place:
            self._try(set_token(piece, self.view, "coppered", "coppered" not in piece.tokens))

    def choose(self, does: PunterCommand | Held) -> None:
        """From a stack's menu."""
        if isinstance(does, Chip | Token | Marker | Lifted):
            asks = "marker_next" if isinstance(does, Marker) else "move_next"
            self._carry_out(Drop(says=self.view.words(f"slip.{asks}"), next_in_hand=does))
        else:
            self._try(does)

    def update(self, seconds: float) -> bool:
        moving = bool(self.sliding)
        slid = (s._replace(progress=s.progress + seconds / _SLIDE_SECONDS) for s in self.sliding)
        self.sliding = [slide for slide in slid if slide.progress < 1]
        return moving

    def let_go(self, held: Held, point: Point, dragged: bool = False) -> None:
        drop, home = self._allowed(drop_at(self.view, held, point)), self._home_of(held)
        if dragged and not drop.commands and home and self._table.dealing.playback.moves:
            self.sliding.append(SlidingHome(held, point, home))
        rail = None if isinstance(held, Lifted) else home
        self._carry_out(drop, point if dragged else None if drop.stack is None else rail)

    @property
    def _chip_again(self) -> Chip | None:
        chips = (Chip(*chip) for chip in self.view.chips.items())
        return next((chip for chip in chips if chip.amount == self._last_chip), None)

    def _try(self, command: PunterCommand) -> None:
        self._carry_out(self._allowed(judged(self.view, command)))

    def _allowed(self, drop: Drop) -> Drop:
        objects = self._table.setup.objection
        objection = objects(drop.commands) if objects and drop.commands else None
        return Drop(says=objection, refused=True) if objection else drop

    def _carry_out(self, drop: Drop, origin: Point | None = None) -> None:
        self.hand.chosen = drop.next_in_hand or self.hand.chosen
        if drop.commands:
            if isinstance(bet := drop.commands[0], Bet | Call):
                self._last_chip = bet.amount
            self._table.dealing.submit(drop.commands, origin)
        elif drop.refused:
            self._table.stage.sound("refuse")
        self._table.messages.say(self.slip_for(drop))

    def _tap(self, point: Point) -> Piece | None:
        table, view = self._table, self.view
        on_own = piece_at(view.own_pieces, point)
        touched = on_own or piece_at(view.pieces_in_sight, point)
        place = None if view.calling.is_open else view.layout.place_at(point)
        bets = place and table.has(Feature.TAP_ADDS if on_own else Feature.TAP_BETS)
        if touched and not on_own and table.has(Feature.COMPANY):
            return touched
        if not bets and table.has(Feature.STACKS) and (own := own_piece_at(view, point)):
            return own
        if (order := view.calling.slot_at(view.layout.board, point)) and self.call_stake:
            self._try(Call(self.player, order, self.call_stake))
        elif place and view.chips:
            # On the desktop, a press that was meant to skip a turn would sometimes stake money.
            if table.stage.is_touch_screen and table.has(Feature.STACKS):
                self.let_go(Chip(view.usual_control, view.usual_chip), point)
            elif table.stage.is_narrated and table.stage.focused and (again := self._chip_again):
                self.let_go(again, point)
            else:
                table.messages.say(Slip(view.words("slip.chip_first")))
        return None

    def _home_of(self, held: Held) -> Point | None:
        view = self.view
        if zone := view.layout.control(control_of(held) or ""):
            return zone.bounds.centre
        stack = view.own(held.wager) if isinstance(held, Lifted) else None
        return view.point_of(stack) if stack else None
