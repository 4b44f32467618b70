"""The playbill that greets the player."""

from collections.abc import Sequence
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Action, Button, column, row
from faro.stage.picture import Backdrop, Item, Style, text
from faro.stage.scene import Scene
from faro.stage.scenes.sheet import SALOON, divider, paper
from faro.stage.stage import Stage

_BILL = Rect(1110, 36, 740, 1008)
_NAME = Style("display", 190, inks.RED_INK, 60, 0.05)


class Entry(NamedTuple):
    name: str  # of its message, under `title`
    action: Action
    note: str = ""  # likewise


class Title(Scene):
    def __init__(
        self,
        stage: Stage,
        chief: Sequence[Entry],
        attractions: Sequence[Entry],
        small_print: Sequence[Entry],
        handbill: Scene | None = None,
    ) -> None:
        """A handbill is a small card that lies beside the playbill, and stops nobody."""
        super().__init__(stage)
        self._handbill = handbill or Scene(stage)
        self._chief, self._attractions, self._small_print = chief, attractions, small_print

    def backdrop(self) -> Backdrop:
        return SALOON

    def picture(self) -> list[Item]:
        """A sheet opened from here takes the playbill's place on the wall."""
        return super().picture() if self.stage.top is self else []

    def paint(self) -> list[Item]:
        words, middle = self.words, _BILL.centre[0]
        return [
            *paper(_BILL),
            text(
                _band(44, 40, 110),
                words("title.above").upper(),
                inks.RUBRIC._replace(colour=inks.INK),
            ),
            text(_band(72, 210), words("title.name").upper(), _NAME),
            text(_band(272, 44), words("title.below"), inks.ASIDE._replace(size=32)),
            divider(middle, _BILL.y + 336),
            divider(middle, _BILL.y + 752, 300),
            text(_band(934, 32, 110), words("title.play_money"), inks.FOOTNOTE),
            *self._handbill.paint(),
        ]

    def buttons(self) -> list[Button]:
        cells = row(_band(368, 104), len(self._chief))
        buttons = [
            self._button(entry, cell)._replace(look="ivory" if at else "red", size=34 if at else 44)
            for at, (entry, cell) in enumerate(zip(self._chief, cells, strict=True))
        ]
        buttons += self._grid(self._attractions, _band(492, 232), 2)
        small = self._grid(self._small_print, _band(782, 136), 3)
        return [
            *buttons,
            *(button._replace(look="dark") for button in small),
            *self._handbill.buttons(),
        ]

    def _grid(self, entries: Sequence[Entry], room: Rect, across: int) -> list[Button]:
        lines = [entries[at : at + across] for at in range(0, len(entries), across)]
        room = Rect.around(room.centre, room.w, min(room.h, 84 * len(lines)))
        return [
            self._button(entry, cell)
            for line, strip in zip(lines, column(room, len(lines), 12), strict=True)
            for entry, cell in zip(line, row(strip, len(line), 12), strict=True)
        ]

    def _button(self, entry: Entry, rect: Rect) -> Button:
        note = entry.note and self.words(f"title.{entry.note}")
        return Button(entry.name, rect, self.words(f"title.{entry.name}"), entry.action, note=note)


def _band(top: float, height: float, margin: float = 64) -> Rect:
    return Rect(_BILL.x + margin, _BILL.y + top, _BILL.w - 2 * margin, height)
