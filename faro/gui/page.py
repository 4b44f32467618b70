"""A page says what is on it, and is laid out for the room that the window gives."""

from collections.abc import Sequence
from math import sqrt

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.controls import Action, Control, Look
from faro.gui.grounds import paper
from faro.gui.inputs import Touch
from faro.gui.layout import Column, Draw, Grid, Node, Painter, Panel, Room, Sheet
from faro.gui.picture import Backdrop, Item, Veil
from faro.gui.scaling import Scaling
from faro.gui.stage import Scene, Stage
from faro.gui.widgets import Button, Line, divider

Choice = tuple[str, Action | None]  # named by its message under `button`
_WHOLE_PAGE = 900  # a wide sheet so tall fills a design that stands on end


class Page(Scene):
    """As it stands, a sheet of paper with a heading, a body and a row of choices."""

    size = (1500, 1000)
    at = (0.5, 0.5)
    ground: Draw = staticmethod(paper)
    wall: Backdrop | None = None  # without one, the scene beneath shows around it
    light = 0.5  # of what is around it
    must_choose = False  # then Escape takes the last choice

    def __init__(self, stage: Stage, *choices: Choice) -> None:
        super().__init__(stage)
        self.choices = choices or (("done", self.back),)

    def heading(self) -> str:
        return ""

    def body(self) -> Node:
        return Node()

    def head(self) -> Node:
        return Column(Line(self.heading(), styles.BANNER), divider(), gap=0)

    def footer(self) -> Node:
        return self.buttons(*self.choices)

    def sheet(self) -> Node:
        head, footer = Panel(self.head(), x=38), Panel(self.footer(), x=38, y=4)
        return Panel(Column(head, self.body().growing(), footer), self.ground, 72, 40)

    def sheets(self) -> Sequence[Node]:
        """For a visitor who cannot reach high, the sheet lies at the foot of the room."""
        at = (self.at[0], 1) if self.stage.reach > 0 else self.at
        (width, height), screen = self.size, self.stage.screen
        fills = screen.h > screen.w and width > screen.w and height >= _WHOLE_PAGE
        return [Sheet(self.sheet(), (width, screen.h if fills else height), at)]

    def buttons(self, *choices: Choice, chief: str | None = None) -> Node:
        return Grid(self.each_button(*choices, chief=chief), 250, 328)

    def each_button(self, *choices: Choice, chief: str | None = None) -> list[Node]:
        """The first is the chief one, unless another is named."""
        looks: dict[str, Look] = {choices[0][0] if chief is None else chief: "red"}
        return [
            Button(name, self.words(f"button.{name}"), action, looks.get(name, "ivory"), size=30)
            for name, action in choices
        ]

    @property
    def is_tall(self) -> bool:
        room = self.stage.room
        return room.h > room.w

    def backdrop(self) -> Backdrop | None:
        return self.wall

    def controls(self) -> list[Control]:
        controls = (p for p in self._placed() if isinstance(p, Control))
        return self._scaling.controls(sorted(controls, key=lambda control: control.look != "red"))

    def picture(self) -> list[Item]:
        items = (item for p in self._placed() if not isinstance(p, Control) for item in p())
        return [*[Veil(self.light)] * (self.light < 1), *self._scaling.items(items)]

    def touch(self, touch: Touch) -> None:
        super().touch(touch)
        if point := self.presses.hovering:  # buttons are painted before the page is scaled
            self.presses.hovering = self._scaling.undone(point)

    def back(self) -> None:
        if self.must_choose and (last := self.choices[-1][1]):
            last()
        else:
            super().back()

    @property
    def _scaling(self) -> Scaling:
        """Every room is given the design's area, so type is as large on an upright screen."""
        room = self.stage.room
        return Scaling(sqrt(max(room.h / self.stage.screen.h, 1)), room.x, room.y)

    def _placed(self) -> list[Control | Painter]:
        whole, scale = self.stage.room, self._scaling.scale
        rect = Rect(0, 0, whole.w / scale, whole.h / scale)
        room = Room(self.is_tall, self.stage.text_scale, self.presses, self.words.is_rtl)
        return [placed for sheet in self.sheets() for placed in sheet.place(rect, room)]
