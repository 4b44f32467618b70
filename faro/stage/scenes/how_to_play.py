"""How to play, at a glance."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.rules.house import HouseRules
from faro.stage import inks
from faro.stage.buttons import Button, row
from faro.stage.desktop import Desktop
from faro.stage.painters.chips import chips
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art
from faro.stage.scenes.baize import a_turn, baize, caption, card_room, cards_on
from faro.stage.scenes.house_rules import departures, last_turn_shown
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage

_STEPS = ("bet", "deal", "copper", "split")
_MORE = ("between", "tokens", "last_turn")
_PICTURE, _TALL_PICTURE, _STEPS_HEIGHT = 270, 340, 534
_TITLE = inks.RUBRIC._replace(size=32, tracking=0)
_TEXT = inks.READING._replace(size=29)


class HowToPlay(Sheet):
    """Larger text takes a second page, or each paragraph would shrink to a size of its own."""

    size = (1820, 1050)

    def __init__(self, stage: Stage, rules: HouseRules) -> None:
        super().__init__(stage)
        self._rules = rules
        self._pages = Pages(1)

    def heading(self) -> str:
        return self.words("help.title")

    def contents(self) -> list[Item]:
        body = self.body
        if self.stage.settings.larger_text:
            (names,) = self._pages.of((_STEPS, _MORE))
            return self._illustrated(names, body.grown(0, -20), _TALL_PICTURE)
        lower = Rect(body.x, body.y + _STEPS_HEIGHT + 20, body.w, body.h - _STEPS_HEIGHT - 20)
        cells = zip(_MORE, row(lower, len(_MORE), 32), strict=True)
        return [
            *self._illustrated(_STEPS, body._replace(h=_STEPS_HEIGHT), _PICTURE),
            Shape("box", lower.moved(0, -14)._replace(h=1.5), inks.INK),
            *(self._paragraph(name, cell) for name, cell in cells),
        ]

    def buttons(self) -> list[Button]:
        turners = self._pages.turners(2 if self.stage.settings.larger_text else 1)
        return self.footer(("done", self.back), *turners)

    def _illustrated(self, names: Sequence[str], room: Rect, height: float) -> list[Item]:
        items: list[Item] = []
        for name, cell in zip(names, row(room, len(names), 28), strict=True):
            picture = cell._replace(h=height)
            below = Rect(cell.x, picture.bottom + 12, cell.w, cell.h - height - 12)
            items += [
                *baize(picture, 10),
                *self._picture(name, picture),
                self._paragraph(name, below),
            ]
        return items

    def _paragraph(self, name: str, rect: Rect) -> Item:
        instead = self._this_houses_way().get(name)
        heading = (
            f"help.{name}.title" if self._rules.soda or name != "last_turn" else "help.bankers_turn"
        )
        told = instead or self.words(f"help.{name}.text")
        return Text(rect, (Run(self.words(heading), _TITLE), Run(told, _TEXT)), down=0)

    def _this_houses_way(self) -> dict[str, str]:
        """Where the house departs from the saloon game, its own term replaces the paragraph."""
        terms = departures(self.words, self._rules)
        paragraphs = {"deal": "first_card", "split": "split", "last_turn": "last_turn"}
        return {name: terms[key] for name, key in paragraphs.items() if key in terms}

    def _picture(self, name: str, rect: Rect) -> list[Item]:
        words, middle = self.words, card_room(rect)
        stack = chips("red", middle.centre, 68, "5", 2)
        token = Rect.around(middle.at(0.72, 0.35), 44, 44)
        match name:
            case "bet":
                return [*cards_on(rect, ("QS",)), *stack]
            case "deal":
                return a_turn(rect, words, self._rules)
            case "copper":
                return [*cards_on(rect, ("9S",)), *stack, Sprite(art("copper"), token, 2)]
            case "split":
                return [
                    *cards_on(rect, ("8H", "8C")),
                    caption(rect, words("cloth.split"), bad=True),
                ]
            case "between":
                return [*cards_on(rect, ("9S", "10S"), 180), *stack]
            case "tokens":
                marker = Rect.around(middle.moved(90, 0).centre, 64, 36)
                return [
                    *cards_on(rect, ("QS", "2S"), 180),
                    *chips("red", middle.moved(-90, 0).centre, 68, "5", 2),
                    Sprite(art("marker"), marker, 2),
                ]
        return last_turn_shown(rect, words, self._rules)


def open_how_to_play(desktop: Desktop) -> None:
    desktop.open(HowToPlay(desktop, desktop.rules.rules))
