"""A game on the side, which is saved on the desktop and leaves no trace on any other stage."""

from faro.game.crooked import box_of
from faro.game.night import Night
from faro.game.port import LiveGame
from faro.game.record import Ending, Opening, Record
from faro.rules.house import HouseRules
from faro.stage.buttons import Action
from faro.stage.desktop import Desktop
from faro.stage.explain import open_explain
from faro.stage.modes.watching import Watching
from faro.stage.scene import Scene
from faro.stage.stage import Stage
from faro.stage.table.scene import TableScene
from faro.store.journal import Journal


class Sideshow:
    def __init__(
        self, stage: Stage, seed: int | None = None, journal: Journal | None = None
    ) -> None:
        """`journal` is that of a night which is being taken up again."""
        self.stage = stage
        self.desktop = stage if isinstance(stage, Desktop) else None
        self.seed = self.desktop.seed if self.desktop and seed is None else seed
        self._journal = journal
        self._scene: Scene | None = None

    @property
    def usual_rules(self) -> HouseRules:
        props = self.stage.props
        return props.presets[props.setup.rules_name]

    def game(self, opening: Opening, kind: type[Night] = Night) -> LiveGame:
        """Dealt from the box that the opening names, and saved in the journal if there is one."""
        save = self._journal.append if self._journal else lambda step: None
        return LiveGame(opening, box_of(opening), self.stage.props.punters, save, kind)

    def new_game(self, opening: Opening, kind: type[Night] = Night) -> LiveGame:
        if self.desktop:
            self._journal = self.desktop.hold(self.desktop.store.begin(opening))
        return self.game(opening, kind)

    def end(self, ending: Ending) -> None:
        if self._journal:
            self._journal.end(ending)

    def show(self, scene: Scene) -> None:
        """Takes the place of the sideshow's other scenes."""
        self._close()
        self._scene = scene
        self.stage.open(scene)

    def watch(self, record: Record, host: type[Watching]) -> None:
        if self.desktop:
            self.desktop.watch(record)  # which can also export a deal
            return
        scene: TableScene = TableScene(host(self.stage, record, lambda: self.stage.close(scene)))
        self.stage.open(scene)

    def leave(self) -> None:
        self._close()
        if self.desktop:
            self.desktop.show_title()

    def table_actions(self, table: TableScene) -> dict[str, Action]:
        return {"menu": table.host.back, "explain": lambda: open_explain(self.stage, table)}

    def _close(self) -> None:
        if self._scene:
            self.stage.close(self._scene)
