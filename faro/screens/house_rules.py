"""Choosing the house rules, each told by how it differs from the saloon game."""

from functools import partial

from faro.gui import styles
from faro.gui.grounds import cloth_panel
from faro.gui.layout import Column, Grid, Group, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.paging import Pages
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Figure, Line, Paragraph
from faro.rules.house import HouseRules
from faro.screens.figures import example
from faro.screens.parts import pointed_at
from faro.screens.terms import rules_in_words, rules_title, told_of

_TERM = styles.READING.sized(32)


def open_page(stage: Stage) -> None:
    stage.open(HouseRulesPage(stage))


class HouseRulesPage(Page):
    size = (1820, 1050)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._names, chosen = list(stage.assets.presets), stage.assets.rules(stage.settings).name
        self._chosen = chosen if chosen in self._names else self._names[0]
        self._pages = Pages(6, self._names.index(self._chosen))

    def heading(self) -> str:
        return self.words("terms.title")

    def body(self) -> Node:
        words, name = self.words, self._chosen
        rules, about = self.stage.assets.presets[name], told_of(words, name, "about")
        terms, usual = rules_in_words(words, rules), rules_in_words(words, HouseRules())
        points = ("deal", "what_a_split_costs", "last_turn")
        examples = (Figure(partial(example, point, words, rules), 380, 250) for point in points)
        inks = {
            key: _TERM if terms[key] == usual.get(key) else _TERM.inked("accent") for key in terms
        }
        lines = [pointed_at(Paragraph((terms[key], inks[key]), align="left")) for key in terms]
        title = rules_title(words, name), styles.HEADING.sized(44)
        told = Column(
            Paragraph(title, (about, styles.ASIDE), align="left"),
            Panel(Row(*examples, gap=0), cloth_panel, 20, 10),
            Grid([*lines, *[Node()] * (len(lines) % 2)], 500, gap=24).growing(),
            Row(
                Line(words("terms.in_use"), styles.STRONG.sized(26), "left"),
                Line(words("terms.in_red") if terms != usual else "", styles.FOOTNOTE, "right"),
            ),
        )
        choices = Grid([*map(self._choice, self._pages.of(self._names))], 250)
        return Row(Group("rules", self.heading(), choices).wide(320), told, gap=44, stacks=True)

    def footer(self) -> Node:
        return self.buttons(*self.choices, *self._pages.turners(len(self._names)))

    def _choice(self, name: str) -> Node:
        title, note = rules_title(self.words, name), told_of(self.words, name, "short")
        pick, chosen = partial(self._pick, name), name == self._chosen
        return Button(name, title, pick, height=108, role="option", chosen=chosen, note=note)

    def _pick(self, name: str) -> None:
        self._chosen, self.stage.assets.rules_for_this_run = name, None
        self.stage.change(rules=name)
