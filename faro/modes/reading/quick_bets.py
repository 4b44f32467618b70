"""A button for each trick whose sign has been noted, which lays its bets and keeps them laid."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.game.record import BoxName, Sitting
from faro.game.signs import TRICK_OF
from faro.game.truth import Moment, When, when_of
from faro.game.turning import TURNABLE, laying, picks_against
from faro.gui.controls import Control
from faro.gui.picture import Item, Shape
from faro.rules.money import dollars
from faro.rules.stacks import Stack
from faro.table.state.held import Chip
from faro.table.state.messages import Slip
from faro.table.state.seat import Seat
from faro.table.state.table_state import TableState

_PLACES = (0.085, 0.125), (0.085, 0.63), (0.085, 0.755)  # on the board, above and below the Seven


class QuickBets:
    """The stake is the chip last taken up, so its size is still the player's to judge."""

    def __init__(self, table: TableState, seat: Seat, sitting: Sitting) -> None:
        self._table, self._seat, self._sitting = table, seat, sitting
        self.standing: BoxName | None = None  # the trick whose bets are laid again after each turn
        self._chip = 0
        self._laid: tuple[When, Sequence[Stack]] = (0, 0), ()

    def update(self) -> bool:
        """Follows the hand and the turns. Says whether it has changed the picture."""
        hand, table, was = self._seat.hand, self._table.shown.table, self.standing
        held = (hand.chosen, *(held for held, _ in hand.carried))
        if chips := [thing.amount for thing in held if isinstance(thing, Chip)]:
            self._chip = chips[-1]
        if not was or self._table.dealing.is_busy:
            return False
        when, stacks = self._laid
        if table.phase != "dealing" or table.deal != when[0]:
            self.standing = None  # a stripped pack's side may change with the deal
        elif when_of(table) != when:
            self._lay(None if was == "needle" else was)  # the pin foretells only one turn
        elif table.stacks_of(self._seat.player) != stacks:
            self.standing = None  # the player has taken over
        elif isinstance(hand.chosen, Chip):
            hand.chosen = None
            self._choose(was)
        else:
            return False
        return True

    def controls(self, moments: Sequence[Moment]) -> list[Control]:
        view, plunger = self._seat.view, self._sitting.plunger
        noted = {TRICK_OF[sign.name] for moment in moments for sign in moment.caught}
        if view.table.phase != "dealing" or view.calling.is_open:
            return []
        controls = []
        for trick in TURNABLE:
            if trick in noted:
                stands = trick == self.standing
                picks = picks_against(trick, view.table, plunger)
                against = "_against" * any(
                    trick == "stripped" and coppered for _, coppered in picks
                )
                controls.append(
                    Control(
                        "lay " + trick,
                        self._rect(trick),
                        view.words(
                            f"read.game.{trick}.lay{against}", plunger=view.name_of(plunger)
                        ),
                        partial(self._choose, None if stands else trick)
                        if stands or picks
                        else None,
                        "brass",
                        "switch",
                        stands,
                        size=21,
                        note=view.words(
                            "read.kept_up" if stands else "read.each", amount=dollars(self._stake)
                        ),
                    )
                )
        return controls

    def glow(self) -> list[Item]:
        if not self.standing or self._seat.view.calling.is_open:
            return []
        return [Shape("glow", self._rect(self.standing).grown(9), "highlight")]

    def _rect(self, trick: BoxName) -> Rect:
        centre = self._table.layout.board.at(*_PLACES[TURNABLE.index(trick)])
        return Rect.around(centre, 164, 88 if trick == "brace" else 68)

    @property
    def _stake(self) -> int:
        return self._chip or self._seat.view.usual_chip

    def _choose(self, trick: BoxName | None) -> None:
        """The bets are laid as asked, but one that would defeat the trick is warned of."""
        self._lay(trick)
        view, plunger = self._seat.view, self._sitting.plunger
        theirs = [stack.playing for stack in view.table.stacks_of(plunger)]
        if trick == "brace" and theirs and self._stake > min(theirs):
            says = view.words("read.outbids.says", plunger=view.name_of(plunger))
            self._table.messages.say(Slip(says, view.words("read.outbids.aside"), True), 8)

    def _lay(self, trick: BoxName | None) -> None:
        """With None, it takes the bets down."""
        game, player = self._table.game, self._seat.player
        picks = picks_against(trick, game.table, self._sitting.plunger) if trick else []
        if commands := laying(game.table, player, picks, self._stake):
            self._table.dealing.submit(commands)
        self.standing = trick
        self._laid = when_of(game.table), game.table.stacks_of(player)
