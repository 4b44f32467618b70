"""One visitor's seat at a shared table, whether or not anyone is in it."""

from math import inf

from faro.content.cloth import Point
from faro.rules.money import Cents
from faro.table.state.drops import Drop
from faro.table.state.hand import LetGo
from faro.table.state.held import Chip, Held
from faro.table.state.messages import Slip
from faro.table.state.rails import CHIP, Rail
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature
from faro.table.state.table_state import TableState


class Chair(Seat):
    def __init__(self, table: TableState, player: str, chip: Cents) -> None:
        super().__init__(table, player)
        self.chip = Chip(CHIP, chip)
        self.kept: Cents | None = None  # the purse with which its visitor got up
        self.quiet = inf  # seconds for which the table has waited since they last did anything
        self.seated_for = 0.0
        self.deals_asked = 0  # presses of Deal since they last took up a chip
        self.has_bet = self.has_keys = False
        self.early: list[LetGo] = []  # let go during a turn, to land when betting opens

    @property
    def rail(self) -> Rail:
        return self._table.rails[self.player]

    @property
    def is_taken(self) -> bool:
        return self.player in self._table.shown.table.purses

    @property
    def staked(self) -> Cents:
        return self._table.shown.table.staked(self.player)

    @property
    def may_bet(self) -> bool:
        return self._table.shown.table.purses.get(self.player, 0) >= self.chip.amount

    @property
    def is_broke(self) -> bool:
        """Not while a turn is being told, in which a stake may be on its way home."""
        spent = self.is_taken and not (self.may_bet or self.staked)
        return spent and not self._table.dealing.is_busy

    @property
    def is_playing(self) -> bool:
        return self.is_taken and not self.is_broke

    @property
    def holds_something(self) -> bool:
        return bool(self.hand.carried or self.hand.chosen or self.early)

    @property
    def offered(self) -> set[str]:
        if not self.is_playing:
            return set()
        return {CHIP, "copper"} if self._table.has(Feature.COPPER) else {CHIP}

    @property
    def call_stake(self) -> Cents:
        """A call is made with a chip, like any other bet, and not by picking cards."""
        return 0

    def slip_for(self, drop: Drop) -> Slip:
        words = self._table.stage.words
        said = words("seats.of", name=self.rail.name(words), said=drop.says)
        return Slip(drop.says and said, refused=drop.refused)

    def let_go(self, held: Held, point: Point, dragged: bool = False) -> None:
        self.deals_asked = 0
        if self._table.dealing.is_at_rest:
            super().let_go(held, point, dragged)
            self.has_bet |= bool(self.staked)
            messages = self._table.messages
            if messages.slip and not (messages.slip.refused or self.has_keys):
                messages.say(None)  # or a listener would be told of everyone's every chip
        elif self.view.layout.is_on_cloth(point):
            self.early.append(LetGo(held, point, dragged))

    def land_early(self) -> None:
        early, self.early = self.early, []
        for intent in early:
            self.let_go(*intent)

    def put_all_down(self) -> None:
        self.hand.empty()
        self.early.clear()
        self.deals_asked = 0
