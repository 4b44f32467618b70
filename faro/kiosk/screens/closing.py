"""The closing card: how the visitor did, why the bank wins, and what they may do next."""

from collections.abc import Mapping

from faro.content.cloth import Rect
from faro.kiosk.news import has_result
from faro.kiosk.screens.explore import (
    CHOICES,
    OFFERS,
    PLATE_PROPORTION,
    OfferingSheet,
    offer_cells,
    plate,
)
from faro.kiosk.screens.guidance import FIST, the_rule
from faro.kiosk.screens.vignettes import tiger, two_cards
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.house import HouseRules
from faro.rules.money import dollars, signed_dollars
from faro.rules.tally import Tally
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.painters.chart import account
from faro.stage.painters.chips import tag
from faro.stage.picture import Item, Run, Shape, Sprite, Style, Text, text
from faro.stage.scenes.baize import a_turn, baize, heap
from faro.stage.scenes.sheet import divider, paper

_SUBHEAD = inks.RUBRIC._replace(size=38, tracking=0.02)
_READING = inks.READING._replace(size=35)
_NET = Style("bold", 104, inks.LAMP, 30)
_CLOTH, _ACCOUNT = Rect(200, 172, 520, 256), Rect(210, 436, 500, 240)


class Closing(OfferingSheet):
    def __init__(
        self,
        stage: VisitorsStage,
        tally: Tally,
        rules: HouseRules,
        offers: Mapping[str, Action],
        play_on: Action,
        finish: Action,
    ) -> None:
        super().__init__(stage, offers)
        self._tally, self._rules = tally, rules
        self._play_on, self._finish = play_on, finish

    def heading(self) -> str:
        if not has_result(self._tally):
            return self.words("closing.no_bet")
        net = self._tally.net
        standing = "ahead" if net > 0 else "behind" if net else "level"
        return self.words(f"closing.{standing}", amount=dollars(abs(net)))

    def ground(self) -> list[Item]:
        """A winner's heading is green, between two fists."""
        if self._tally.net <= 0:
            return super().ground()
        x, y = self.rect.centre[0], self.rect.y
        head = Rect.around((x, y + 74), 1000, 76)
        return [
            *paper(self.rect),
            text(head, self.heading(), inks.BANNER._replace(colour=inks.GREEN_INK)),
            divider(x, y + 126, 400),
            *(
                Sprite(FIST, Rect.around((x + side * 590, y + 82), 170, 85), flip_x=side > 0)
                for side in (-1, 1)
            ),
        ]

    def contents(self) -> list[Item]:
        words = self.words
        why = words(f"closing.split.{self._rules.split}"), words("closing.adds_up")
        split, cards = two_cards(Rect(790, 256, 400, 320), "8H", "8C")
        return [
            *(self._score() if has_result(self._tally) else self._the_game()),
            Shape("box", Rect(754, 172, 1.5, 496), inks.INK),
            text(Rect(790, 178, 920, 60), words("closing.why"), _SUBHEAD),
            *split,
            tag((cards[0].right + 12, cards[0].bottom + 6), words("cloth.split"), inks.EMBER),
            Text(Rect(1220, 246, 500, 340), tuple(Run(line, _READING) for line in why), "left"),
            text(Rect(790, 606, 920, 56), words("visit.play_money"), inks.ASIDE._replace(size=32)),
            *([] if self.offers else [tiger(OFFERS.grown(0, 10))]),
        ]

    def on_buttons(self) -> list[Item]:
        items: list[Item] = []
        for name, cell in offer_cells(self.offers).items():
            face = Rect(cell.x + 14, cell.y + 14, (cell.h - 28) * PLATE_PROPORTION, cell.h - 28)
            room = Rect(face.right + 8, cell.y + 12, cell.right - face.right - 24, cell.h - 24)
            items += plate(name, face)
            items.append(text(room, self.words(f"closing.{name}"), inks.HEADING._replace(least=20)))
        return items

    def buttons(self) -> list[Button]:
        play_on, finish = row(CHOICES, 2, 32)
        return [
            Button(
                "play_on", play_on, self.words("closing.play_on"), self._play_on, "red", size=46
            ),
            Button("finish", finish, self.words("closing.finish"), self._finish, "dark", size=42),
            *(Button(n, cell, "", self.offers[n]) for n, cell in offer_cells(self.offers).items()),
        ]

    def back(self) -> None:
        """Escape does nothing."""

    def _score(self) -> list[Item]:
        tally = self._tally
        figures = {
            "began_with": dollars(tally.sat_down_with),
            "won": str(tally.won),
            "lost": str(tally.lost),
            "splits": str(tally.splits),
            "now": dollars(tally.sat_down_with + tally.net),
        }
        lines = [(self.words(f"closing.{name}"), figure) for name, figure in figures.items()]
        return [*self._takings(), *account(_ACCOUNT, lines)]

    def _takings(self) -> list[Item]:
        """A winner has a heap in the lamplight, and a loser has the bank's tiger."""
        net, foot = self._tally.net, _CLOTH.at(0.29, 0.61)
        room = Rect(_CLOTH.x + 284, _CLOTH.y + 30, _CLOTH.w - 312, _CLOTH.h - 60)
        if net > 0:
            glow = Shape("glow", _CLOTH, inks.LAMP, radius=4)
            return [glow, *baize(_CLOTH), *heap(foot, 1), text(room, signed_dollars(net), _NET)]
        if net < 0:
            beast = tiger(Rect.around((foot[0] + 4, _CLOTH.centre[1]), 250, _CLOTH.h))
            figure = text(room, signed_dollars(net), _NET._replace(colour=inks.CREAM))
            return [*baize(_CLOTH), beast, figure]
        return [*baize(_CLOTH), *heap(_CLOTH.at(0.5, 0.52), 0.6)]

    def _the_game(self) -> list[Item]:
        """With nothing to score, the one rule takes its place."""
        cloth = Rect(_CLOTH.x, 256, _CLOTH.w, 320)
        return [
            text(Rect(cloth.x, 166, cloth.w, 84), the_rule(self.words, self._rules), _SUBHEAD),
            *baize(cloth),
            *a_turn(cloth, self.words, self._rules),
        ]
