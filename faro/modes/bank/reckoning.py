"""The dealer's ledger page: what the edge earned, what luck did, and the chance of ruin."""

from faro.game.bank import amount_decided
from faro.game.record import Ending, Record
from faro.game.simulation.ruin import Ruin
from faro.gui import styles
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Choice
from faro.gui.stage import Stage
from faro.gui.widgets import Line, Paragraph, rule
from faro.modes.bank.figures import nights_of
from faro.rules.money import dollars
from faro.screens.accounts import Figures
from faro.screens.chart import ink_for
from faro.screens.parts import account, chart
from faro.screens.summary import Summary

_SLICE_SECONDS = 0.008
_VERDICT = styles.ASIDE.sized(33)


class Reckoning(Summary):
    size = (1720, 1030)

    def __init__(
        self, stage: Stage, record: Record, ending: Ending, ruin: Ruin, *choices: Choice
    ) -> None:
        super().__init__(stage, record, ending, *choices)
        self.ruin = ruin
        self._decided = amount_decided(record)
        self._limits = record.opening.rules.limit, record.table.rules.limit

    def heading(self) -> str:
        return self.words(f"banker.end.{self.ending}")

    def verdict(self) -> str:
        words, night = self.words, self.night
        luck = night.net - night.expected
        cents = f"{100 * night.expected / max(self._decided, 1):.1f}"
        return words(
            "banker.verdict.lucky" if luck >= 0 else "banker.verdict.unlucky",
            cents=cents.replace(".", words("odds.decimal_mark")),
            edge=dollars(night.expected),
            luck=dollars(abs(luck)),
        )

    def update(self, seconds: float) -> bool:
        return self.ruin.work(_SLICE_SECONDS)

    def body(self) -> Node:
        words, night = self.words, self.night
        first, last = map(dollars, self._limits)
        figures: Figures = {
            "opened_with": dollars(night.opening_worth),
            "limit": first,
            **({"raised_to": last} if last != first else {}),
            "decided": dollars(self._decided),
            "edge": night.expected,
            "luck": night.net - night.expected,
            "closed_with": dollars(night.final_worth),
        }
        lines = account([(words(f"banker.account.{n}"), f) for n, f in figures.items()], fills=True)
        net = words(f"banker.net.{night.standing}", amount=dollars(abs(night.net)))
        fortune = Column(chart(night.worths, words("banker.by_turn"), 300), self._chance_of_ruin())
        return Column(
            Paragraph(
                (net, styles.HEADING.sized(46).inked(ink_for(night.net))),
                (self.verdict(), _VERDICT),
            ),
            Row(lines, rule("accent"), fortune.sharing(1.6), gap=30, stacks=True),
        )

    def _chance_of_ruin(self) -> Node:
        words, ruin = self.words, self.ruin
        played, broken, limit = len(ruin.fortunes), ruin.broken, dollars(ruin.opening.rules.limit)
        share = words("banker.ruin.share", percent=round(100 * broken / played)) if played else "…"
        told = words("banker.ruin.told", broken=broken, nights=played, limit=limit)
        title = Line(words("banker.ruin.title").upper(), styles.RUBRIC)
        nights = Column(
            title, nights_of(ruin), Line(words("banker.ruin.key"), styles.FOOTNOTE), gap=6
        )
        return Row(
            nights.sharing(1.3), Paragraph((share, styles.BANNER), (told, styles.READING.sized(27)))
        )
