"""The last page of a story that has been won."""

from faro.game.story import road
from faro.gui import styles
from faro.gui.layout import Column, Node, Row
from faro.gui.picture import art
from faro.gui.widgets import Paragraph, picture
from faro.modes.story.journey import Journey
from faro.modes.story.parts import InRoom
from faro.rules.money import dollars
from faro.screens.parts import account


class TheEnd(InRoom):
    size, must_choose = (1300, 760), True

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey, ("new_circuit", self._again), ("title", journey.nights.leave))

    def heading(self) -> str:
        return self.words("title.story")

    def body(self) -> Node:
        words, progress = self.words, self.journey.progress
        figures = {
            "story.nights": progress.night,
            "ledger.left_with": dollars(progress.purse),
            "story.fewest": progress.fewest,
            "story.wins": progress.wins,
        }
        lines = account(
            [(words(label), str(figure)) for label, figure in figures.items() if figure]
        )
        told = Column(lines, Paragraph((words("story.again"), styles.ASIDE), align="left"), gap=24)
        return Row(
            picture(art("keepsakes/ring"), 380, 380, shadow=3).wide(400), told, gap=40, stacks=True
        )

    def _again(self) -> None:
        journey = self.journey
        journey.move(road.begin(journey.tale, journey.progress, journey.fresh_seed()))
