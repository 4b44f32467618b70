"""What every scene offers the stage."""

from itertools import count
from typing import TYPE_CHECKING

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.stage.buttons import Button, Presses, button_at
from faro.stage.inputs import Touch
from faro.stage.picture import Backdrop, Item

if TYPE_CHECKING:
    from faro.stage.stage import Stage

_NUMBERS = count(1)


class Scene:
    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.presses = Presses()
        self.number = next(_NUMBERS)

    @property
    def words(self) -> Words:
        return self.stage.words

    def backdrop(self) -> Backdrop | None:
        """None for a scene that lies over the one beneath it."""
        return None

    def paint(self) -> list[Item]:
        return []

    def buttons(self) -> list[Button]:
        return []

    def picture(self) -> list[Item]:
        return [*self.paint(), *self.presses.paint(self.buttons())]

    def targets(self) -> dict[str, Rect]:
        """All that can be pressed, by name. The keyboard's focus starts on the first."""
        return {button.name: button.rect for button in self.buttons() if button.enabled}

    def invites(self, point: Point) -> bool:
        """Whether there is something here to press or to pick up."""
        button = button_at(self.buttons(), point)
        return button is not None and button.enabled

    def touch(self, touch: Touch) -> None:
        if button := self.presses.handle(touch, self.buttons()):
            self.stage.sound("press")
            button.action()

    def key(self, name: str) -> bool:
        """Whether the scene took the key for itself."""
        return False

    def back(self) -> None:
        self.stage.close(self)

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether the picture has changed."""
        return False

    def let_go(self) -> None:
        """Another scene has come in front, so no press here will ever be released."""
        self.presses.forget()
