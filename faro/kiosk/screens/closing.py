"""The closing card: how the visitor did, why the bank wins, and what they may do next."""

from collections.abc import Mapping

from faro.content.cloth import Rect
from faro.kiosk.screens.vignettes import tiger, two_cards
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.house import HouseRules
from faro.rules.money import dollars
from faro.rules.tally import Tally
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.painters.bank import portrait
from faro.stage.painters.chart import account
from faro.stage.painters.chips import tag
from faro.stage.picture import Item, Run, Shape, Text, art, text
from faro.stage.scenes.sheet import Sheet

_SUBHEAD = inks.RUBRIC._replace(size=38, tracking=0.02)
_READING = inks.READING._replace(size=35)
_SITTERS = {"lessons": "professor", "bank": "banker", "brace": "cardsharp", "gallery": "singer"}
# Every button is in the bottom 40% of the screen, whichever map is in use.
_OFFERS, _CHOICES = Rect(200, 690, 1520, 124), Rect(480, 846, 960, 104)


class Closing(Sheet):
    def __init__(
        self,
        stage: VisitorsStage,
        tally: Tally,
        rules: HouseRules,
        offers: Mapping[str, Action],
        play_on: Action,
        finish: Action,
    ) -> None:
        super().__init__(stage)
        self._stage = stage
        self._tally, self._rules, self._offers = tally, rules, offers
        self._play_on, self._finish = play_on, finish

    @property
    def rect(self) -> Rect:
        return Rect(130, 20, 1660, 988)

    def heading(self) -> str:
        net = self._tally.net
        standing = "ahead" if net > 0 else "behind" if net else "level"
        return self.words(f"closing.{standing}", amount=dollars(abs(net)))

    def contents(self) -> list[Item]:
        words, tally = self.words, self._tally
        figures = {
            "began_with": dollars(tally.sat_down_with),
            "won": str(tally.won),
            "lost": str(tally.lost),
            "splits": str(tally.splits),
            "now": dollars(tally.sat_down_with + tally.net),
        }
        why = words(f"closing.split.{self._rules.split}"), words("closing.adds_up")
        split, cards = two_cards(Rect(790, 256, 400, 320), "8H", "8C")
        small_print = inks.ASIDE._replace(size=32)
        return [
            text(Rect(210, 178, 500, 60), words("closing.how"), _SUBHEAD),
            *account(
                Rect(210, 246, 500, 330), [(words(f"closing.{n}"), f) for n, f in figures.items()]
            ),
            Shape("box", Rect(749, 186, 1.5, 396), inks.INK),
            text(Rect(790, 178, 920, 60), words("closing.why"), _SUBHEAD),
            *split,
            tag((cards[0].right + 12, cards[0].bottom + 6), words("cloth.split"), inks.EMBER),
            Text(Rect(1220, 246, 500, 340), tuple(Run(line, _READING) for line in why), "left"),
            text(Rect(210, 606, 1500, 56), words("visit.play_money"), small_print),
            *([] if self._offers else [tiger(_OFFERS.grown(0, 20))]),
        ]

    def picture(self) -> list[Item]:
        """An attraction takes the card's place."""
        if self._stage.shows_attraction:
            return []
        items = super().picture()
        for name, cell in self._offer_cells().items():
            face = Rect(cell.x + 14, cell.y + 10, (cell.h - 20) * 0.8, cell.h - 20)
            room = Rect(face.right + 8, cell.y + 12, cell.right - face.right - 24, cell.h - 24)
            items += portrait(art(f"portraits/{_SITTERS[name]}"), face)
            items.append(text(room, self.words(f"closing.{name}"), inks.HEADING._replace(least=20)))
        return items

    def buttons(self) -> list[Button]:
        play_on, finish = row(_CHOICES, 2, 32)
        return [
            Button(
                "play_on", play_on, self.words("closing.play_on"), self._play_on, "red", size=46
            ),
            Button("finish", finish, self.words("closing.finish"), self._finish, "dark", size=42),
            *(Button(n, cell, "", self._offers[n]) for n, cell in self._offer_cells().items()),
        ]

    def back(self) -> None:
        """Escape does nothing."""

    def _offer_cells(self) -> dict[str, Rect]:
        count = len(self._offers)
        room = Rect.around(_OFFERS.centre, min(_OFFERS.w, 420 * count), _OFFERS.h)
        return dict(zip(self._offers, row(room, count), strict=True))
