"""What else there is to try."""

from collections.abc import Mapping
from functools import partial

from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.picture import Item
from faro.gui.widgets import Button, Figure, Paragraph, Pressable
from faro.kiosk.screens.figures import engraving
from faro.kiosk.visitors_stage import VisitorsStage
from faro.listing import kiosk_offers


class Offering(Page):
    """It covers the table but not the strip, and an attraction takes its place.

    Its buttons come last, so that they are in reach whichever map is in use.
    """

    size = (1660, 988)

    def __init__(self, stage: VisitorsStage, offers: Mapping[str, Action]) -> None:
        super().__init__(stage)
        self.offers, self._stage = offers, stage

    def picture(self) -> list[Item]:
        return [] if self._stage.shows_attraction else super().picture()

    def engraving_of(self, offer: str, width: float) -> Node:
        return Figure(partial(engraving, kiosk_offers()[offer].kiosk_picture), width, width * 0.805)


class Explore(Offering):
    def heading(self) -> str:
        return self.words("visit.offers.title")

    def body(self) -> Node:
        offers = [*map(self._offer, self.offers)]
        told = Grid([offer[:-1] for offer in offers], 300, 404, line_gap=22)
        return Column(told.growing(), Grid([offer[-1] for offer in offers], 300, 404), gap=22)

    def footer(self) -> Node:
        back = Button("resume", self.words("button.resume"), self.back, "red", 104, size=44)
        return Panel(Row(back.wide(620)), y=12)

    def _offer(self, name: str) -> tuple[Node, ...]:
        """The picture only repeats the button under it."""
        label, go = self.words(f"closing.{name}"), self.offers[name]
        return (
            Pressable(self.engraving_of(name, 404), f"plate {name}", label, go, is_stop=False),
            Paragraph((self.words(f"visit.offers.{name}"), styles.READING.sized(35))),
            Button(name, label, go, height=124, size=36),
        )
