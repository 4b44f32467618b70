"""The page that warns of a crooked box, and shows the three things to watch for."""

from functools import partial

from faro.gui import styles
from faro.gui.grounds import SALOON, cloth_panel
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Choice, Page
from faro.gui.stage import Stage
from faro.gui.widgets import Figure, Line, Paragraph
from faro.modes.brace.figures import tell


class Briefing(Page):
    size = (1720, 1030)

    def __init__(self, stage: Stage, *choices: Choice) -> None:
        """Without choices, it lies over the table as a reminder."""
        super().__init__(stage, *choices)
        self.wall, self.must_choose = SALOON if choices else None, bool(choices)

    def heading(self) -> str:
        return self.words("brace.title")

    def body(self) -> Node:
        words, tells = self.words, [self._tell(name) for name in ("shuffle", "edge", "bead")]
        beside = (Row(*tell) for tell in tells)
        return Column(
            Paragraph((words("brace.story"), styles.READING.sized(33))),
            Column(*beside) if self.is_tall else Grid(tells, 400, gap=28),
            Paragraph((words("brace.splits_prove_little"), styles.ASIDE)),
            gap=22,
        )

    def _tell(self, name: str) -> tuple[Node, Node]:
        words = self.words
        halves = (
            Column(
                Figure(partial(tell, name, words, box == "crooked"), 218, 240),
                Line(words(f"brace.{box}").upper(), styles.PAINTED),
            )
            for box in ("square", "crooked")
        )
        title, told = (words(f"brace.tell.{name}.{part}") for part in ("title", "text"))
        return (
            Panel(Row(*halves), partial(cloth_panel, rim=10), 24, 22),
            Paragraph((title, styles.SUBHEAD), (told, styles.READING), down=0.5 * self.is_tall),
        )
