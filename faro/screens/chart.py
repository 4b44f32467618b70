"""The chart of a purse, as it is drawn on a ledger page."""

from collections.abc import Sequence
from math import ceil, floor, log10

from faro.content.cloth import Point, Rect
from faro.gui import styles
from faro.gui.motion import between
from faro.gui.picture import Item, Shape, Stroke, Style, text
from faro.gui.theme import Colour
from faro.rules.money import Cents, dollars

_SCALE = Style("regular", 24, "ink")
_AXIS_ROOM, _CAPTION_ROOM, _HATCH = 104, 36, 7.5


def purse_chart(rect: Rect, worths: Sequence[Cents], caption: str) -> list[Item]:
    """The red rule marks where the line began."""
    worths = [*worths, *worths] if len(worths) == 1 else worths or [0, 0]
    plot = Rect(
        rect.x + _AXIS_ROOM, rect.y + 14, rect.w - _AXIS_ROOM - 10, rect.h - _CAPTION_ROOM - 24
    )
    levels = round_levels(min(worths), max(worths))

    def height_of(worth: Cents) -> float:
        return plot.bottom - plot.h * (worth - levels[0]) / (levels[-1] - levels[0])

    items: list[Item] = []
    for level in levels:
        y = height_of(level)
        items.append(Shape("box", Rect(plot.x, y, plot.w, 1), "ruling", opacity=0.7))
        items.append(
            text(
                Rect(rect.x, y - 16, _AXIS_ROOM - 12, 32), dollars(level), _SCALE, "right"
            )._replace(is_spoken=False)
        )
    step = plot.w / (len(worths) - 1)
    points = tuple((plot.x + at * step, height_of(worth)) for at, worth in enumerate(worths))
    return [
        *items,
        *_hatching(plot, points),
        Shape("box", plot._replace(w=1.5), "ink"),
        Shape("box", Rect(plot.x, points[0][1] - 1, plot.w, 2), "accent", opacity=0.8),
        Stroke(points, "pen", 3.5),
        Shape("oval", Rect.around(points[-1], 14, 14), "pen"),
        text(Rect(plot.x, plot.bottom + 10, plot.w, _CAPTION_ROOM), caption, styles.FOOTNOTE),
    ]


def ink_for(net: Cents) -> Colour:
    return "loss" if net < 0 else "gain"


def _hatching(plot: Rect, points: Sequence[Point]) -> list[Item]:
    """An engraver's shading between the line and its start: green above it, and red below."""
    level, strokes = points[0][1], int(plot.w / _HATCH)
    items: list[Item] = []
    for stroke in range(1, strokes):
        at, part = divmod(stroke / strokes * (len(points) - 1), 1)
        x, y = between(points[int(at)], points[int(at) + 1], part)
        if height := round(level - y):
            room = Rect(x - 1.5, min(y, level), 3, abs(height))
            items.append(Shape("box", room, ink_for(height), opacity=0.5))
    return items


def round_levels(low: Cents, high: Cents) -> list[Cents]:
    """A few round amounts that span the two."""
    rough = max(high - low, 400) / 4
    power = 10 ** floor(log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = floor(low / step)
    return [step * n for n in range(first, max(ceil(high / step), first + 1) + 1)]
