"""Choosing who sits at the table, from nobody to four."""

from functools import partial

from faro.game.record import SEATS
from faro.gui import styles
from faro.gui.grounds import cloth_panel, plate
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.paging import Pages
from faro.gui.stage import Stage
from faro.gui.theme import Colour
from faro.gui.widgets import Button, Figure, Line, Paragraph, Pressable, rule
from faro.screens.figures import empty_frame, ringed_portrait
from faro.screens.parts import face
from faro.screens.punter_card import story_and_system

_NAME = styles.NAME.sized(24)
_PRINTED_NAME = styles.STRONG._replace(size=24, least=18)
_SAYING = styles.ASIDE.sized(30).inked("accent")


def open_page(stage: Stage) -> None:
    stage.open(Company(stage))


class Company(Page):
    """A tap on a portrait only shows that punter's card. The button on the card seats them."""

    size = (1800, 1040)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._company = list(stage.assets.company(stage.settings))
        self._pages = Pages(10)
        self._reading = next(iter((*self._company, *stage.assets.punters)))

    def heading(self) -> str:
        return self.words("company.title")

    def body(self) -> Node:
        words = self.words
        empty = Column(
            Figure(empty_frame, 140, 175), Line(words("company.empty"), styles.SLIP_ASIDE)
        )
        seats = [*map(self._punter, self._company), *[empty] * (SEATS - len(self._company))]
        seated = Column(Line(words("company.seated").upper(), styles.PAINTED), Row(*seats, gap=8))
        room = Column(
            Panel(seated, cloth_panel, 30, 26),
            Row(
                Line(words("company.standing").upper(), styles.RUBRIC, "left"),
                Line(words("company.choose"), styles.FOOTNOTE, "right").sharing(2),
            ),
            rule(),
            Grid([*map(self._punter, self._pages.of(self._standing))], 160, 182, 6).growing(),
            gap=8,
        )
        card = Panel(self._card(self._reading), plate, 40, 30)
        return Row(room.sharing(1.35), card, gap=36, stacks=True)

    def footer(self) -> Node:
        return self.buttons(*self.choices, *self._pages.turners(len(self._standing)))

    @property
    def _standing(self) -> list[str]:
        return [key for key in self.stage.assets.punters if key not in self._company]

    def _punter(self, key: str) -> Node:
        punter, is_seated = self.stage.assets.punters[key], key in self._company
        ring: Colour | None = (
            ("highlight" if is_seated else "accent") if key == self._reading else None
        )
        name, read = self.words.pick(punter.name), partial(setattr, self, "_reading", key)
        oval = Figure(partial(ringed_portrait, punter.portrait, ring), 140, 175)
        cell = Column(oval, Line(name, _NAME if is_seated else _PRINTED_NAME))
        return Pressable(cell, f"punter {key}", name, read, role="option", chosen=bool(ring))

    def _card(self, key: str) -> Node:
        words, punter = self.words, self.stage.assets.punters[key]
        saying = [(words.pick(line), _SAYING) for line in punter.says.get("sits_down", [])[:1]]
        head = Paragraph((words.pick(punter.name), styles.HEADING.sized(46)), *saying, align="left")
        foot: Node = Paragraph((words("company.full"), styles.ASIDE.inked("warning")))
        if key in self._company or len(self._company) < SEATS:
            name, move = "excuse" if key in self._company else "seat", partial(self._move, key)
            foot = Panel(Button(name, words(f"company.{name}"), move, "brass", size=30), x=70)
        story = Column(*story_and_system(words, punter), down=0).growing()
        return Column(Row(face(punter.portrait, 170).wide(136), head), story, foot)

    def _move(self, key: str) -> None:
        if key in self._company:
            self._company.remove(key)
        else:
            self._company.append(key)
        self._pages.keep_within(len(self._standing))
        self.stage.change(company=tuple(self._company))
