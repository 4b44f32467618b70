"""The handbill that warns of a crooked box, and shows the three things to watch for."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.brace.close_up import riffle_edge_on
from faro.stage.brace.tells import SECOND_EDGE
from faro.stage.buttons import Action, Button, row
from faro.stage.painters.cards import card
from faro.stage.picture import Backdrop, Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes.baize import baize
from faro.stage.scenes.sheet import SALOON, Sheet
from faro.stage.stage import Stage


class Briefing(Sheet):
    size = (1720, 1030)

    def __init__(self, stage: Stage, *choices: tuple[str, Action]) -> None:
        """Without choices, it lies over the table as a reminder."""
        super().__init__(stage)
        self._choices = choices

    def backdrop(self) -> Backdrop | None:
        return SALOON if self._choices else None

    def heading(self) -> str:
        return self.words("brace.title")

    def contents(self) -> list[Item]:
        words, body = self.words, self.body
        items: list[Item] = [
            text(
                body.grown(-60, 0)._replace(h=126),
                words("brace.story"),
                inks.READING._replace(size=33),
            ),
            text(
                Rect(body.x + 60, body.bottom - 76, body.w - 120, 68),
                words("brace.splits_prove_little"),
                inks.ASIDE,
            ),
        ]
        pictures = {"shuffle": self._shuffles, "edge": self._edges, "bead": self._beads}
        cells = row(Rect(body.x, body.y + 140, body.w, 330), len(pictures), 28)
        for (name, picture), cell in zip(pictures.items(), cells, strict=True):
            runs = (
                Run(words(f"brace.tell.{name}.title"), inks.HEADING._replace(colour=inks.RED_INK)),
                Run(words(f"brace.tell.{name}.text"), inks.READING),
            )
            items += [
                *baize(cell, 10),
                Text(Rect(cell.x, cell.bottom + 14, cell.w, 186), runs, down=0),
            ]
            for crooked, half in enumerate(row(cell.grown(-24, -22), 2, 24)):
                label = words("brace.crooked" if crooked else "brace.square")
                items += picture(half._replace(h=half.h - 46), crooked=bool(crooked))
                items.append(
                    text(Rect(half.x, half.bottom - 38, half.w, 38), label.upper(), inks.PAINTED)
                )
        return items

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices) if self._choices else super().buttons()

    def back(self) -> None:
        if self._choices:
            self._choices[-1][1]()
        else:
            super().back()

    def _shuffles(self, room: Rect, *, crooked: bool) -> list[Item]:
        return riffle_edge_on(room.grown(-10, -14), evenly=crooked)

    def _edges(self, room: Rect, *, crooked: bool) -> list[Item]:
        rect = Rect.around(room.centre, 152, 212)
        return [*[card("7H", rect.moved(*SECOND_EDGE))] * crooked, card("7H", rect)]

    def _beads(self, room: Rect, *, crooked: bool) -> list[Item]:
        """The seven is out, and marked as lost, but in a brace game its bead has yet to move."""
        wire = Rect.around(room.at(0.5, 0.76), room.w - 24, 4)
        places = [wire.right - 28 - 26 * n for n in range(4)]
        if not crooked:
            places[-1] = wire.x + 20
        return [
            card("7H", Rect.around(room.at(0.5, 0.29), 95, 133)),
            Sprite(art("button-dark"), wire.grown(10, 38).moved(0, 8), 1, plate=True),
            Shape("box", wire, inks.GOLD, radius=2),
            *(Sprite(art("bead"), Rect.around((x, wire.y + 2), 26, 39)) for x in places),
            text(Rect(wire.x + 4, wire.y + 20, 32, 26), self.words("keeper.lost"), inks.PAINTED),
        ]
