"""How a visitor asks for speech: a button in the bottom right corner, or an audio keypad."""

from typing import Literal

from faro.content.cloth import Rect
from faro.content.keypad import Keypad
from faro.gui.inputs import Input, Key
from faro.gui.picture import Item, Sprite, Stroke, art
from faro.gui.theme import Colour
from faro.kiosk.fitting import corner_of

Wish = Literal["start", "stop", "louder", "quieter"]
USUAL_LOUDNESS = 7
# A loudspeaker and two waves, about the button's centre.
_SIGN = (
    ((-17, -5), (-10, -5), (-2, -12), (-2, 12), (-10, 5), (-17, 5), (-17, -5)),
    ((5, -6), (8, 0), (5, 6)),
    ((11, -12), (15, -5), (15, 5), (11, 12)),
)


def wish_of(given: Input, keypad: Keypad, is_speaking: bool, screen: Rect) -> Wish | None:
    """The corner reaches out to the screen's edges, where a finger can feel for it."""
    if not isinstance(given, Key):
        (x, y), corner = given.point, corner_of(screen)
        is_pressed = given.act == "press" and x > corner.x and y > corner.y
        return None if not is_pressed else "stop" if is_speaking else "start"
    wishes: tuple[Wish, ...] = ("stop", "start", "louder", "quieter") if is_speaking else ("start",)
    return next((wish for wish in wishes if given.name in getattr(keypad, wish)), None)


def corner_button(is_speaking: bool, screen: Rect) -> list[Item]:
    """It lies over every stage, so the kiosk takes its presses before any stage's controls do."""
    plate = art("button-brass" if is_speaking else "button-dark")
    ink: Colour = "ink" if is_speaking else "gilt"
    button = corner_of(screen).grown(-5, -4)
    x, y = button.centre
    sign = (Stroke(tuple((x + dx, y + dy) for dx, dy in line), ink, 3) for line in _SIGN)
    return [Sprite(plate, button, 2, plate=True), *sign]
