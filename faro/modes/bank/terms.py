"""The printed card on which the dealer sets the minimum and the limit."""

from collections.abc import Callable
from functools import partial

from faro.game.bank import LIMITS, MINIMUMS, lease_at
from faro.gui import styles
from faro.gui.grounds import SALOON, plate
from faro.gui.layout import Column, Group, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.widgets import Button, Line, Paragraph, divider, rule
from faro.modes.nights import Nights
from faro.rules.money import dollars
from faro.screens.parts import face, tiger

_CHOICES = {"minimum": MINIMUMS, "limit": LIMITS}


class Terms(Page):
    size = (1640, 1020)
    wall = SALOON
    must_choose = True

    def __init__(self, nights: Nights, deals: int, begin: Callable[..., None]) -> None:
        """`begin` takes the minimum and the limit by those names."""
        self._deals, self._chosen = deals, {"minimum": MINIMUMS[0], "limit": LIMITS[3]}
        choices = ("open_bank", lambda: begin(**self._chosen)), ("leave_table", nights.leave)
        super().__init__(nights.stage, *choices)

    def heading(self) -> str:
        return self.words("banker.title")

    def body(self) -> Node:
        words, fortune = self.words, dollars(self.stage.assets.setup.bank)
        length = "banker.one_deal" if self._deals == 1 else "banker.several_deals"
        told = f"{words('banker.story', fortune=fortune)} {words(length, deals=self._deals)}"
        size = 44 if self.is_tall else 33
        story = Column(Paragraph((told, styles.READING.sized(size))), divider(300), self._lease())
        dealer = face("art/portraits/dealer.png", 380, words("dealer.name")).wide(330)
        card = Column(Panel(self._limit_card(), plate, 30, 30)).wide(366)
        above = Row(dealer, card).growing()
        top = Column(above, story) if self.is_tall else Row(dealer, story, card)
        return Column(top.growing(), *map(self._amounts, _CHOICES), gap=18)

    def _amounts(self, name: str) -> Node:
        label, now = self.words(f"banker.{name}"), self._chosen[name]
        buttons = [
            Button(
                f"{name} {dollars(amount)}",
                dollars(amount),
                partial(self._chosen.__setitem__, name, amount),
                role="option",
                chosen=amount == now,
                size=34,
            )
            for amount in _CHOICES[name]
        ]
        spaces = [Node()] * (len(LIMITS) - len(buttons))
        title = Line(label, styles.HEADING, "left" if self.is_tall else "right").wide(226)
        return Row(title, Group(name, label, Row(*buttons, *spaces, gap=16)), stacks=True)

    def _limit_card(self) -> Node:
        limits = self.words("bank.limits", **{name: dollars(n) for name, n in self._chosen.items()})
        title = Line(self.words("bank.limit").upper(), styles.BANNER)
        return Column(title, Line(limits, styles.HEADING.sized(46)), rule(), tiger(272), gap=18)

    def _lease(self) -> Node:
        lease, words = lease_at(self._chosen["limit"]), self.words
        rent = words("banker.lease.rent", rent=dollars(lease.rent))
        if self._deals > 1:
            rent += " " + words("banker.lease.rise", rise=dollars(lease.rise))
        size = 38 if self.is_tall else 30
        yours = words("banker.lease.yours"), styles.ASIDE.sized(size)
        return Paragraph(yours, (rent, styles.STRONG.sized(size))).growing()
