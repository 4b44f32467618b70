"""The drawings of Catch the cheat."""

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.grounds import stamp
from faro.gui.layout import Node
from faro.gui.motion import eased
from faro.gui.picture import Item, text
from faro.gui.theme import Colour
from faro.gui.widgets import Drawing

_STAMP = styles.BANNER._replace(size=40, colour="light", least=22)


def stamped(word: str, colour: Colour, pressed: float = 1) -> Node:
    def draw(rect: Rect) -> list[Item]:
        size = 1 + round(4 * (1 - eased(pressed))) / 5
        place = Rect.around(rect.at(0.5, 0.68), 270 * size, 68 * size)
        return [*stamp(place, colour), text(place.grown(-12, -6), word, _STAMP)] * (pressed > 0)

    return Drawing(draw, 0)
