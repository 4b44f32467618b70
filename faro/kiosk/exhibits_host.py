"""What the kiosk's table does for one visitor or several: it holds each result, and ends."""

from faro.game.port import Game
from faro.gui.controls import Action, Control
from faro.kiosk.news import News
from faro.kiosk.visitors_stage import VisitorsStage
from faro.table.controls import map_buttons
from faro.table.host import Host
from faro.table.state.calling import Calling


class ExhibitsHost(Host):
    def __init__(
        self,
        stage: VisitorsStage,
        game: Game,
        calling: type[Calling],
        ended: Action,
        explore: Action | None,
    ) -> None:
        """`ended` is called when the deal, the money or the bank has run out."""
        super().__init__(stage, game, calling)
        self._stage, self._ended, self._explore = stage, ended, explore
        self._news = News()

    @property
    def is_ruined(self) -> bool:
        raise NotImplementedError

    @property
    def is_played_out(self) -> bool:
        return self.is_ruined or self.game.table.phase == "over"

    @property
    def is_holding(self) -> bool:
        """Whether a turn's result still has the table to itself."""
        return self._news.is_held(self.table.shown)

    def dismiss_news(self) -> None:
        self.table.skip()
        self._news.dismiss(self.table.shown)

    def controls(self, usual: list[Control]) -> list[Control]:
        if self._explore and "menu" in self.table.offered:
            (button,) = map_buttons(self.table.view, {"menu": self._explore})
            usual.append(button._replace(name="explore", label=self.words("visit.explore")))
        return usual
