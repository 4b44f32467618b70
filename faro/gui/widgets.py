"""What a page is made of: paragraphs, buttons and figures."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from faro.content.cloth import Rect
from faro.gui.buttons import paint_buttons
from faro.gui.controls import Action, Control, Look
from faro.gui.layout import Draw, Heights, Node, Panel, Placed, Room
from faro.gui.localising import mirrored
from faro.gui.picture import Align, Run, Shape, Sprite, Style, Text, art
from faro.gui.scaling import Scaling
from faro.gui.scripts import is_simple, leading_of, width_in_ems
from faro.gui.theme import Colour, Face

# In ems. They are a little generous, and type that still does not fit is set smaller.
_LETTER_WIDTHS: dict[Face, float] = {"display": 0.52, "regular": 0.41, "italic": 0.37, "bold": 0.43}
_CAPITALS, _BETWEEN_RUNS = 1.3, 0.16


class Paragraph(Node):
    """Each run starts on a line of its own. Empty runs are left out."""

    def __init__(self, *runs: tuple[str, Style], align: Align = "centre", down: float = 0.5):
        self.runs = tuple(Run(*run) for run in runs if run[0])
        self.align, self.down = align, down

    def heights(self, width: float, room: Room) -> Heights:
        least = sum(_height(r, min(r.style.least * 1.08, r.style.size), width) for r in self.runs)
        return least, sum(_height(r, r.style.size * room.text_scale, width) for r in self.runs)

    def place(self, rect: Rect, room: Room) -> Placed:
        words = [Text(rect, self.runs, self.align, self.down)] if self.runs else []
        yield lambda: mirrored(words, rect, room.is_rtl)


class Line(Paragraph):
    """Words that are set smaller rather than take a second line."""

    def __init__(self, words: str, style: Style, align: Align = "centre") -> None:
        super().__init__((words, style), align=align)

    def heights(self, width: float, room: Room) -> Heights:
        least, _ = super().heights(width, room)
        return least, max(least, super().heights(100 * width, room)[1])


class Buttons(Node):
    """Controls that are made to fill their rectangle."""

    def __init__(self, make: Callable[[Rect], list[Control]], height: float) -> None:
        self.make, self.height = make, height

    def heights(self, width: float, room: Room) -> Heights:
        return self.height, self.height

    def place(self, rect: Rect, room: Room) -> Placed:
        height = rect.h if self.grows else min(rect.h, self.height)
        controls = self.make(Rect.around(rect.centre, rect.w, height))
        yield from controls
        yield lambda: paint_buttons(controls, room.presses)


class Button(Buttons):
    """`fields` are any more of the control's."""

    def __init__(
        self,
        name: str,
        label: str,
        action: Action | None,
        look: Look = "ivory",
        height: float = 72,
        **fields: Any,
    ) -> None:
        super().__init__(lambda rect: [Control(name, rect, label, action, look, **fields)], height)


class Pressable(Panel):
    """A button whose face is any part."""

    def __init__(
        self, part: Node, name: str, label: str, action: Action, look: Look = "bare", **fields: Any
    ) -> None:
        super().__init__(part)
        self.button = Button(name, label, action, look, face="", **fields).growing()

    def place(self, rect: Rect, room: Room) -> Placed:
        yield from self.button.place(rect, room)
        yield from self.part.place(rect, room)


class Drawing(Node):
    """Whatever is drawn to fill its rectangle."""

    def __init__(self, draw: Draw, height: float, least: float = 0) -> None:
        self.draw, self._heights = draw, (least or height, height)

    def heights(self, width: float, room: Room) -> Heights:
        return self._heights

    def place(self, rect: Rect, room: Room) -> Placed:
        yield lambda: self.draw(rect)


class Figure(Node):
    """A drawing that is made at one size, and scaled to fit by up to `most`. It keeps its shape."""

    def __init__(self, draw: Draw, width: float, height: float, most: float = 1) -> None:
        self.draw, self.drawn, self.most = draw, Rect(0, 0, width, height), most

    def heights(self, width: float, room: Room) -> Heights:
        height = self.drawn.h * min(self.most, width / self.drawn.w)
        return 0.6 * height, height

    def place(self, rect: Rect, room: Room) -> Placed:
        scale = max(min(self.most, rect.w / self.drawn.w, rect.h / self.drawn.h), 0.01)
        shown = Rect.around(rect.centre, self.drawn.w * scale, self.drawn.h * scale)
        yield lambda: Scaling(scale, shown.x, shown.y).items(self.draw(self.drawn))


class Mirrored(Panel):
    """A drawing that points along the line, and so is turned round in a right-to-left language."""

    def place(self, rect: Rect, room: Room) -> Placed:
        painters = [p for p in self.part.place(rect, room) if not isinstance(p, Control)]
        yield lambda: mirrored([item for paint in painters for item in paint()], rect, room.is_rtl)


def picture(name: str, width: float, height: float, **look: Any) -> Figure:
    return Figure(lambda rect: [Sprite(name, rect, **look)], width, height)


def divider(width: float = 400) -> Figure:
    return picture(art("ornaments/rule"), width, width * 28 / 480)


def rule(colour: Colour = "ink") -> Node:
    """A line across a column, or down a row."""

    def line(rect: Rect) -> Sequence[Shape]:
        return [Shape("box", rect._replace(h=1.5) if rect.w > rect.h else rect, colour)]

    return Drawing(line, 1.5).wide(1.5)


@lru_cache(maxsize=2048)
def _height(run: Run, size: float, width: float) -> float:
    """An estimate, since only the window has the fonts."""
    em = _LETTER_WIDTHS[run.style.face] * (_CAPITALS if run.text.isupper() else 1)
    letters, lines = width / (size * (em + run.style.tracking)), 0
    for paragraph in run.text.splitlines():
        if not is_simple(paragraph):
            lines += ceil(width_in_ems(paragraph) * size / max(width - size, 1))
            continue
        lines, used = lines + 1, -1
        for word in paragraph.split(" "):
            wraps = used >= 0 and used + 1 + len(word) > letters
            lines, used = lines + wraps, len(word) if wraps else used + 1 + len(word)
    return size * (leading_of(run.text).height * lines + _BETWEEN_RUNS)
