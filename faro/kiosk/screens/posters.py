"""The posters of the attract loop. No two have a thing in the same place, so nothing burns in."""

from collections.abc import Callable, Sequence
from functools import partial

from faro.content.cloth import PORTRAIT
from faro.content.words import Words
from faro.gui import styles
from faro.gui.grounds import SALOON, paper, plate
from faro.gui.layout import Column, Grid, Layers, Node, Panel, Row, Sheet
from faro.gui.page import Page
from faro.gui.picture import SCREEN, Backdrop, Sprite, Style
from faro.gui.widgets import Buttons, Drawing, Figure, Line, Paragraph, divider
from faro.kiosk.credit import LEAST_HEIGHT, has_credit, paint_credit
from faro.kiosk.guidance import invitation
from faro.kiosk.screens.figures import two_cards
from faro.kiosk.stage import KioskStage
from faro.kiosk.strip import language_buttons, lower_switch
from faro.screens.parts import face, tiger

_CREDIT_ROOM = LEAST_HEIGHT + 58
_WOOD = Sprite("art/wood.jpg", SCREEN)
_ABOVE = Style("display", 38, "ink", 22, 0.1)
_TITLE = Style("display", 170, "accent", 48, 0.01)
_BELOW = Style("italic", 50, "ink", 28)


class Poster(Page):
    name: str
    credit_at = 0.5  # across the screen
    size, light = (1872, 1032), 1
    wall = Backdrop((_WOOD,))

    def __init__(self, stage: KioskStage, inviting: Callable[[], Words]) -> None:
        """`inviting` gives the language whose turn it is on the invitation."""
        super().__init__(stage)
        self._stage, self._inviting = stage, inviting

    def sheets(self) -> Sequence[Node]:
        """The museum's name hangs above the poster."""
        poster, setup = self.poster(), self._stage.setup
        if not has_credit(setup):
            return [poster]
        credit = Drawing(partial(paint_credit, setup, self.words, "paper"), LEAST_HEIGHT)
        card = Sheet(Panel(credit, plate, 26, 15), (1240, 0), (self.credit_at, 0.6))
        hung = Layers(Drawing(lambda _: [], _CREDIT_ROOM), card)
        return [Column(hung, Layers(Node(), poster).growing(), gap=-14)]

    def poster(self) -> Node:
        return super().sheets()[0]

    def sheet(self) -> Node:
        return Panel(self.body(), paper, 72, 58)

    def head(self) -> Node:
        above, title = (self.words(f"bill.{self.name}.{part}") for part in ("above", "title"))
        if (name := self.words("title.name")).lower() not in f"{above} {title}".lower():
            above = f"{name}  \N{MIDDLE DOT}  {above}"
        lines = Panel(Line(above.upper(), _ABOVE), x=30), Paragraph((title, _TITLE)), divider(480)
        return Column(*lines, gap=0)

    def below(self) -> Node:
        return Paragraph((self.words(f"bill.{self.name}.below"), _BELOW)).growing()

    def footer(self) -> Node:
        languages = partial(language_buttons, self.stage, self._stage.setup.languages, size=28)
        switch = Buttons(lambda rect: [lower_switch(self.words, rect)], 48).wide(240)
        lower = switch if "reach" in self._stage.cloth.controls else None
        small_print = Line(self.words("visit.play_money"), styles.FOOTNOTE.sized(30).inked("ink"))
        sign = Drawing(partial(invitation, self._inviting()), 108)
        return Column(sign, Buttons(languages, 68), Row(lower, small_print, gap=12))


class TigerPoster(Poster):
    name = "tiger"

    def body(self) -> Node:
        beside = Column(self.below(), self.footer())
        return Column(
            self.head(), Row(tiger(950).sharing(1.32), beside, gap=40, stacks=True), gap=30
        )


class SaloonPoster(Poster):
    name, credit_at = "saloon", 0.965
    size, at, wall = (790, 1008), (0.965, 0.5), SALOON

    def backdrop(self) -> Backdrop:
        """On end, the tiger and the lamp show above the poster."""
        if self.stage.screen != PORTRAIT:
            return SALOON
        top = _CREDIT_ROOM * has_credit(self._stage.setup)
        return Backdrop((_WOOD, Sprite("art/title.jpg", SCREEN.moved(-50, top))))

    def poster(self) -> Node:
        on_end = self.stage.screen == PORTRAIT
        return Sheet(self.sheet(), (1048, 860), (0.5, 0.98)) if on_end else super().poster()

    def body(self) -> Node:
        return Column(self.head(), self.below(), self.footer())


class TurnPoster(Poster):
    name, credit_at = "turn", 0.09
    size, wall = (1800, 992), Backdrop((Sprite("art/cloth.jpg", SCREEN),))

    def body(self) -> Node:
        labels = self.words("cloth.loses"), self.words("cloth.wins")
        turn = Figure(partial(two_cards, "JC", "QH", labels), 800, 780)
        if self.is_tall:
            return Column(self.head(), turn, self.below(), self.footer())
        return Row(Column(self.head(), self.below(), self.footer()), turn, gap=50)


class CompanyPoster(Poster):
    name, credit_at = "company", 0.75
    size = (1840, 1052)

    def body(self) -> Node:
        sitters = list(self.stage.assets.punters.values())[:6]
        faces = Grid([face(p.portrait, 290, self.words.pick(p.name)) for p in sitters], 230, 264)
        return Column(self.head(), faces, self.below(), Grid([self.footer()], 300, 960))


POSTERS = (TigerPoster, SaloonPoster, TurnPoster, CompanyPoster)
