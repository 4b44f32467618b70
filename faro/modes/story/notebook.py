"""The story's own notebook: the tricks that have been learned, the dealers, and the keepsakes."""

from collections.abc import Iterable

from faro.content.words import Words
from faro.game.record import TRICKS, BoxName
from faro.game.story.houses import HouseTable
from faro.gui import styles
from faro.gui.layout import Grid, Node, Row
from faro.gui.page import Choice
from faro.gui.widgets import Paragraph
from faro.modes.reading.notebook import Notebook
from faro.modes.story.journey import Journey
from faro.modes.story.parts import keepsake
from faro.screens.parts import face

_MOST_DEALERS = 20


def games_in_words(words: Words, games: Iterable[BoxName]) -> str:
    return ", ".join(words(f"read.game.{game}.name") for game in games)


def notebook_of(journey: Journey, *choices: Choice) -> Notebook:
    progress, tale, stage = journey.progress, journey.tale, journey.stage

    def dealer(table: HouseTable) -> Node:
        name, games = (
            stage.words.pick(table.dealer_name),
            games_in_words(stage.words, progress.known.get(table.dealer, ())),
        )
        told = Paragraph(
            (name, styles.HEADING.sized(28)),
            (games or stage.words("story.not_met"), styles.ASIDE.sized(25).inked("pen")),
            align="left",
        )
        return Row(face(table.dealer_portrait, 120).wide(96), told, gap=12)

    def leaf(cells: list[Node], narrowest: float) -> Node:
        return (
            Grid(cells, narrowest, 640, gap=24)
            if cells
            else Paragraph((stage.words("story.blank_leaf"), styles.ASIDE.sized(36)))
        )

    dealers = [table for house in tale.houses for table in house.tables]
    held = [kept for name in progress.keepsakes if (kept := tale.keepsakes.get(name)) and kept.name]
    leaves = {
        "dealers": lambda: leaf([dealer(table) for table in dealers[:_MOST_DEALERS]], 380),
        "keepsakes": lambda: leaf([keepsake(stage.words, kept, 120) for kept in held], 500),
    }
    return Notebook(stage, [t for t in TRICKS if t in progress.learned], leaves, *choices)
