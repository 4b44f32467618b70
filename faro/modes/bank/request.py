"""A plunger asks the dealer to raise the limit."""

from functools import partial

from faro.game.bank.books import Books
from faro.game.bank.prospects import at_limit
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Page
from faro.gui.widgets import Figure, Line, Paragraph, rule
from faro.modes.bank.figures import plunger, risk
from faro.rules.commands import RaiseLimit
from faro.rules.money import Cents, dollars
from faro.table.state.table_state import TableState

_PLEAS = 3


class Request(Page):
    size = (1560, 680)
    must_choose = True

    def __init__(
        self, table: TableState, books: Books, wish: RaiseLimit, grant: Action, decline: Action
    ) -> None:
        answers = partial(self._answer, grant), partial(self._answer, decline)
        super().__init__(table.stage, *zip(("raise_limit", "keep_limit"), answers, strict=True))
        self._table, self._books, self._wish = table, books, wish

    def heading(self) -> str:
        return self.words("banker.request.title", name=self._table.view.name_of(self._wish.punter))

    def body(self) -> Node:
        words, view, limit = self.words, self._table.view, self._wish.limit
        bank, plea = self._books.fortune, min((view.table.deal + 1) // 2, _PLEAS)
        says = words(f"banker.request.says.{plea}", limit=dollars(limit))
        percent = round(100 * limit / max(bank, limit))
        weighed = words("banker.request.weigh", fortune=dollars(bank), percent=percent)
        told = Paragraph((says, styles.ASIDE.sized(40)), (weighed, styles.READING))
        both = Row(self._at(limit), rule("accent"), self._at(view.table.rules.limit))
        sitter = Figure(partial(plunger, view.profiles[self._wish.punter].portrait), 330, 380)
        column = Column(told, both if self._books.guests else None, gap=28)
        return Row(sitter.wide(340), column, stacks=True)

    def _at(self, limit: Cents) -> Node:
        words, (earns, ruin) = self.words, at_limit(self._books, limit)
        title = Line(words("banker.request.at", limit=dollars(limit)), styles.SUBHEAD)
        edge = Paragraph((words("banker.request.earns", amount=dollars(earns)), styles.STRONG))
        return Column(title, edge, risk(words, ruin, self._books.table.bank), gap=8)

    def _answer(self, answer: Action) -> None:
        self.stage.close(self)
        answer()
