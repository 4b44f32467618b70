"""What both jobs share at the table: the rail, and the marks, which are saved as they come."""

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.game.port import Game
from faro.game.story.progress import Shift
from faro.game.story.work import TURNS
from faro.gui import styles
from faro.gui.picture import Item, text
from faro.modes.houses.at_house import AtHouse
from faro.modes.story.journey import Journey
from faro.screens.dialogs import Menu
from faro.table.paint.rail import titled_figure
from faro.table.state.setup import NOTHING, Setup


class OnShift(AtHouse):
    def __init__(self, journey: Journey, shift: Shift, game: Game) -> None:
        super().__init__(journey.stage, game)
        self.journey, self.shift = journey, shift

    @property
    def is_done(self) -> bool:
        return len(self.shift.marks) >= TURNS[self.shift.job]

    @property
    def room(self) -> Rect:
        """On the rail, where the chips would be."""
        rail = self.table.layout.rail
        return Rect(rail.x + 290, rail.y + 20, rail.w - 520, rail.h - 38)

    def setup(self) -> Setup:
        """The bank behind a shift is made deep enough to last it, but the rack shows the usual."""
        opening = self.game.opening
        usual = self.journey.house.table_of(opening.dealer).bank
        held = max(usual + self.table.shown.table.bank - opening.bank, opening.rules.limit)
        return (
            super()
            .setup()
            ._replace(features=NOTHING, actions={"menu": self.back}, bank=(held, usual))
        )

    def paint(self) -> list[Item]:
        words, shift = self.words, self.shift
        marks = words("brace.of", right=sum(shift.marks), rounds=TURNS[shift.job])
        return [
            titled_figure(
                self.table.layout.cloth.fixtures["purse"].bounds,
                words(f"work.{shift.job}.name"),
                marks,
                48,
            )
        ]

    def instruction(self, words: str, rect: Rect) -> Item:
        return text(rect, words, styles.SLIP.sized(36))

    def mark(self, right: bool) -> None:
        self.shift = replace(self.shift, marks=(*self.shift.marks, right))
        self.journey.keep(replace(self.journey.progress, shift=self.shift))

    def back(self) -> None:
        self.stage.open(Menu(self.stage, ("save_and_leave", self.journey.nights.leave)))
