"""The order in which the table's painters work, from the cloth up to the chip in the hand."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from faro.gui.buttons import paint_buttons
from faro.gui.controls import Control, Presses
from faro.gui.memo import Memo
from faro.gui.motion import between, eased
from faro.gui.picture import Item, Text
from faro.table.paint import bank, calls, cards, cloth, company, keeper, rail, stacks
from faro.table.paint.arm import style_in
from faro.table.paint.climaxes.staging import staged
from faro.table.paint.dealers_hand import dealers_hands
from faro.table.paint.results import results
from faro.table.paint.shared_calls import shared_call_board
from faro.table.paint.slip import paint_slip
from faro.table.state.beats import DRAWING
from faro.table.state.drops import Drop
from faro.table.state.hand import Hand
from faro.table.state.held import control_of, on_rail
from faro.table.state.rails import turned
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature
from faro.table.state.speech import Speech, dealers_speech
from faro.table.state.table_state import TableState
from faro.table.state.view import View

_ABOVE_FINGER = 72


class Hosted(NamedTuple):
    """What the table's host adds to the picture."""

    speech: Callable[[Speech], Speech]
    under: list[Item]
    over: list[Item]
    own: Collection[str]  # the names of its buttons, which lie on what it paints


class Composition:
    def __init__(self, table: TableState, seats: Sequence[Seat]) -> None:
        self._table, self._seats = table, seats
        self._memo = Memo()

    def picture(self, hosted: Hosted, buttons: list[Control], presses: Presses) -> list[Item]:
        table, view = self._table, self._table.view
        seat = next((seat for seat in self._seats if seat.hand.aim), self._seats[0])
        drop = seat.aimed
        slip = paint_slip(view.layout, seat.slip_for(drop) if drop.says else table.messages.slip)
        toggle = paint_buttons((b for b in buttons if b.name == "calling"), presses)
        items = [
            *self._furniture(view, seat.hand, hosted),
            *self._pile_labels(view),
            *paint_buttons(
                (b for b in buttons if b.name != "calling" and b.name not in hosted.own), presses
            ),
            *self._layout(view, seat, drop, toggle),
            *keeper.paper_tab(view, table.tab_out),
            *(company.talk(view, *table.messages.talk) if table.messages.talk else ()),
            *hosted.under,
            *paint_buttons((b for b in buttons if b.name in hosted.own), presses),
            *self._cards(view),
            *slip,
            *self._in_motion(view),
            *hosted.over,
        ]
        if not table.climax:
            return items
        return staged(items, view, table.climax, table.dealing.playback, self._hands)

    @property
    def _hands(self) -> str:
        return style_in(self._table.stage.library, self._table.manner.hands)

    def _furniture(self, view: View, hand: Hand, hosted: Hosted) -> list[Item]:
        state, playback = self._table, self._table.dealing.playback
        table, setup, chosen = view.table, state.setup, control_of(hand.chosen)
        setting, offered = (view.layout, view.words), state.offered
        hovering = hand.hovering if not hand.grips else None
        hovered = control_of(on_rail(view, hovering, offered)) if hovering else None
        beads = setup.beads or playback.beads
        beat = playback.beat
        if beat and not playback.moves:  # no card is seen on its way, so none is named
            beat = beat._replace(about=None)
        running, prompts = state.dealing.running or playback.is_hurried, state.has(Feature.PROMPTS)
        speech = dealers_speech(view.words, view.shown, beat, running, prompts)
        if state.remarks.line and (state.dealing.is_at_rest or state.climax):
            speech = speech.with_remark(view.words.pick(state.remarks.line))
        speech = hosted.speech(speech)
        return [
            *self._memo(
                "keeper",
                (setting, table.seen, beads),
                lambda: [*keeper.case_keeper(view, beads), *keeper.key_to_letters(view)],
            ),
            *self._memo(
                "table",
                (setting, table, offered, chosen, hovered, setup.dealer, setup.bank),
                lambda: [
                    *cloth.lettering_and_dead_cards(view),
                    *bank.dealer(view, setup.dealer),
                    *bank.check_rack(view, *setup.bank or (table.bank, state.game.opening.bank)),
                    *bank.limit_card(view),
                    *company.seats(view, state.stage.library),
                    *keeper.cameo(view, state.stage.library),
                    *rail.chips_and_tokens(view, offered, chosen, hovered),
                ],
            ),
            *self._memo(
                "purse",
                (setting, table, offered, playback.counted),
                lambda: rail.purse(view, playback.counted) if state.has(Feature.PURSE) else [],
            ),
            *self._memo("speech", (setting, speech), lambda: bank.speech_card(view, speech)),
        ]

    def _layout(self, view: View, seat: Seat, drop: Drop, toggle: list[Item]) -> list[Item]:
        state, playback = self._table, self._table.dealing.playback
        beat = playback.beat
        told = state.shows_result and not (beat and beat.motion in DRAWING)
        items: list[Item] = []
        aims = [drop] if len(self._seats) == 1 else [each.aimed for each in self._seats]
        dropped = [aim.stack for aim in aims if aim.stack]
        if view.calling.is_open and view.rails:
            items += shared_call_board(view, playback.moves)
        elif view.calling.is_open:
            items += calls.call_board(view, seat.call_stake, playback.moves)
        elif dropped:
            items += (item for stack in dropped for item in cloth.covered_cards(view, stack))
        elif told:
            items += cloth.cards_of_the_turn(view)
        items += toggle
        in_hand = [held for held, _ in seat.hand.carried] + [slide.held for slide in seat.sliding]
        items += self._memo(
            "stacks",
            (view.words, view.pieces, in_hand, view.calling.is_open, tuple(view.shown.seats)),
            lambda: stacks.lying(view, in_hand),
        )
        for stack in dropped:
            items += stacks.resting_place(view, stack)
        if told:
            story = view.words, view.pieces, view.shown.act, beat, view.calling.is_open
            items += self._memo("results", story, lambda: results(view, beat))
        return items

    def _pile_labels(self, view: View) -> list[Text]:
        table, playback = view.table, self._table.dealing.playback
        beat = playback.beat if playback.moves else None
        changing = beat is not None and beat.motion in ("clear", "draw", "hock", "gather")
        return self._memo(
            "labels",
            (view.layout, view.words, table, changing),
            lambda: cards.pile_labels(view, changing),
        )

    def _cards(self, view: View) -> list[Item]:
        playback = self._table.dealing.playback
        beat = playback.beat if playback.moves else None
        return cards.box_and_piles(view, beat, playback.progress)

    def _in_motion(self, view: View) -> list[Item]:
        state, playback = self._table, self._table.dealing.playback
        beat = playback.beat if playback.moves else None
        dealer = state.setup.dealer
        by_hand = beat if not dealer or dealer.shows_hand else None
        style = self._hands if by_hand else ""
        items = [
            *stacks.settling(view, beat, playback.progress),
            *dealers_hands(view, by_hand, playback.progress, style, playback.is_hurried),
        ]
        for reach in playback.reaches:
            items += stacks.reaching(view, reach)
        for seat in self._seats:
            for slide in seat.sliding:
                point = between(slide.start, slide.end, eased(slide.progress))
                items += stacks.in_the_hand(seat.view, slide.held, point)
            for held, grip in seat.hand.carried:
                point = grip.point[0], grip.point[1] - _ABOVE_FINGER * grip.is_finger
                if own := view.rails.get(seat.player):
                    point = turned(point, grip.point, own.angle)
                items += stacks.in_the_hand(seat.view, held, point)
        return items
