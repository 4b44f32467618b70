"""Starting, saving and ending a night, on the desktop and at the kiosk alike."""

from faro.game.boxes import Box
from faro.game.crooked import box_of
from faro.game.night import Night
from faro.game.port import LiveGame
from faro.game.record import Ending, Opening, Record
from faro.gui.controls import Action
from faro.gui.stage import Scene, Stage
from faro.store.journal import Journal
from faro.store.store import Store, StoredNight
from faro.table.host import Host
from faro.table.scene import TableScene


class Nights:
    """With no store, as at the kiosk, a night leaves no trace."""

    def __init__(
        self,
        stage: Stage,
        store: Store | None = None,
        seed: int | None = None,
        home: Action | None = None,
    ) -> None:
        """With a `home` to leave to, a mode has the whole stage, and else lies over it."""
        self.stage, self.store, self.seed = stage, store, seed
        self.journal: Journal | None = None
        self._home, self._beneath = home, 0 if home else len(stage.scenes)

    def begin(
        self, opening: Opening, box: Box | None = None, kind: type[Night] = Night
    ) -> LiveGame:
        """The game, with nobody yet seated. It is dealt from the box that the opening names."""
        self.hold(self.store.begin(opening) if self.store else None)
        return self._game(opening, box, kind)

    def take_up(self, saved: StoredNight | None) -> Record | None:
        """None if another copy has taken the night up, or ended it, since it was offered."""
        if not (self.store and saved and saved.can_go_on):
            return None
        self.hold(self.store.resume(saved))
        return saved.record

    def resume(self, record: Record, kind: type[Night] = Night) -> LiveGame:
        return self._game(record.opening, None, kind).resume(record)

    def hold(self, journal: Journal | None) -> None:
        """Lets go of the last night's file, so that it can be taken up again."""
        if self.journal:
            self.journal.close()
        self.journal = journal

    def end(self, ending: Ending) -> None:
        if self.journal:
            self.journal.end(ending)

    def show(self, scene: Scene) -> None:
        """It takes the place of the mode's other scenes."""
        self.stage.show(scene, self._beneath)

    def sit(self, host: Host) -> None:
        self.show(TableScene(host))

    def to_table(self) -> None:
        """Closes whatever lies over it."""
        del self.stage.scenes[self._table + 1 :]

    def close_table(self) -> None:
        """Back to the page from which it was opened. A replay may have none."""
        if self._table:
            del self.stage.scenes[self._table :]
        else:
            self.stage.quit()

    def leave(self) -> None:
        self.hold(None)
        del self.stage.scenes[self._beneath :]
        if self._home:
            self._home()

    @property
    def _table(self) -> int:
        return max(
            at for at, scene in enumerate(self.stage.scenes) if isinstance(scene, TableScene)
        )

    def _game(self, opening: Opening, box: Box | None, kind: type[Night]) -> LiveGame:
        save = self.journal.append if self.journal else lambda step: None
        return LiveGame(opening, box or box_of(opening), self.stage.assets.punters, save, kind)
