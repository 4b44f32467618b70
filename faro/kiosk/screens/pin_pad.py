"""The PIN pad."""

from collections.abc import Callable
from functools import partial
from math import ceil

from faro.content.cloth import Rect
from faro.kiosk.staff import StaffDoor
from faro.stage import inks
from faro.stage.buttons import Action, Button, Look, column, row
from faro.stage.picture import Backdrop, Item, Shape, Sprite, art, text
from faro.stage.scenes.sheet import SALOON, Sheet
from faro.stage.stage import Stage

_KEYS = (("1", "2", "3"), ("4", "5", "6"), ("7", "8", "9"), ("erase", "0", "enter"))


class PinPad(Sheet):
    def __init__(self, stage: Stage, door: StaffDoor, now: Callable[[], float]) -> None:
        super().__init__(stage)
        self._door, self._now = door, now
        self._wait = 0

    @property
    def rect(self) -> Rect:
        return Rect(1110, 36, 740, 1008)

    def backdrop(self) -> Backdrop:
        return SALOON

    def heading(self) -> str:
        return self.words("staff.title")

    def contents(self) -> list[Item]:
        body, typed = self.body, self._door.digits_typed
        says = self.words("staff.wait" if self._wait else "staff.enter_pin", seconds=self._wait)
        window = Rect(body.x, body.y + 90, body.w, 84)
        dots = [
            (window.centre[0] + 50 * (at - (typed - 1) / 2), window.centre[1])
            for at in range(typed)
        ]
        return [
            text(body._replace(h=84), says, inks.STRONG._replace(size=34)),
            Sprite(art("slip"), window, 1, plate=True),
            *(Shape("oval", Rect.around(dot, 26, 26), inks.GOLD) for dot in dots),
        ]

    def buttons(self) -> list[Button]:
        body = self.body
        others: dict[str, tuple[Action, Look]] = {
            "erase": (self._door.erase, "dark"),
            "enter": (self._submit, "red"),
        }
        buttons = []
        lines = column(Rect(body.x, body.y + 200, body.w, body.h - 210), len(_KEYS), 14)
        for names, line in zip(_KEYS, lines, strict=True):
            for name, cell in zip(names, row(line, len(names), 14), strict=True):
                if name in others:
                    label = self.words(f"staff.{name}")
                    buttons.append(Button(name, cell, label, *others[name], size=32))
                else:
                    buttons.append(
                        Button(name, cell, name, partial(self._door.type, name), size=56)
                    )
        cancel = Rect.around((body.centre[0], self.rect.bottom - 84), 340, 72)
        return [*buttons, Button("cancel", cancel, self.words("staff.cancel"), self.back, "brass")]

    def key(self, name: str) -> bool:
        if name.isascii() and name.isdigit():
            self._door.type(name)
            self.stage.focused = "enter"
            return True
        if name == "erase":
            self._door.erase()
        return name == "erase"

    def back(self) -> None:
        self._door.shut()

    def update(self, seconds: float) -> bool:
        was, self._wait = self._wait, ceil(self._door.wait(self._now()))
        return was != self._wait

    def _submit(self) -> None:
        self._door.submit(self._now())
