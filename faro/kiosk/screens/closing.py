"""The closing card: how the visitor did, why the bank wins, and what they may do next."""

from collections.abc import Mapping
from functools import partial

from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.grounds import cloth_panel
from faro.gui.layout import Column, Grid, Layers, Node, Panel, Row, Unmirrored
from faro.gui.picture import Style
from faro.gui.widgets import (
    Button,
    Drawing,
    Figure,
    Line,
    Paragraph,
    Pressable,
    divider,
    picture,
    rule,
)
from faro.kiosk.credit import LEAST_HEIGHT, has_credit, paint_credit
from faro.kiosk.guidance import the_rule
from faro.kiosk.screens.explore import Offering
from faro.kiosk.screens.figures import lamplit_cloth, two_cards
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.money import dollars, signed_dollars
from faro.rules.tally import Tally
from faro.screens.figures import example, heap
from faro.screens.parts import account, on_cloth, tiger
from faro.table.paint.pointer_hint import LEVEL_HAND
from faro.table.state.own_results import has_result

_SUBHEAD = styles.SUBHEAD.sized(38)
_READING = styles.READING.sized(35)
_NET = Style("bold", 104, "highlight", 30)
_WITH_CREDIT = 1860, 996


class Closing(Offering):
    def __init__(
        self,
        stage: VisitorsStage,
        tally: Tally,
        offers: Mapping[str, Action],
        play_on: Action,
        finish: Action,
    ) -> None:
        super().__init__(stage, offers)
        self._tally, self._setup, self._rules = tally, stage.setup, stage.setup.rules
        if has_credit(stage.setup):
            self.size = _WITH_CREDIT
        self._play_on, self._finish = play_on, finish

    def heading(self) -> str:
        net = self._tally.net
        standing = "ahead" if net > 0 else "behind" if net else "level"
        told = standing if has_result(self._tally) else "no_bet"
        return self.words(f"closing.{told}", amount=dollars(abs(net)))

    def head(self) -> Node:
        """A winner's heading is green, between two pointing hands."""
        if self._tally.net <= 0:
            return super().head()
        left, right = (picture(LEVEL_HAND.art, 150, 75, flip_x=f).wide(150) for f in (False, True))
        heading = Line(self.heading(), styles.BANNER.inked("gain"))
        return Column(
            Unmirrored(Row(left, heading.wide(0 if self.is_tall else 1000), right)),
            divider(),
            gap=0,
        )

    def body(self) -> Node:
        words = self.words
        why = words(f"closing.split.{self._rules.split}"), words("closing.adds_up")
        split = Figure(partial(two_cards, "8H", "8C", [words("cloth.split")]), 400, 320)
        credit = Drawing(partial(paint_credit, self._setup, words, "paper"), LEAST_HEIGHT)
        is_crowded = has_credit(self._setup) and not self.is_tall
        told = Column(
            Line(words("closing.why"), _SUBHEAD),
            Row(
                split.wide(230 if is_crowded else 400),
                Paragraph(*((line, _READING) for line in why), align="left"),
            ).growing(),
            Paragraph((words("visit.play_money"), styles.ASIDE.sized(32))),
            *([rule(), credit] if has_credit(self._setup) else ()),
            gap=8 if is_crowded else 14,
        )
        score = self.score() if has_result(self._tally) else self._the_game()
        offers = Grid([*map(self._offer, self.offers)], 300, 404) if self.offers else tiger(200)
        return Column(Row(score, rule(), told.sharing(1.8), gap=34, stacks=True), offers, gap=20)

    def footer(self) -> Node:
        play_on = Button(
            "play_on", self.words("closing.play_on"), self._play_on, "red", 104, size=46
        )
        finish = Button("finish", self.words("closing.finish"), self._finish, "dark", 104, size=42)
        return Panel(Grid([play_on, finish], 300, 464, 32), y=12)

    def back(self) -> None:
        """Escape does nothing."""

    def _offer(self, name: str) -> Node:
        label = self.words(f"closing.{name}")
        words = Paragraph((label, styles.HEADING._replace(least=20)))
        on_it = Panel(Row(self.engraving_of(name, 119).wide(119), words, gap=8), x=14, y=14)
        return Pressable(
            Layers(Drawing(lambda _: [], 124), on_it), name, label, self.offers[name], "ivory"
        )

    def score(self) -> Node:
        """A winner has a heap in the lamplight, and a loser has the bank's tiger."""
        tally, net = self._tally, self._tally.net
        figures = {
            "began_with": dollars(tally.sat_down_with),
            "won": str(tally.won),
            "lost": str(tally.lost),
            "splits": str(tally.splits),
            "now": dollars(tally.sat_down_with + net),
        }
        shown = tiger(250) if net < 0 else Figure(partial(heap, 1 if net else 0.6), 240, 200)
        figure = (
            Line(signed_dollars(net), _NET if net > 0 else _NET.inked("light")) if net else None
        )
        takings = Panel(
            Row(shown, figure, gap=8), lamplit_cloth if net > 0 else cloth_panel, 26, 22
        )
        lines = [(self.words(f"closing.{name}"), figure) for name, figure in figures.items()]
        return Column(takings.growing(), account(lines), gap=8)

    def _the_game(self) -> Node:
        """With nothing to score, the one rule takes its place."""
        turn = on_cloth(partial(example, "deal", self.words, self._rules), 380, 292, 14)
        return Column(Paragraph((the_rule(self.words, self._rules), _SUBHEAD)), turn)
