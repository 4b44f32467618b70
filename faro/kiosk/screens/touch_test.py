"""The touch test, which shows where the screen thinks that each finger is."""

from collections import deque
from itertools import product

from faro.content.cloth import Point, Rect
from faro.gui import styles
from faro.gui.controls import Control
from faro.gui.inputs import Touch
from faro.gui.picture import SCREEN, Backdrop, Item, Run, Shape, Sprite, Text, art
from faro.gui.stage import Scene, Stage
from faro.table.paint.chips import chips

_CHIP = 96
_TRAIL = 200


class TouchTest(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.fingers: dict[str, Point] = {}
        self._trail: deque[Point] = deque(maxlen=_TRAIL)
        self._touched: set[Rect] = set()

    def backdrop(self) -> Backdrop:
        return Backdrop((Sprite("art/cloth.jpg", SCREEN),))

    def touch(self, touch: Touch) -> None:
        if touch.act == "press" or (touch.act == "move" and touch.pointer in self.fingers):
            self.fingers[touch.pointer] = touch.point
            self._trail.append(touch.point)
            self._touched |= {mark for mark in self._marks if mark.holds(touch.point)}
        else:
            self.fingers.pop(touch.pointer, None)
        super().touch(touch)

    def paint(self) -> list[Item]:
        card = Rect.around(self._between(0), 1000, 230)
        runs = (
            Run(self.words("staff.touch_here"), styles.READING.sized(36)),
            Run(self.words("staff.fingers", count=len(self.fingers)), styles.HEADING),
        )
        items: list[Item] = [
            Sprite(art("notice"), card, 3, plate=True),
            Text(card.grown(-28), runs),
        ]
        for mark in self._marks:
            touched = mark in self._touched
            items += chips("blue" if touched else "white", mark.centre, _CHIP, "")
            if touched:
                items.append(Sprite(art("copper"), mark.grown(-20), 2))
        items += [Shape("oval", Rect.around(point, 10, 10), "highlight") for point in self._trail]
        rings = (Rect.around(point, 150, 150) for point in self.fingers.values())
        return [*items, *(Shape("oval", ring, "highlight", 6) for ring in rings)]

    def controls(self) -> list[Control]:
        rect = Rect.around(self._between(1), 340, 88)
        return [Control("done", rect, self.words("button.done"), self.back, "red")]

    @property
    def _marks(self) -> list[Rect]:
        room = self.stage.screen.grown(-64)
        across, down = (4, 2) if room.w > room.h else (2, 4)
        places = product(range(across + 1), range(down + 1))
        return [Rect.around(room.at(x / across, y / down), _CHIP, _CHIP) for x, y in places]

    def _between(self, below: int) -> Point:
        """The middle of the gap above the marks' middle row, or below it."""
        x, y = self.stage.screen.centre
        return x, y + (230 if below else -230)
