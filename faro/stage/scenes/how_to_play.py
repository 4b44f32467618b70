"""How to play, on one page."""

from faro.content.cloth import Rect
from faro.rules.house import HouseRules
from faro.stage import inks
from faro.stage.buttons import row
from faro.stage.desktop import Desktop
from faro.stage.painters.cards import card
from faro.stage.painters.chips import chips, tag
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art
from faro.stage.scenes.house_rules import departures
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage

_STEPS = ("bet", "deal", "copper", "split")
_MORE = ("between", "tokens", "last_turn")
_PICTURE_HEIGHT = 260


class HowToPlay(Sheet):
    size = (1720, 1040)

    def __init__(self, stage: Stage, rules: HouseRules) -> None:
        super().__init__(stage)
        self._rules = rules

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
        instead = self._this_houses_way().get(name)
        heading = (
            f"help.{name}.title" if self._rules.soda or name != "last_turn" else "help.bankers_turn"
        )
        title = Run(self.words(heading), inks.RUBRIC._replace(size=34, tracking=0))
        return Text(
            rect,
            (
                title,
                Run(instead or self.words(f"help.{name}.text"), inks.READING._replace(size=31)),
            ),
            down=0,
        )

    def _this_houses_way(self) -> dict[str, str]:
        """Where the house departs from the saloon game, its own term replaces the paragraph."""
        terms = departures(self.words, self._rules)
        paragraphs = {"deal": "first_card", "split": "split", "last_turn": "last_turn"}
        return {name: terms[key] for name, key in paragraphs.items() if key in terms}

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
        loser = 0.28 if self._rules.first_card == "loses" else 0.72
        return [
            *baize,
            card("5H", at(0.28)),
            card("QD", at(0.72)),
            tag(rect.at(loser, 0.85), words("cloth.loses"), inks.EMBER),
            tag(rect.at(1 - loser, 0.85), words("cloth.wins")),
        ]


def open_how_to_play(desktop: Desktop) -> None:
    desktop.open(HowToPlay(desktop, desktop.rules.rules))
