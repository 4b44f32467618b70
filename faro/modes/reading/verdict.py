"""The truth, told afterwards: what the game was, which signs there were, and what was luck."""

from functools import partial

from faro.game.record import Record
from faro.game.truth import Moment, Truth
from faro.gui import styles
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Choice, Page
from faro.gui.stage import Stage
from faro.gui.widgets import Drawing, Paragraph, rule
from faro.modes.reading.figures import course, engraving
from faro.screens.parts import Account, account


class Verdict(Page):
    size = (1800, 1044)
    must_choose = True

    def __init__(
        self, stage: Stage, record: Record, outcome: str, more: Account, *choices: Choice
    ) -> None:
        """`outcome` says how the player came out of it, and `more` ends the account."""
        super().__init__(stage, *choices)
        self.truth, self._outcome, self._more = Truth.of(record), outcome, more
        self._game = self.truth.answer

    def heading(self) -> str:
        return self.words(f"read.game.{self._game}.was")

    def footer(self) -> Node:
        onward = (name for name, _ in self.choices if name != "watch_round")
        return self.buttons(*self.choices, chief=next(onward))

    def body(self) -> Node:
        words, truth, game = self.words, self.truth, self._game
        moments = list(truth.moments.values())
        unworked = game == "brace" and not any(moment.worked for moment in moments)
        how = words(f"brace.how.{'unworked' if unworked else game}"), styles.READING.sized(27)
        told = Column(
            Paragraph(
                (self._outcome, styles.SUBHEAD.sized(31)),
                *((t, styles.STRONG.sized(27)) for t in self._besides()),
                align="left",
            ),
            *self._course(moments),
            account([*self._account(), *self._more]),
            gap=12,
        )
        shown = Column(engraving(words, game), Paragraph(how, align="left"))
        return Row(shown, rule("accent"), told, gap=32, stacks=True)

    def _course(self, moments: list[Moment]) -> list[Node]:
        truth, player = self.truth, self.truth.opening.player
        key = self.words("read.course" if truth.tricks else "read.square_course")
        chart = Drawing(partial(course, moments, player), 230, 80)
        has_bars = any(moment.gain_of(player) for moment in moments)
        return [chart, Paragraph((key, styles.FOOTNOTE), align="left")] * has_bars

    def _besides(self) -> list[str]:
        words, truth, told = self.words, self.truth, []
        if truth.sitting.games:
            games = (m.game for (_, turn), m in truth.moments.items() if not turn)
            told.append(
                words("read.by_deal", games=", ".join(words(f"read.game.{g}.name") for g in games))
            )
        if truth.squared and "honest" in (truth.game, *truth.games):
            deal, turn = truth.squared
            told.append(words("read.went_square", deal=deal, turn=turn))
        if truth.sitting.rumour:
            told.append(
                words(
                    "read.rumour_right"
                    if truth.sitting.rumour == truth.opening.box
                    else "read.rumour_wrong"
                )
            )
        return [" ".join(told)]

    def _account(self) -> Account:
        words, truth = self.words, self.truth
        moments, player = truth.moments.values(), truth.opening.player
        shown = [sign for moment in moments for sign in moment.signs]
        caught = [sign for moment in moments for sign in moment.caught]
        lines: list[tuple[str, str | int]] = []
        for label, fidget in (("read.true_signs", False), ("read.fidgets", True)):
            if count := sum(sign.fidget == fidget for sign in shown):
                noted = sum(sign.fidget == fidget for sign in caught)
                lines.append((words(label), words("brace.of", right=noted, rounds=count)))
        if worked := [moment for moment in moments if moment.worked]:
            gain = sum(moment.gain_of(player) for moment in worked)
            lines.append((words("read.by_the_trick", count=len(worked)), gain))
        luck = sum(moment.gain_of(player) for moment in moments if not moment.worked)
        return [*lines, (words("read.by_luck"), luck)]
