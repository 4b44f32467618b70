"""A button for each trick whose sign has been noted, which lays its bets in one press."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.game.record import Sitting
from faro.game.signs import TRICK_OF
from faro.game.truth import Moment
from faro.game.turning import TURNABLE, laying, picks_against
from faro.gui.controls import Control
from faro.rules.money import dollars
from faro.table.state.held import Chip
from faro.table.state.seat import Seat
from faro.table.state.table_state import TableState

_PLACES = (0.085, 0.125), (0.085, 0.63), (0.085, 0.755)  # on the board, above and below the Seven


class QuickBets:
    """The stake is the chip last taken up, so its size is still the player's to judge."""

    def __init__(self, table: TableState, seat: Seat, sitting: Sitting) -> None:
        self._table, self._seat, self._sitting = table, seat, sitting
        self._chip = 0

    def follow_the_hand(self) -> None:
        seat = self._seat
        held = (seat.hand.chosen, *(held for held, _ in seat.hand.carried))
        if chips := [thing.amount for thing in held if isinstance(thing, Chip)]:
            self._chip = chips[-1]

    def controls(self, moments: Sequence[Moment]) -> list[Control]:
        view, dealing, plunger = self._seat.view, self._table.dealing, self._sitting.plunger
        noted = {TRICK_OF[sign.name] for moment in moments for sign in moment.caught}
        stake, controls = self._chip or view.usual_chip, []
        for trick, place in zip(TURNABLE, _PLACES, strict=True):
            if trick in noted and view.table.phase == "dealing" and not view.calling.is_open:
                picks = picks_against(trick, view.table, plunger)
                commands = laying(view.table, view.player, picks, stake)
                lay = partial(dealing.submit, commands) if picks and commands else None
                label = view.words(f"read.game.{trick}.lay", plunger=view.name_of(plunger))
                rect = Rect.around(
                    view.layout.board.at(*place), 164, 68 if trick != "brace" else 88
                )
                controls.append(
                    Control(
                        "lay " + trick,
                        rect,
                        label,
                        lay,
                        "brass",
                        size=21,
                        note=view.words("read.each", amount=dollars(stake)),
                    )
                )
        return controls
