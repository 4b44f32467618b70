"""The shuffle seen close and from the side, where a stacked pack falls too evenly."""

from itertools import cycle

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui import styles
from faro.gui.grounds import cloth_panel
from faro.gui.motion import eased, part
from faro.gui.picture import Item, Shape, Sprite, art, text

_CLUMPS = (2, 1, 1, 3, 2, 1, 3, 1, 1, 2, 1, 2, 2, 1, 1)  # as an honest thumb lets the cards fall


def riffle_edge_on(rect: Rect, *, evenly: bool, progress: float = 1) -> list[Item]:
    """The two halves seen from the side, as their cards fall together."""
    clumps = [1] * sum(_CLUMPS) if evenly else _CLUMPS
    sides = [side for clump, side in zip(clumps, cycle((0, 1))) for _ in range(clump)]
    pitch, width = rect.h / len(sides), rect.w * 0.6
    items: list[Item] = []
    for at, side in enumerate(sides):
        falls = 0.7 * at / len(sides)
        out = (1 - eased(part(progress, falls, falls + 0.3))) * rect.w * 0.11
        left = rect.right - width + out if side else rect.x - out
        edge = Rect(left, rect.bottom - pitch * (at + 1), width, pitch - 1.5)
        items += [
            Shape("box", edge.moved(1, 1.5), "shadow", opacity=0.7),
            Shape("box", edge, "light", radius=1.5),
            Shape("box", edge._replace(h=2), "card_back"),
        ]
    return items


def shuffle_close_up(words: Words, board: Rect, *, evenly: bool, progress: float = 1) -> list[Item]:
    plate = board.grown(-18)
    pack = Rect.around(plate.at(0.5, 0.44), 600, 280)
    hands = [
        Sprite(art("hand"), Rect.around((x, pack.centre[1]), 240, 312), 6, angle, flip_x=angle > 0)
        for x, angle in ((plate.x + 156, -90), (plate.right - 156, 90))
    ]
    caption = Rect(plate.x + 24, plate.bottom - 68, plate.w - 48, 48)
    return [
        Shape("box", board, "shadow", opacity=0.7),
        Sprite("art/wood.jpg", plate.grown(18), 8),
        *cloth_panel(plate, 10),
        *riffle_edge_on(pack, evenly=evenly, progress=progress),
        *hands,
        text(caption, words("brace.close_up").upper(), styles.PAINTED.sized(26)),
    ]
