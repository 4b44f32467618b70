"""What the story's pages share: the room behind them, and a keepsake."""

from faro.content.words import Words
from faro.game.story.houses import House
from faro.game.story.tale import Keepsake
from faro.gui import styles
from faro.gui.layout import Node, Row
from faro.gui.page import Choice, Page
from faro.gui.picture import SCREEN, Backdrop, Sprite
from faro.gui.widgets import Paragraph, picture
from faro.modes.story.journey import Journey
from faro.modes.story.wording import use_of


class InRoom(Page):
    light = 1.0

    def __init__(self, journey: Journey, *choices: Choice, house: House | None = None) -> None:
        super().__init__(journey.stage, *choices)
        self.journey, self.house = journey, house or journey.house
        self.wall = Backdrop((Sprite(self.house.room, SCREEN, cut="cropped"),))
        self.room_tone = self.house.key


def keepsake(words: Words, kept: Keepsake, side: float = 96) -> Node:
    told = Paragraph(
        (words.pick(kept.name or {}), styles.HEADING.sized(29)),
        (use_of(words, kept) or words("story.memento"), styles.ASIDE.sized(26)),
        align="left",
    )
    return Row(picture(kept.picture, side, side, cut="cropped").wide(side), told, gap=16)
