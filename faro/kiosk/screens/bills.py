"""The bills of the attract loop. No two have a thing in the same place, so nothing burns in."""

from collections.abc import Callable, Sequence

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.kiosk.screens.guidance import invitation
from faro.kiosk.screens.vignettes import tiger, two_cards
from faro.kiosk.strip import Switch, language_buttons, lower_switch
from faro.stage import inks
from faro.stage.buttons import Button, row
from faro.stage.painters.bank import brass_plate, portrait
from faro.stage.painters.chips import chips
from faro.stage.picture import SCREEN, Backdrop, Item, Sprite, Style, text
from faro.stage.scene import Scene
from faro.stage.scenes.sheet import SALOON, divider, paper
from faro.stage.stage import Stage
from faro.stage.table.view import translated

_ABOVE = Style("display", 38, inks.INK, 22, 0.1)
_TITLE = Style("display", 170, inks.RED_INK, 48, 0.01)
_BELOW = Style("italic", 50, inks.INK, 28)
_SMALL_PRINT = inks.FOOTNOTE._replace(size=30, colour=inks.INK)
_LOWER_WIDTH = 240


class Bill(Scene):
    name: str
    wall = Backdrop((Sprite("art/wood.jpg", SCREEN),))
    sheet = SCREEN.grown(-24)
    head: Rect  # for the line above, the title and the rule
    below: Rect
    foot: Rect  # for the invitation, the buttons and the small print

    def __init__(
        self, stage: Stage, languages: Sequence[str], inviting: Callable[[], Words]
    ) -> None:
        """`inviting` gives the language whose turn it is on the invitation."""
        super().__init__(stage)
        self._languages, self._inviting = languages, inviting

    def backdrop(self) -> Backdrop:
        return self.wall

    def illustration(self) -> list[Item]:
        return []

    def paint(self) -> list[Item]:
        head, foot = self.head, self.foot
        small_print = Rect(foot.x + _LOWER_WIDTH + 12, foot.y + 206, foot.w - _LOWER_WIDTH - 12, 40)
        above, title, below = (
            self.words(f"bill.{self.name}.{part}") for part in ("above", "title", "below")
        )
        if (name := self.words("title.name")).lower() not in f"{above} {title}".lower():
            above = f"{name}  \N{MIDDLE DOT}  {above}"
        return [
            *paper(self.sheet),
            *self.illustration(),
            text(head._replace(h=56), above.upper(), _ABOVE),
            text(Rect(head.x, head.y + 52, head.w, head.h - 86), title, _TITLE),
            divider(head.centre[0], head.bottom - 10),
            text(self.below, below, _BELOW),
            *invitation(self._inviting(), foot._replace(h=108)),
            text(small_print, self.words("visit.play_money"), _SMALL_PRINT),
        ]

    def buttons(self) -> list[Button]:
        room = self.foot.moved(0, 124)._replace(h=68)
        return [*language_buttons(self.stage, self._languages, room, 28), self._lower.button]

    def picture(self) -> list[Item]:
        return [*super().picture(), *self._lower.face(self.words)]

    @property
    def _lower(self) -> Switch:
        return lower_switch(Rect(self.foot.x, self.foot.y + 202, _LOWER_WIDTH, 48))


class TigerBill(Bill):
    name = "tiger"
    head = Rect(160, 76, 1600, 290)
    below = Rect(1090, 400, 720, 300)
    foot = Rect(1090, 716, 720, 240)

    def illustration(self) -> list[Item]:
        return [tiger(Rect(100, 400, 950, 570))]


class SaloonBill(Bill):
    name = "saloon"
    wall = SALOON
    sheet = Rect(1090, 36, 790, 1008)
    head = Rect(1190, 110, 590, 330)
    below = Rect(1160, 460, 650, 220)
    foot = Rect(1150, 700, 670, 240)


class TurnBill(Bill):
    name = "turn"
    wall = Backdrop((Sprite("art/cloth.jpg", SCREEN),))
    sheet = SCREEN.grown(-60, -44)
    head = Rect(150, 110, 760, 410)
    below = Rect(150, 526, 760, 166)
    foot = Rect(150, 704, 760, 240)

    def illustration(self) -> list[Item]:
        items, cards = two_cards(Rect(970, 150, 800, 780), "JC", "QH")
        for rect, name in zip(cards, ("loses", "wins"), strict=True):
            plate = Rect.around((rect.centre[0], rect.bottom + 70), 240, 60)
            items += brass_plate(plate, self.words(f"cloth.{name}").upper())
        return [*items, *chips("red", cards[1].at(0.62, 0.74), 130, "5", 4, shadow=4)]


class CompanyBill(Bill):
    name = "company"
    sheet = SCREEN.grown(-40, -14)
    head = Rect(200, 60, 1520, 270)
    below = Rect(200, 694, 1520, 72)
    foot = Rect(480, 770, 960, 240)

    def illustration(self) -> list[Item]:
        sitters = list(self.stage.props.punters.values())[:6]
        items: list[Item] = []
        room = Rect.around((SCREEN.centre[0], 500), 280 * len(sitters), 290)
        for sitter, cell in zip(sitters, row(room, len(sitters), 0), strict=True):
            plate = Rect.around((cell.centre[0], cell.bottom + 16), 250, 52)
            items += portrait(sitter.portrait, Rect.around(cell.centre, cell.h * 0.8, cell.h))
            items += brass_plate(plate, translated(sitter.name, self.words))
        return items


BILLS = (TigerBill, SaloonBill, TurnBill, CompanyBill)
