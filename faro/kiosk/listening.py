"""How a visitor asks for speech: a button in the top right corner, and an audio keypad's keys."""

from typing import Literal

from faro.content.cloth import WIDTH, Rect
from faro.content.keypad import Keypad
from faro.gui.inputs import Input, Key
from faro.gui.picture import Item, Sprite, Stroke, art
from faro.gui.theme import Colour

Wish = Literal["start", "stop", "louder", "quieter"]
BUTTON = Rect(WIDTH - 70, 4, 66, 50)
USUAL_LOUDNESS = 7
_CORNER = Rect(WIDTH - 90, 0, 90, 90)
# A loudspeaker and two waves, about the button's centre.
_SIGN = (
    ((-17, -5), (-10, -5), (-2, -12), (-2, 12), (-10, 5), (-17, 5), (-17, -5)),
    ((5, -6), (8, 0), (5, 6)),
    ((11, -12), (15, -5), (15, 5), (11, 12)),
)


def wish_of(given: Input, keypad: Keypad, is_speaking: bool) -> Wish | None:
    """The corner reaches out to the screen's edges, where a finger can feel for it."""
    if not isinstance(given, Key):
        x, y = given.point
        is_pressed = given.act == "press" and x >= _CORNER.x and y <= _CORNER.bottom
        return None if not is_pressed else "stop" if is_speaking else "start"
    wishes: tuple[Wish, ...] = ("stop", "start", "louder", "quieter") if is_speaking else ("start",)
    return next((wish for wish in wishes if given.name in getattr(keypad, wish)), None)


def corner_button(is_speaking: bool) -> list[Item]:
    """It lies over every stage, so the kiosk takes its presses before any stage's controls do."""
    plate = art("button-brass" if is_speaking else "button-dark")
    ink: Colour = "ink" if is_speaking else "gilt"
    x, y = BUTTON.centre
    sign = (Stroke(tuple((x + dx, y + dy) for dx, dy in line), ink, 3) for line in _SIGN)
    return [Sprite(plate, BUTTON, 2, plate=True), *sign]
