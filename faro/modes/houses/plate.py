"""The plate beside the clock, which names the house or the goal."""

from msgspec.structs import replace

from faro.content.cloth import Cloth, Rect, Zone
from faro.gui.geometry import overlap
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.table.state.layout import Layout

_USUAL_ROOM = Rect(250, 228, 350, 76)
_GOAL = Style("display", 24, "gilt")
_NOTE = Style("regular", 22, "light")


def rooms(layout: Layout) -> tuple[Rect, Rect]:
    """Where the dial goes, and where the plate does."""
    room = layout.fixture("clock") or _USUAL_ROOM
    beside = room.h + 6
    return room._replace(w=room.h), Rect(
        room.x + beside, room.y + 1, room.w - beside - 6, room.h - 2
    )


def with_slip_aside(cloth: Cloth) -> Cloth:
    """The slip gives up the end of its room that it would share with the clock and the plate."""
    clock, slip = cloth.fixtures.get("clock"), cloth.fixtures.get("slip")
    room = clock.bounds if clock else _USUAL_ROOM
    if not slip or not overlap(room, slip.bounds):
        return cloth
    whole = slip.bounds
    left = whole._replace(w=room.x - whole.x)
    right = whole._replace(x=room.right, w=whole.right - room.right)
    rest = max(left, right, key=lambda side: side.w)
    if rest.w < whole.w / 2:  # too little to be read in
        return cloth
    return replace(cloth, fixtures=cloth.fixtures | {"slip": Zone(rest)})


def goal_plate(rect: Rect, goal: str, note: str, share: float) -> list[Item]:
    """The gilt line fills as the goal comes nearer."""
    inside = rect.grown(-12, -7)
    wire = Rect.around(inside.at(0.5, 0.52), inside.w - 8, 4)
    filled = wire._replace(w=max(4, wire.w * min(1, share)))
    return [
        Sprite(art("slip"), rect, 2, plate=True),
        text(inside._replace(h=inside.h * 0.48), goal, _GOAL),
        Shape("box", wire, "faint", radius=2),
        Shape("box", filled, "highlight", radius=2),
        text(inside.moved(0, inside.h * 0.56)._replace(h=inside.h * 0.44), note, _NOTE),
    ]
