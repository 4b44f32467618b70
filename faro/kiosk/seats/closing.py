"""The closing card of a shared table, with a line for everyone who sat."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain

from faro.content.words import Words
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Node, Row, Sheet
from faro.gui.picture import Item, Style
from faro.gui.spoken import Said, read_off
from faro.gui.theme import Colour
from faro.gui.widgets import Drawing, Figure, Line, Paragraph, rule
from faro.kiosk.screens.closing import Closing
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.party import Party
from faro.kiosk.seats.rail import pile, tab
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.money import signed_dollars
from faro.rules.tally import Tally
from faro.table.state.own_results import has_result
from faro.table.state.rails import Rail

_NAME = styles.HEADING.sized(40)
_NET = Style("bold", 62, "ink", 30)
_BETWEEN_TABS, _UNDER_A_TAB = 1784, 52


class SharedClosing(Closing):
    """It is dressed as for whoever did best."""

    def __init__(
        self,
        stage: VisitorsStage,
        party: Party,
        offers: Mapping[str, Action],
        play_on: Action,
        finish: Action,
    ) -> None:
        self._standings = sorted(party.tallies.items(), key=lambda standing: -standing[1].net)
        scored = (tally for _, tally in self._standings if has_result(tally))
        super().__init__(stage, next(scored, Tally(0)), offers, play_on, finish)

    def heading(self) -> str:
        if len(self._standings) < 2 or not has_result(self._tally):
            return super().heading()
        (chair, best), (_, second) = self._standings[:2]
        told = "bank" if best.net <= 0 else "tie" if best.net == second.net else "best"
        return self.words(f"seats.closing.{told}", name=chair.rail.name(self.words))

    def sheets(self) -> Sequence[Node]:
        if not self._facing_away:
            return super().sheets()
        sheet = Sheet(self.sheet(), (min(self.size[0], _BETWEEN_TABS), self.size[1]))
        return [Column(Drawing(lambda _: [], _UNDER_A_TAB), sheet.growing(), gap=0)]

    def picture(self) -> list[Item]:
        """At a flat table, those who have the card upside down or sideways get their own line."""
        card = super().picture()
        tabs = (tab(self.words, rail, _net(self.words, tally)) for rail, tally in self._facing_away)
        return card and [*card, *chain(*tabs)]

    def spoken(self) -> list[Said]:
        return read_off(super().picture(), self.controls())

    @property
    def _facing_away(self) -> list[tuple[Rail, Tally]]:
        return [(chair.rail, tally) for chair, tally in self._standings if chair.rail.angle]

    def score(self) -> Node:
        lines = [part for standing in self._standings for part in (rule(), self._line(*standing))]
        return Column(*lines[1:], gap=6) if len(self._standings) > 1 else super().score()

    def _line(self, chair: Chair, tally: Tally) -> Node:
        words, rail = self.words, chair.rail
        bets = words("seats.closing.bets", won=tally.won, lost=tally.lost)
        ink: Colour = "gain" if tally.net > 0 else "loss" if tally.net else "ink"
        return Row(
            Figure(partial(pile, words, rail), 88, 96).wide(88),
            Paragraph((rail.name(words), _NAME), (bets, styles.ASIDE), align="left"),
            Line(_net(self.words, tally), _NET.inked(ink), "right").wide(190),
            gap=14,
        ).growing()


def _net(words: Words, tally: Tally) -> str:
    return signed_dollars(tally.net) if tally.net else words("seats.closing.even")
