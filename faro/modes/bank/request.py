"""A plunger asks the dealer to raise the limit."""

from functools import partial

from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Page
from faro.gui.widgets import Figure, Paragraph
from faro.modes.bank.figures import plunger
from faro.rules.commands import RaiseLimit
from faro.rules.money import dollars
from faro.table.state.table_state import TableState

_PLEAS = 3


class Request(Page):
    size = (1240, 680)

    def __init__(self, table: TableState, wish: RaiseLimit, grant: Action) -> None:
        super().__init__(table.stage, ("raise_limit", self._raise), ("keep_limit", self.back))
        self._table, self._wish, self._grant = table, wish, grant

    def heading(self) -> str:
        return self.words("banker.request.title", name=self._table.view.name_of(self._wish.punter))

    def body(self) -> Node:
        words, view, limit = self.words, self._table.view, self._wish.limit
        bank, plea = view.table.bank, min((view.table.deal + 1) // 2, _PLEAS)  # every other deal
        says = words(f"banker.request.says.{plea}", limit=dollars(limit))
        percent = round(100 * limit / bank)
        weighed = words("banker.request.weigh", fortune=dollars(bank), percent=percent)
        told = Paragraph((says, styles.ASIDE.sized(44))), Paragraph((weighed, styles.READING))
        sitter = Figure(partial(plunger, view.profiles[self._wish.punter].portrait), 330, 380)
        return Row(sitter.wide(340), Column(*told, gap=28), stacks=True)

    def _raise(self) -> None:
        self.back()
        self._grant()
