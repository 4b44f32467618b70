"""The shuffle seen close and from the side, where a stripped or a stacked pack shows itself."""

from faro.content.cloth import Rect
from faro.gui.picture import Item, Shape

SIZE = (1160, 520)


def shuffle(rect: Rect, progress: float, *, pull: float, weave: float) -> list[Item]:
    items: list[Item] = []
    for at in range(24):
        side = (-1, 1)[at // (1 + round(3 * (1 - weave))) % 2]
        out = side * progress * (110 + 40 * pull * (at % 3 == 0))
        edge = Rect.around(rect.centre, 300, 5).moved(out, 90 - 7 * at)
        items.append(Shape("box", edge, "light"))
    return items
