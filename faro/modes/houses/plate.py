"""The plate beside the clock, which names the house or the goal."""

from faro.content.cloth import Rect
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.table.state.layout import Layout

_GOAL = Style("display", 24, "gilt")
_NOTE = Style("regular", 22, "light")


def rooms(layout: Layout) -> tuple[Rect, Rect]:
    """Where the dial goes, and where the plate does."""
    room = layout.clock
    beside = room.h + 6
    return room._replace(w=room.h), Rect(
        room.x + beside, room.y + 1, room.w - beside - 6, room.h - 2
    )


def goal_plate(rect: Rect, goal: str, note: str, share: float) -> list[Item]:
    """The gilt line fills as the goal comes nearer."""
    inside = rect.grown(-10, -5).moved(0, 1)
    wire = Rect.around(inside.at(0.5, 0.51), inside.w - 8, 4)
    filled = wire._replace(w=max(4, wire.w * min(1, share)))
    return [
        Sprite(art("slip"), rect, 2, plate=True),
        text(inside._replace(h=inside.h * 0.48), goal, _GOAL),
        Shape("box", wire, "faint", radius=2),
        Shape("box", filled, "highlight", radius=2),
        text(inside.moved(0, inside.h * 0.53)._replace(h=inside.h * 0.47), note, _NOTE),
    ]
