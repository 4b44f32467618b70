"""The PIN pad."""

from collections.abc import Callable
from functools import partial
from math import ceil

from faro.gui import styles
from faro.gui.grounds import SALOON
from faro.gui.layout import Column, Grid, Node, Row, Unmirrored
from faro.gui.page import Page
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Drawing, Paragraph
from faro.kiosk.screens.figures import dots
from faro.kiosk.staff import StaffDoor

_KEYS = (*"123456789", "erase", "0", "enter")


class PinPad(Page):
    size, at = (740, 1008), (0.94, 0.85)
    wall = SALOON

    def __init__(self, stage: Stage, door: StaffDoor, now: Callable[[], float]) -> None:
        super().__init__(stage)
        self._door, self._now = door, now
        self._wait = 0

    def heading(self) -> str:
        return self.words("staff.title")

    def body(self) -> Node:
        says = self.words("staff.wait" if self._wait else "staff.enter_pin", seconds=self._wait)
        window = Drawing(partial(dots, self._door.digits_typed), 84)
        keys = Unmirrored(Grid([*map(self._key, _KEYS)], 170, gap=14))
        return Column(Paragraph((says, styles.STRONG.sized(34))).growing(), window, keys, gap=22)

    def footer(self) -> Node:
        return Row(Button("cancel", self.words("staff.cancel"), self.back, "brass").wide(340))

    def key(self, name: str) -> bool:
        if is_digit := name.isascii() and name.isdigit():
            self._door.type(name)
            self.stage.focused = "enter"
        elif name == "erase":
            self._door.erase()
        return is_digit or name == "erase"

    def back(self) -> None:
        self._door.shut()

    def update(self, seconds: float) -> bool:
        was, self._wait = self._wait, ceil(self._door.wait(self._now()))
        return was != self._wait

    def _key(self, name: str) -> Node:
        door, height = self._door, 118
        if name.isdigit():
            return Button(name, name, partial(door.type, name), height=height, size=56)
        label = self.words(f"staff.{name}")
        if name == "erase":
            return Button(name, label, door.erase, "dark", height, size=32)
        return Button(name, label, lambda: door.submit(self._now()), "red", height, size=32)
