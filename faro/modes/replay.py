"""Watching a past night, with a transport where the player's chips would be."""

from functools import partial

from faro.content.cloth import Rect
from faro.errors import FaroError
from faro.game.export import script_of
from faro.game.record import Record
from faro.game.replay import Replay
from faro.gui import styles
from faro.gui.controls import Action, Control
from faro.gui.geometry import grid, row
from faro.gui.inputs import Touch
from faro.gui.picture import Item, Shape, Sprite, art, text
from faro.modes.nights import Nights
from faro.screens.punter_card import introduce
from faro.store.exports import keep_export
from faro.store.store import Store
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.messages import Slip
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature, Setup

_PACES = (1, 2, 4, 0.5)
_PAUSE_BETWEEN_TURNS = 0.9
_FEATURES = Feature.CALL | Feature.CALL_TOGGLE | Feature.TAB | Feature.COMPANY | Feature.PURSE
_STOPS = 10  # along the wire, for the keyboard


class Watching(Host):
    def __init__(self, nights: Nights, record: Record) -> None:
        self.replay = Replay(record)
        super().__init__(nights.stage, self.replay)
        self.playing = True
        self._nights, self._record = nights, record
        self._pace = 0
        self._seeking: str | None = None  # the pointer that has hold of the bead

    @classmethod
    def open(cls, nights: Nights, record: Record) -> None:
        nights.stage.open(TableScene(cls(nights, record)))

    def setup(self) -> Setup:
        if self.stage.reach > 0:  # the tab and the punters are too high to press
            return Setup(_FEATURES & ~Feature.TAB, pace=_PACES[self._pace])
        return Setup(_FEATURES, pace=_PACES[self._pace], introduce=partial(introduce, self.table))

    def back(self) -> None:
        self._nights.close_table()

    def update(self, seconds: float) -> bool:
        if not self.playing or self.table.rested * _PACES[self._pace] < _PAUSE_BETWEEN_TURNS:
            return False
        self.table.rested, self.playing = 0, self.replay.stop < self.replay.last_stop
        self.table.dealing.deal()
        return True

    def controls(self, usual: list[Control]) -> list[Control]:
        words, replay = self.words, self.replay
        actions: dict[str, Action | None] = {
            "pause" if self.playing else "play": self._play_or_pause,
            "back": partial(self._step, -1) if replay.stop else None,
            "step": partial(self._step, 1) if replay.stop < replay.last_stop else None,
            "pace": self._change_pace,
            **({"export": partial(self._export, store)} if (store := self._nights.store) else {}),
            "leave": self.back,
        }
        cells = grid(self._keys, len(actions), 150, 14)
        for at, ((name, action), cell) in enumerate(zip(actions.items(), cells, strict=True)):
            label = words(f"replay.{name}", pace=f"{_PACES[self._pace]:g}")
            usual.append(
                Control(name, cell, label, action, "dark" if at else "red", at_once=True, size=28)
            )
        for at, cell in enumerate(row(self._wire, _STOPS, 0)):
            share = (at + 0.5) / _STOPS
            seek = partial(self.seek, round(share * replay.last_stop))
            usual.append(
                Control(f"seek {at}", cell.grown(0, 22), f"{share:.0%}", seek, "bare", "slider")
            )
        return usual

    def seat_for(self, touch: Touch) -> Seat | None:
        wire = self._wire
        if touch.act == "press" and wire.grown(24, 26).holds(touch.point):
            self._seeking = touch.pointer
        elif touch.pointer != self._seeking:
            return self.seat
        if touch.act in ("press", "move"):
            self.seek(round((touch.point[0] - wire.x) / wire.w * self.replay.last_stop))
        else:
            self._seeking = None
        return None

    def paint(self) -> list[Item]:
        wire, table = self._wire, self.table.shown.table
        bead = wire.at(self.replay.stop / max(self.replay.last_stop, 1), 0.5)
        where = self.words("replay.where", deal=table.deal, turn=len(table.turns))
        told = Rect(wire.right + 30, wire.y - 22, 270, 48)
        told = told._replace(x=wire.x, y=wire.y + 28, w=wire.w) if self._is_short else told
        return [
            Shape("box", wire.grown(3), "shadow", radius=5),
            Shape("box", wire, "gilt", radius=2),
            Sprite(art("bead"), Rect.around(bead, 30, 45), 2),
            text(told, where, styles.NAME.sized(27), "centre" if self._is_short else "right"),
        ]

    def seek(self, stop: int) -> None:
        if max(0, min(stop, self.replay.last_stop)) != self.replay.stop:
            self.replay.seek(stop)
            self.table.start_over()

    @property
    def _room(self) -> Rect:
        """The rail, but for the purse."""
        rail, purse = self.table.layout.rail, self.table.layout.cloth.fixtures["purse"].bounds
        left = 290 if rail.holds(purse.centre) else 24
        return Rect(rail.x + left, rail.y + 20, rail.w - left - 24, rail.h - 34)

    @property
    def _is_short(self) -> bool:
        """Whether the wire needs all the rail's length."""
        return self._room.w < 800

    @property
    def _keys(self) -> Rect:
        room = self._room
        height = room.h - 130 if self._is_short else 66
        return room._replace(y=room.bottom - height, h=height)

    @property
    def _wire(self) -> Rect:
        room = self._room
        return Rect(room.x + 16, room.y + 26, room.w - (32 if self._is_short else 316), 4)

    def _play_or_pause(self) -> None:
        if not self.playing and self.replay.stop == self.replay.last_stop:
            self.seek(0)
        self.playing = not self.playing

    def _step(self, direction: int) -> None:
        self.playing = False
        self.table.dealing.skip()
        if direction > 0:
            self.table.dealing.deal()
        else:
            self.seek(self.replay.stop - 1)

    def _change_pace(self) -> None:
        self._pace = (self._pace + 1) % len(_PACES)

    def _export(self, store: Store) -> None:
        day = "".join(filter(str.isdigit, self._record.started[:10])) or "night"
        words, deal, self.playing = self.words, self.replay.table.deal, False
        self.table.dealing.skip()
        try:
            file = keep_export(store.home, f"{day}-deal-{deal}", script_of(self._record, deal))
            slip = Slip(words("replay.exported", deal=deal), str(file))
        except FaroError:
            slip = Slip(words("replay.not_begun", deal=deal), refused=True)
        except OSError as error:
            slip = Slip(words("replay.not_exported"), error.strerror or "", refused=True)
        self.table.messages.say(slip, 12)
