"""Calling the game: the page on which its trick is named."""

from collections.abc import Callable, Mapping
from functools import partial

from faro.game.record import BoxName
from faro.gui import styles
from faro.gui.layout import Column, Grid, Node
from faro.gui.page import Page
from faro.gui.picture import art
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Paragraph, picture


class Naming(Page):
    at = (0.5, 0.96)  # where a seated visitor can reach its buttons

    def __init__(
        self,
        stage: Stage,
        games: Mapping[BoxName, str],
        terms: str,
        call: Callable[[BoxName], object],
    ) -> None:
        """Each game comes with what naming it rightly would pay."""
        super().__init__(stage, ("say_nothing", self.back))
        self._games, self._terms, self._call = games, terms, call
        self.size = (max(1200, 356 * len(games)), 760)

    def heading(self) -> str:
        return self.words("read.name_it")

    def body(self) -> Node:
        games = Grid([self._game(game) for game in self._games], 290, 400, gap=20, line_gap=8)
        return Column(games, Paragraph((self._terms, styles.STRONG.sized(32))), gap=26)

    def _game(self, game: BoxName) -> tuple[Node, ...]:
        words = self.words
        return (
            picture(art(f"brace/{game}"), 360, 224),
            Button(
                f"name {game}",
                words(f"read.game.{game}.name"),
                partial(self._call, game),
                "brass",
                84,
                note=self._games[game],
            ),
            Paragraph((words(f"read.game.{game}.gist"), styles.ASIDE.sized(26)), down=0),
        )
