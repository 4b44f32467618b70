"""A small card of choices, and a small card with a message."""

from collections.abc import Sequence

from faro.stage import inks
from faro.stage.buttons import Action, Button, column
from faro.stage.picture import Item, text
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage


class Menu(Sheet):
    def __init__(self, stage: Stage, choices: Sequence[tuple[str, Action]]) -> None:
        """Each choice is named by its message under `button`."""
        super().__init__(stage)
        self._choices = [("resume", self.back), *choices]
        self.size = (640, 220 + 88 * len(self._choices))

    def heading(self) -> str:
        return self.words("control.menu")

    def buttons(self) -> list[Button]:
        room = self.body.grown(-20, 0).moved(0, 10)._replace(h=88 * len(self._choices) - 14)
        cells = column(room, len(self._choices), 14)
        return [
            Button(
                name, cell, self.words(f"button.{name}"), action, "ivory" if at else "red", size=30
            )
            for at, ((name, action), cell) in enumerate(zip(self._choices, cells, strict=True))
        ]


class Message(Sheet):
    size = (1100, 560)

    def __init__(
        self, stage: Stage, title: str, message: str, *choices: tuple[str, Action | None]
    ) -> None:
        super().__init__(stage)
        self._title, self._message, self._choices = title, message, choices

    def heading(self) -> str:
        return self._title

    def contents(self) -> list[Item]:
        return [text(self.body, self._message, inks.READING._replace(size=32))]

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices) if self._choices else super().buttons()
