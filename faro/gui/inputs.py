"""What a person does, whether by mouse, finger or key, in the units of the design."""

from typing import Literal, NamedTuple

from faro.content.cloth import Point

MOUSE, KEYS = "mouse", "keys"


class Touch(NamedTuple):
    """A `cancel` is a press that will never be released. `other` is the right button."""

    act: Literal["press", "move", "release", "cancel", "other"]
    pointer: str  # the mouse, the keys' focus, or one finger
    point: Point

    @property
    def is_finger(self) -> bool:
        return self.pointer not in (MOUSE, KEYS)


class Key(NamedTuple):
    name: str  # `up`, `down`, `left`, `right`, `next`, `previous`, `enter`, `back` or a character
    digit: str = ""  # what it types in a PIN, which the keypad does even when it is arrows
    repeated: bool = False  # the key has only been held down


Input = Touch | Key
