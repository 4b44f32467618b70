"""Watching a past night, with a transport where the player's chips would be."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Point, Rect
from faro.errors import FaroError
from faro.game.export import script_of
from faro.game.record import Record
from faro.game.replay import Replay
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.inputs import Touch
from faro.stage.picture import Item, Shape, Sprite, art, text
from faro.stage.stage import Stage
from faro.stage.table.host import Host
from faro.stage.table.slip import Slip
from faro.stage.table.speech import Speech, without_prompt

_PACES = (1, 2, 4, 0.5)
_PAUSE_BETWEEN_TURNS = 0.9


class Watching(Host):
    def __init__(
        self,
        stage: Stage,
        record: Record,
        leave: Action,
        keep_script: Callable[[int, str], object] | None = None,
    ) -> None:
        """`keep_script` saves a deal's script, and gives the name of its file."""
        self.replay = Replay(record)
        super().__init__(stage, self.replay)
        self.playing = True
        self._record, self._leave, self._keep_script = record, leave, keep_script
        self._pace = 0
        self._waited = 0.0
        self._seeking: str | None = None  # the pointer that has hold of the bead

    def offers(self, name: str) -> bool:
        return name in ("call", "call-toggle", "tab", "company", "purse")

    def pace(self) -> float:
        return _PACES[self._pace]

    def speech(self, dealers: Speech) -> Speech:
        return without_prompt(self.stage.words, dealers)

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> bool:
        if not self.playing or not self.scene.dealing.is_at_rest:
            return False
        self._waited += seconds * self.pace()
        if self._waited < _PAUSE_BETWEEN_TURNS:
            return False
        self._waited, self.playing = 0, self.replay.stop < self.replay.last_stop
        self.scene.dealing.deal()
        return True

    def buttons(self) -> list[Button]:
        words, replay = self.stage.words, self.replay
        actions: dict[str, Action | None] = {
            "pause" if self.playing else "play": self._play_or_pause,
            "back": partial(self._step, -1) if replay.stop else None,
            "step": partial(self._step, 1) if replay.stop < replay.last_stop else None,
            "pace": self._change_pace,
            **({"export": self._export} if self._keep_script else {}),
            "leave": self._leave,
        }
        room = self._room
        cells = row(Rect(room.x, room.bottom - 66, room.w, 66), len(actions), 14)
        return [
            Button(
                name,
                cell,
                words(f"replay.{name}", pace=f"{self.pace():g}"),
                action or self._leave,
                "dark" if at else "red",
                enabled=bool(action),
                size=28,
            )
            for at, ((name, action), cell) in enumerate(zip(actions.items(), cells, strict=True))
        ]

    def keeps_pressable(self, point: Point) -> bool:
        return self._room.holds(point)

    def takes(self, touch: Touch) -> bool:
        wire = self._wire
        if touch.act == "press" and wire.grown(24, 26).holds(touch.point):
            self._seeking = touch.pointer
        elif touch.pointer != self._seeking:
            return False
        if touch.act in ("press", "move"):
            self.seek(round((touch.point[0] - wire.x) / wire.w * self.replay.last_stop))
        else:
            self._seeking = None
        return True

    def targets(self) -> dict[str, Rect]:
        return {f"seek {at}": cell.grown(0, 22) for at, cell in enumerate(row(self._wire, 10, 0))}

    def paint(self) -> list[Item]:
        wire, table = self._wire, self.scene.dealing.shown.table
        bead = wire.at(self.replay.stop / max(self.replay.last_stop, 1), 0.5)
        where = self.stage.words("replay.where", deal=table.deal, turn=len(table.turns))
        return [
            Shape("box", wire.grown(3), inks.NIGHT, radius=5),
            Shape("box", wire, inks.GOLD, radius=2),
            Sprite(art("bead"), Rect.around(bead, 30, 45), 2),
            text(
                Rect(wire.right + 30, wire.y - 22, 270, 48),
                where,
                inks.NAME._replace(size=27),
                "right",
            ),
        ]

    def seek(self, stop: int) -> None:
        if max(0, min(stop, self.replay.last_stop)) != self.replay.stop:
            self._waited = 0
            self.replay.seek(stop)
            self.scene.take_up_game()

    @property
    def _room(self) -> Rect:
        rail = self.scene.layout.rail
        return Rect(rail.x + 290, rail.y + 20, rail.w - 330, rail.h - 34)

    @property
    def _wire(self) -> Rect:
        return Rect(self._room.x + 16, self._room.y + 26, self._room.w - 316, 4)

    def _play_or_pause(self) -> None:
        if not self.playing and self.replay.stop == self.replay.last_stop:
            self.seek(0)
        self.playing = not self.playing

    def _step(self, direction: int) -> None:
        self.playing = False
        self.scene.dealing.skip()
        if direction > 0:
            self.scene.dealing.deal()
        else:
            self.seek(self.replay.stop - 1)

    def _change_pace(self) -> None:
        self._pace = (self._pace + 1) % len(_PACES)

    def _export(self) -> None:
        assert self._keep_script
        words, deal, self.playing = self.stage.words, self.replay.table.deal, False
        self.scene.dealing.skip()
        try:
            file = self._keep_script(deal, script_of(self._record, deal))
            slip = Slip(words("replay.exported", deal=deal), str(file))
        except FaroError:
            slip = Slip(words("replay.not_begun", deal=deal), refused=True)
        except OSError as error:
            slip = Slip(words("replay.not_exported"), error.strerror or "", refused=True)
        self.scene.asides.say(slip, 12)
