"""The verdict on a round: the box cut open, what its sleights cost, and the score."""

from functools import partial
from pathlib import Path

from faro.game.brace import Score, sleights
from faro.game.record import Record
from faro.gui import styles
from faro.gui.layout import Column, Grid, Node, Row
from faro.gui.page import Choice, Page
from faro.gui.stage import Stage
from faro.gui.widgets import Figure, Paragraph, rule
from faro.modes.brace.figures import PARTS, cut_open, numbered
from faro.rules.cards import is_split
from faro.rules.money import dollars
from faro.screens.accounts import Figures
from faro.screens.parts import Account, account
from faro.store.summary import summarise


class Verdict(Page):
    size = (1780, 1044)
    must_choose = True

    def __init__(self, stage: Stage, record: Record, total: Score, *choices: Choice) -> None:
        """`total` counts this round too."""
        super().__init__(stage, *choices)
        self._box, self._total = record.opening.box, total
        self._night, self._sleights = summarise(record, Path()), sleights(record)
        self._score = self._night.score
        self._turns = record.table.turns

    def heading(self) -> str:
        call = "right" if self._score.right else "wrong"
        return self.words(f"brace.verdict.{call}.{self._box}")

    def body(self) -> Node:
        words, unworked = self.words, self._box == "brace" and not self._sleights
        key = [
            Row(
                Figure(partial(numbered, number), 38, 38).wide(38),
                Paragraph((words(f"brace.label.{name}"), styles.ASIDE.sized(27)), align="left"),
                gap=12,
            )
            for number, name in enumerate(PARTS[self._box], start=1)
        ]
        engraving = Column(Figure(partial(cut_open, self._box), 900, 560), Grid(key, 340), gap=24)
        how = words(f"brace.how.{'unworked' if unworked else self._box}")
        told = Column(
            Paragraph((how, styles.READING.sized(29)), align="left").growing(),
            account(self._account(), fills=True),
            Paragraph(
                (words("brace.splits_prove_little"), styles.FOOTNOTE.sized(25)), align="left"
            ),
            gap=24,
        )
        return Row(engraving.sharing(1.35), rule("accent"), told, gap=32, stacks=True)

    def _account(self) -> Account:
        words, found, total = self.words, self._sleights, self._total
        splits = sum(is_split(*turn) for turn in self._turns)
        figures: Figures = {"splits": str(splits)} if self._turns else {}
        if self._turns and self._box == "honest":
            figures |= {
                "net": self._night.net,
                "predicted": self._night.expected,
            }
        elif self._box != "honest":
            figures |= {"sleights": str(len(found))} if self._box == "brace" else {}
            figures |= {
                "cost_table": dollars(sum(sleight.cost_table for sleight in found)),
                "cost_you": dollars(sum(sleight.cost_player for sleight in found)),
                "saved": dollars(self._score.saved),
            }
        figures |= {
            "right": words("brace.of", right=total.right, rounds=total.rounds),
            "saved_in_all": dollars(total.saved),
        }
        turns = len(self._turns)
        return [(words(f"brace.account.{n}", turns=turns), f) for n, f in figures.items()]
