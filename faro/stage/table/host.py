"""What a way of playing brings to the table, so that the table itself needs no modes."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from faro.content.cloth import Cloth, PlaceKind, Point, Rect
from faro.game.port import Game
from faro.rules.commands import PunterCommand
from faro.stage.buttons import Action, Button
from faro.stage.inputs import Touch
from faro.stage.picture import Item
from faro.stage.stage import Stage
from faro.stage.table.layout import EVERY_KIND, PLAIN_KINDS
from faro.stage.table.speech import Speech

if TYPE_CHECKING:
    from faro.stage.table.scene import TableScene


class Dealer(NamedTuple):
    name: str
    portrait: str
    shows_hand: bool = True


class Host:
    """As it stands, this is a table at which the player may do anything."""

    scene: "TableScene"

    def __init__(self, stage: Stage, game: Game) -> None:
        self.stage = stage
        self.game = game

    def cloth(self) -> Cloth:
        return self.stage.props.cloth()

    def dealer(self) -> Dealer:
        return Dealer(self.stage.words("dealer.name"), "art/portraits/dealer.png")

    def place_kinds(self) -> Collection[PlaceKind]:
        return PLAIN_KINDS if self.stage.settings.plain_layout else EVERY_KIND

    def offers(self, name: str) -> bool:
        """Whether something is there for the player just now.

        It is a control of the map, or one of: `stacks` (handling one's own), `call` (the last
        three cards coming forward), `call-toggle` (putting them back), `tab`, `company` (asking
        after a punter), `notes` (the dealer's first explanations), `cheer` (making much of a big
        win), `odds` and `purse`.
        """
        return True

    def actions(self) -> Mapping[str, Action | None]:
        """What controls do, beyond or instead of what the table makes them do. None dims one."""
        return {}

    def objection(self, commands: Sequence[PunterCommand]) -> str | None:
        """Why these commands are not wanted now, though the rules allow them."""
        return None

    def speech(self, dealers: Speech) -> Speech:
        return dealers

    def topics(self) -> dict[str, str]:
        """For "What is this?": by a control's or fixture's name, what it is here instead."""
        return {}

    def pace(self) -> float:
        """How much faster than the player's own setting the turns are told."""
        return 1

    def keeps_pressable(self, point: Point) -> bool:
        """Whether a press here acts even while a turn is being told, instead of skipping it."""
        return False

    def takes(self, touch: Touch) -> bool:
        """Whether the host keeps this touch for itself. It hears every one first."""
        return False

    def targets(self) -> dict[str, Rect]:
        """Where the keyboard must be able to press, besides the host's buttons."""
        return {}

    def tapped(self, point: Point) -> bool:
        """Whether the host took a tap of an empty hand for itself."""
        return False

    def buttons(self) -> list[Button]:
        return []

    def paint(self) -> list[Item]:
        """Lies over the cloth and its stacks, and under the slip and whatever is moving."""
        return []

    def paint_over(self) -> list[Item]:
        """Lies over everything."""
        return []

    def beads(self, true: tuple[float, ...]) -> tuple[float, ...]:
        """How many beads the case-keeper has slid, indexed by rank."""
        return true

    def riffles_evenly(self) -> bool:
        """An honest riffle drops its cards in ragged clumps."""
        return False

    def update(self, seconds: float) -> bool:
        """Called on every frame. Says whether the picture has changed."""
        return False

    def back(self) -> None:
        """Escape was pressed with nothing in the hand."""
