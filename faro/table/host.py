"""What a way of playing brings to the table, so that the table itself needs no modes."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.game.port import Game
from faro.gui.controls import Control
from faro.gui.inputs import Touch
from faro.gui.picture import Item
from faro.gui.spoken import Said, read_off
from faro.gui.stage import Stage
from faro.table.state.calling import Calling
from faro.table.state.seat import Seat
from faro.table.state.setup import Setup
from faro.table.state.speech import Speech
from faro.table.state.table_state import TableState


class Host:
    """It reads the table's state and gives back data. As it stands, the player may do anything."""

    def __init__(self, stage: Stage, game: Game, calling: type[Calling] = Calling) -> None:
        self.stage, self.game = stage, game
        self.table = TableState(stage, game, calling)
        self.seat = Seat(self.table, game.opening.player)
        self.seats = [self.seat]

    @property
    def words(self) -> Words:
        return self.stage.words

    @property
    def is_played_out(self) -> bool:
        """Whether a closing page is about to come by itself."""
        return False

    def place_wanted(self) -> Rect | None:
        """Where what is in the hand should go, if the host is asking for one place."""
        return None

    def setup(self) -> Setup:
        return Setup()

    def controls(self, usual: list[Control]) -> list[Control]:
        return usual

    def speech(self, dealers: Speech) -> Speech:
        return dealers

    def paint(self) -> list[Item]:
        """Lies over the cloth and its stacks, and under the slip and whatever is moving."""
        return []

    def paint_over(self) -> list[Item]:
        """Lies over everything. It is not asked for while a page covers the table."""
        return []

    def spoken(self) -> list[Said]:
        """What it has to tell a listener while the table is at rest."""
        return read_off(self.paint())

    def noticed(self) -> list[str]:
        """What only the eye would have caught in the turn on show."""
        return []

    def seat_for(self, touch: Touch) -> Seat | None:
        """Whose touch this is. With None, the host keeps it for itself."""
        return self.seat

    def update(self, seconds: float) -> bool:
        """After each frame's time, and with none after each input. Whether the picture changed."""
        return False

    def back(self) -> None:
        """Escape was pressed with nothing in the hand."""
