"""Between deals the banker weighs the rent and the risk against what his company is worth."""

from faro.game.bank.books import Books
from faro.game.bank.prospects import dealing_on, worth_a_deal
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Page
from faro.gui.stage import Stage
from faro.gui.widgets import Line, Paragraph, rule
from faro.modes.bank.figures import risk
from faro.rules.money import dollars
from faro.screens.parts import account


class AnotherDeal(Page):
    size = (1480, 760)

    def __init__(self, stage: Stage, books: Books, deal: Action, close: Action) -> None:
        deal_on = self._deal_on if books.fortune >= books.rent_due else None
        super().__init__(
            stage, ("deal_on", deal_on), ("close_bank", close), ("see_table", self.back)
        )
        self._books, self._deal = books, deal

    def heading(self) -> str:
        return self.words("banker.another.title")

    def body(self) -> Node:
        words, books, punters = self.words, self._books, self.stage.assets.punters
        worths = [
            (words.pick(punters[key].name) if key in punters else key, worth_a_deal(books, guest))
            for key, guest in books.guests.items()
        ]
        prospect = dealing_on(books)
        rent = words("banker.another.rent"), -books.rent_due
        lines = account([*worths, rent, (words("banker.another.left"), prospect.earns)])
        where = words(
            "banker.another.where",
            deal=books.table.deal,
            deals=books.opening.deals or "",
            fortune=dollars(books.fortune),
        )
        worth = Column(Line(words("banker.another.worth").upper(), styles.RUBRIC), lines)
        danger = Column(
            Line(words("banker.risk.in_a_deal").upper(), styles.RUBRIC),
            risk(words, prospect.ruin, books.table.bank),
            Paragraph((words("banker.ruin.key"), styles.FOOTNOTE)),
        )
        weighed = Row(worth.sharing(1.2), rule("accent"), danger, gap=34, stacks=True)
        return Column(Paragraph((where, styles.ASIDE.sized(33))), weighed, gap=24)

    def _deal_on(self) -> None:
        self.back()
        self._deal()
