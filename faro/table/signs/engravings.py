"""The engravings that explain each game, with their parts numbered."""

from faro.content.cloth import Point, Rect
from faro.gui.picture import Item, Shape, Sprite, Stroke, Style, art, text
from faro.gui.scaling import Scaling

_WHOLE = Rect(0, 0, 900, 560)
_NUMBER = Style("bold", 24, "light")
# For each label, in the units of the engraving: where its number stands, and what it points at.
PARTS: dict[str, dict[str, tuple[Point, Point]]] = {
    "honest": {
        "window": ((620, 24), (600, 96)),
        "slit": ((40, 292), (96, 388)),
        "springs": ((400, 538), (408, 440)),
        "solid": ((770, 524), (682, 470)),
    },
    "brace": {
        "stud": ((790, 524), (716, 464)),
        "lever": ((500, 538), (520, 466)),
        "lip": ((262, 500), (142, 462)),
        "two": ((40, 292), (96, 258)),
    },
    "stacked": {
        "trimmed": ((232, 420), (182, 490)),
        "halves": ((50, 130), (140, 190)),
        "weave": ((330, 20), (404, 190)),
        "pairs": ((868, 336), (830, 400)),
    },
    "stripped": {
        "wedge": ((190, 326), (146, 440)),
        "ends": ((560, 330), (534, 424)),
        "pulled": ((770, 272), (610, 214)),
        "run_in": ((866, 330), (832, 404)),
    },
    "needle": {
        "court": ((640, 30), (706, 122)),
        "spring": ((640, 520), (782, 480)),
        "arm": ((320, 538), (381, 428)),
        "pin": ((590, 420), (488, 372)),
    },
}


def cut_open(box: str, rect: Rect) -> list[Item]:
    items: list[Item] = [Sprite(art(f"brace/{box}"), _WHOLE)]
    for number, ends in enumerate(PARTS[box].values(), start=1):
        tip = Shape("oval", Rect.around(ends[1], 9, 9), "ink")
        items += [Stroke(ends, "paper", 6), Stroke(ends, "ink", 2), tip]
        items += numbered(number, Rect.around(ends[0], 38, 38))
    return Scaling(rect.w / _WHOLE.w, rect.x, rect.y).items(items)


def numbered(number: int, disc: Rect) -> list[Item]:
    return [
        Shape("oval", disc, "accent"),
        text(disc, str(number), _NUMBER)._replace(is_spoken=False),
    ]
