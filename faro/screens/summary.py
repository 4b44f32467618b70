"""The reckoning at the end of a night."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from faro.game.record import Ending, Record
from faro.gui import styles
from faro.gui.grounds import cloth_panel
from faro.gui.layout import Column, Node, Panel, Row
from faro.gui.page import Choice, Page
from faro.gui.stage import Stage
from faro.gui.widgets import Figure, Line, Paragraph
from faro.rules.money import dollars
from faro.screens.accounts import play_of
from faro.screens.figures import heap
from faro.screens.parts import account, chart, on_brass
from faro.store.summary import summarise


class Summary(Page):
    size = (1600, 980)
    must_choose = True

    def __init__(self, stage: Stage, record: Record, ending: Ending, *choices: Choice) -> None:
        """The record may not have its ending yet."""
        super().__init__(stage, *choices)
        self.night, self.ending = summarise(record, Path()), ending
        self._outcome = replace(self.night, ending=ending).outcome

    def heading(self) -> str:
        return self.words(f"summary.{self._outcome}")

    def verdict(self) -> str:
        told = self._outcome if self._outcome in ("broke", "bank_broken") else self.night.standing
        return self.words(f"summary.verdict.{told}", amount=dollars(abs(self.night.net)))

    def body(self) -> Node:
        purse = chart(self.night.worths, self.words("ledger.by_turn"))
        verdict = Paragraph((self.verdict(), styles.ASIDE.sized(38)))
        return Column(verdict, Row(self.figures(), purse, gap=30, stacks=True), gap=24)

    def figures(self) -> Node:
        """The chips that were brought, beside those that are taken home."""
        sums = {"sat_down_with": self.night.opening_worth, "left_with": self.night.final_worth}
        heaps = (
            Column(
                Line(self.words(f"ledger.{name}").upper(), styles.PAINTED),
                Figure(partial(heap, amount / max(*sums.values(), 1)), 240, 200),
                on_brass(dollars(amount), 200),
            )
            for name, amount in sums.items()
        )
        tray = Panel(Row(*heaps), cloth_panel, 30, 32).growing()
        return Column(tray, account(play_of(self.words, self.night)))
