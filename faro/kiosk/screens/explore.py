"""What else there is to try: the Explore sheet, and the picture that stands for each offer."""

from collections.abc import Collection, Mapping

from faro.content.cloth import Rect
from faro.kiosk.visitors_stage import VisitorsStage
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.picture import Item, Shape, Sprite, art, text
from faro.stage.scenes.sheet import Sheet

PLATE_PROPORTION = 1520 / 1224
_PLATES = {"lessons": "layout", "bank": "crew", "brace": "cheats", "gallery": "origins"}
# Every button is in the bottom 40% of the screen, whichever map is in use.
OFFERS, CHOICES = Rect(200, 690, 1520, 124), Rect(480, 846, 960, 104)


def plate(offer: str, rect: Rect) -> list[Item]:
    return [Sprite(art(f"gallery/{_PLATES[offer]}"), rect, 2), Shape("box", rect, inks.INK, 2)]


def offer_cells(offers: Collection[str]) -> dict[str, Rect]:
    room = Rect.around(OFFERS.centre, min(OFFERS.w, 420 * len(offers)), OFFERS.h)
    return dict(zip(offers, row(room, len(offers)), strict=True))


class OfferingSheet(Sheet):
    """It covers the table but not the strip, and an attraction takes its place."""

    def __init__(self, stage: VisitorsStage, offers: Mapping[str, Action]) -> None:
        super().__init__(stage)
        self.offers = offers
        self._stage = stage

    @property
    def rect(self) -> Rect:
        return Rect(130, 20, 1660, 988)

    def picture(self) -> list[Item]:
        return [] if self._stage.shows_attraction else [*super().picture(), *self.on_buttons()]

    def on_buttons(self) -> list[Item]:
        return []


class Explore(OfferingSheet):
    def heading(self) -> str:
        return self.words("visit.offers.title")

    def contents(self) -> list[Item]:
        items: list[Item] = []
        for name, rect in self._plates().items():
            under = Rect(rect.x + 8, rect.bottom + 12, rect.w - 16, OFFERS.y - rect.bottom - 24)
            about = self.words(f"visit.offers.{name}")
            items += [*plate(name, rect), text(under, about, inks.READING._replace(size=35))]
        return items

    def buttons(self) -> list[Button]:
        back = Rect.around(CHOICES.centre, 620, CHOICES.h)
        return [
            *(
                Button(name, cell, self.words(f"closing.{name}"), self.offers[name], size=36)
                for name, cell in offer_cells(self.offers).items()
            ),
            Button("resume", back, self.words("button.resume"), self.back, "red", size=44),
            *(
                Button(f"plate {name}", rect, "", self.offers[name], "bare")
                for name, rect in self._plates().items()
            ),
        ]

    def targets(self) -> dict[str, Rect]:
        """A picture only repeats the button under it."""
        return {button.name: button.rect for button in self.buttons() if button.look != "bare"}

    def _plates(self) -> dict[str, Rect]:
        return {
            name: Rect(cell.x, 200, cell.w, cell.w / PLATE_PROPORTION)
            for name, cell in offer_cells(self.offers).items()
        }
