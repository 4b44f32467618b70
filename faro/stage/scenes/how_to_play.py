"""How to play, on one page."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import row
from faro.stage.painters.cards import card
from faro.stage.painters.chips import chips, tag
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage

_STEPS = ("bet", "deal", "copper", "split")
_MORE = ("between", "tokens", "last_turn")
_PICTURE_HEIGHT = 260


class HowToPlay(Sheet):
    size = (1720, 1040)

    def heading(self) -> str:
        return self.words("help.title")

    def contents(self) -> list[Item]:
        body = self.body
        items: list[Item] = []
        for step, cell in zip(_STEPS, row(body._replace(h=510), len(_STEPS), 36), strict=True):
            picture = cell._replace(h=_PICTURE_HEIGHT)
            below = Rect(cell.x, picture.bottom + 12, cell.w, cell.h - _PICTURE_HEIGHT - 12)
            items += [*self._picture(step, picture), self._paragraph(step, below)]
        lower = Rect(body.x, body.y + 540, body.w, body.h - 540)
        items.append(Shape("box", lower.moved(0, -16)._replace(h=1.5), inks.INK))
        cells = row(lower, len(_MORE), 40)
        return items + [
            self._paragraph(name, cell) for name, cell in zip(_MORE, cells, strict=True)
        ]

    def _paragraph(self, name: str, rect: Rect) -> Item:
        title = Run(self.words(f"help.{name}.title"), inks.RUBRIC._replace(size=34, tracking=0))
        return Text(
            rect,
            (title, Run(self.words(f"help.{name}.text"), inks.READING._replace(size=31))),
            down=0,
        )

    def _picture(self, step: str, rect: Rect) -> list[Item]:
        def at(across: float) -> Rect:
            return Rect.around(rect.at(across, 0.47), 140, 196)

        words, middle = self.words, at(0.5)
        baize: list[Item] = [
            Sprite("art/cloth.jpg", rect, 1),
            Shape("box", rect.grown(-7), inks.GOLD, 2),
        ]
        if step in ("bet", "copper"):
            baize += [
                card("QS" if step == "bet" else "9S", middle),
                *chips("red", middle.centre, 68, "5", 2),
            ]
            if step == "copper":
                baize.append(Sprite(art("copper"), Rect.around(middle.at(0.72, 0.35), 44, 44), 2))
            return baize
        if step == "split":
            label = tag(rect.at(0.5, 0.85), words("cloth.split"), inks.EMBER)
            return [*baize, card("8H", at(0.28)), card("8C", at(0.72)), label]
        return [
            *baize,
            card("5H", at(0.28)),
            card("QD", at(0.72)),
            tag(rect.at(0.28, 0.85), words("cloth.loses"), inks.EMBER),
            tag(rect.at(0.72, 0.85), words("cloth.wins")),
        ]


def open_how_to_play(stage: Stage) -> None:
    stage.open(HowToPlay(stage))
