"""Columns, rows and grids, which share out the room that they are given among their parts."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple, Self

from faro.content.cloth import Rect
from faro.gui.controls import Control, Presses, group
from faro.gui.picture import Item

Painter = Callable[[], Sequence[Item]]
Placed = Iterator[Control | Painter]  # painting is put off, since an input needs only the controls
Draw = Callable[[Rect], Sequence[Item]]
Heights = tuple[float, float]  # the least that will do, and what is wanted


class Room(NamedTuple):
    is_tall: bool
    text_scale: float
    presses: Presses
    is_rtl: bool = False  # rows then run from the right


class Node:
    """By itself, empty space."""

    width = 0.0  # in a row. Without one, it has a share of what the others leave.
    share = 1.0
    grows = False  # in a column, it takes up spare height

    def wide(self, width: float) -> Self:
        self.width = width
        return self

    def sharing(self, share: float) -> Self:
        self.share = share
        return self

    def growing(self) -> Self:
        self.grows = True
        return self

    def heights(self, width: float, room: Room) -> Heights:
        return 0, 0

    def place(self, rect: Rect, room: Room) -> Placed:
        return iter(())


class Column(Node):
    """`down` says where its parts lie if none of them grows: 0 at the top, 1 at the bottom."""

    def __init__(self, *parts: Node | None, gap: float = 14, down: float = 0.5) -> None:
        self.parts, self.gap, self.down = list(filter(None, parts)), gap, down
        self.grows = any(part.grows for part in self.parts)

    def heights(self, width: float, room: Room) -> Heights:
        each = [part.heights(width, room) for part in self.parts]
        return sum(h[0] for h in each) + self._gaps, sum(h[1] for h in each) + self._gaps

    def place(self, rect: Rect, room: Room) -> Placed:
        each = [part.heights(rect.w, room) for part in self.parts]
        least, wanted = sum(h[0] for h in each), sum(h[1] for h in each)
        spare, growers = rect.h - self._gaps - wanted, sum(part.grows for part in self.parts)
        y = rect.y + (0 if growers else max(spare, 0) * self.down)
        for part, (low, high) in zip(self.parts, each, strict=True):
            if spare >= 0:
                height = high + (spare / growers if part.grows else 0)
            elif spare > least - wanted:
                height = high + spare * (high - low) / (wanted - least)
            else:
                height = low * max(wanted + spare, 1) / max(least, 1)
            yield from part.place(Rect(rect.x, y, rect.w, height), room)
            y += height + self.gap

    @property
    def _gaps(self) -> float:
        return self.gap * max(len(self.parts) - 1, 0)


class Row(Node):
    """With `stacks`, it is a column in a room that is taller than it is wide."""

    def __init__(self, *parts: Node | None, gap: float = 24, stacks: bool = False) -> None:
        self.parts, self.gap, self.stacks = list(filter(None, parts)), gap, stacks
        self.grows = any(part.grows for part in self.parts)

    def heights(self, width: float, room: Room) -> Heights:
        if self.stacks and room.is_tall:
            return Column(*self.parts, gap=self.gap).heights(width, room)
        each = [(0.0, 0.0), *(part.heights(w, room) for part, w in self._widths(width))]
        return max(h[0] for h in each), max(h[1] for h in each)

    def place(self, rect: Rect, room: Room) -> Placed:
        if self.stacks and room.is_tall:
            yield from Column(*self.parts, gap=self.gap).place(rect, room)
            return
        widths = self._widths(rect.w)
        x = rect.centre[0] - (sum(w + self.gap for _, w in widths) - self.gap) / 2
        for part, width in widths:
            left = 2 * rect.centre[0] - x - width if room.is_rtl else x
            yield from part.place(Rect(left, rect.y, width, rect.h), room)
            x += width + self.gap

    def _widths(self, width: float) -> list[tuple[Node, float]]:
        left = width - self.gap * (len(self.parts) - 1) - sum(part.width for part in self.parts)
        shares = sum(part.share for part in self.parts if not part.width)
        return [(part, part.width or max(left * part.share / shares, 1)) for part in self.parts]


class Grid(Node):
    """As many cells across as fit, in lines of like length. With `fills`, a short one is stretched.

    A cell may be several parts, one above another, each of which is level with its neighbours'.
    """

    def __init__(
        self,
        cells: Sequence[Node | tuple[Node, ...]],
        narrowest: float,
        widest: float = inf,
        gap: float = 16,
        line_gap: float | None = None,
        fills: bool = False,
    ) -> None:
        self.cells = [cell if isinstance(cell, tuple) else (cell,) for cell in cells]
        self.narrowest, self.widest, self.fills = narrowest, widest, fills
        self.gap, self.line_gap = gap, min(gap, 16) if line_gap is None else line_gap

    def heights(self, width: float, room: Room) -> Heights:
        return self._lines(width).heights(width, room)

    def place(self, rect: Rect, room: Room) -> Placed:
        return self._lines(rect.w).place(rect, room)

    def _lines(self, width: float) -> Column:
        cells, gap = self.cells, self.gap
        lines = ceil(len(cells) / max(1, (width + gap) // (self.narrowest + gap)))
        across = ceil(len(cells) / lines) if cells else 1
        each = 0 if self.fills else min(self.widest, (width + gap) / across - gap)
        rows = (
            Row(*(part.wide(each) for part in level), gap=gap)
            for at in range(0, len(cells), across)
            for level in zip(*cells[at : at + across], strict=True)
        )
        return Column(*rows, gap=self.line_gap)


class Layers(Node):
    """Parts that lie on one another. The first gives the height."""

    def __init__(self, *parts: Node) -> None:
        self.parts = parts

    def heights(self, width: float, room: Room) -> Heights:
        return self.parts[0].heights(width, room)

    def place(self, rect: Rect, room: Room) -> Placed:
        return (placed for part in self.parts for placed in part.place(rect, room))


class Panel(Node):
    """A part with a margin at its sides and above and below it, and perhaps a ground behind."""

    def __init__(self, part: Node, ground: Draw | None = None, x: float = 0, y: float = 0) -> None:
        self.part, self.ground, self.x, self.y, self.grows = part, ground, x, y, part.grows

    def heights(self, width: float, room: Room) -> Heights:
        least, wanted = self.part.heights(width - 2 * self.x, room)
        return least + 2 * self.y, wanted + 2 * self.y

    def place(self, rect: Rect, room: Room) -> Placed:
        if ground := self.ground:
            yield lambda: ground(rect)
        yield from self.part.place(rect.grown(-self.x, -self.y), room)


class Unmirrored(Panel):
    """A part that keeps its order in a right-to-left language, as the keys of a telephone do."""

    def place(self, rect: Rect, room: Room) -> Placed:
        return self.part.place(rect, room._replace(is_rtl=False))


class Group(Panel):
    """Controls that belong together under one label, such as the choices of a setting."""

    def __init__(self, name: str, label: str, part: Node) -> None:
        super().__init__(part)
        self.name, self.label = name, label

    def place(self, rect: Rect, room: Room) -> Placed:
        placed = list(self.part.place(rect, room))
        yield group(self.name, rect, self.label, (p for p in placed if isinstance(p, Control)))
        yield from (p for p in placed if not isinstance(p, Control))


class Sheet(Panel):
    """A part of about this size, which grows taller where the room is narrow or its words need it.

    `at` is where it lies in the room, as shares of the spare width and height.
    """

    def __init__(
        self, part: Node, size: tuple[float, float], at: tuple[float, float] = (0.5, 0.5)
    ) -> None:
        super().__init__(part)
        self.size, self.at = size, at

    def place(self, rect: Rect, room: Room) -> Placed:
        width = min(self.size[0], rect.w - 32)
        wanted = max(self.size[1] * self.size[0] / width, self.part.heights(width, room)[1])
        height = min(wanted, rect.h - 28)
        x = rect.x + (rect.w - width) * (0.5 if room.is_tall else self.at[0])
        y = rect.y + (rect.h - height) * self.at[1]
        return self.part.place(Rect(x, y, width, height), room)
