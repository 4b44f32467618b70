"""The gallery: one illustrated panel at a time."""

from collections.abc import Sequence
from functools import partial

from faro.content.gallery import Panel as GalleryPanel
from faro.content.gallery import load_gallery
from faro.content.images import picture_size
from faro.errors import FaroError
from faro.gui import styles
from faro.gui.grounds import stamp
from faro.gui.layout import Column, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.paging import beads
from faro.gui.spoken import Said
from faro.gui.stage import Stage
from faro.gui.widgets import Drawing, Figure, Line, Mirrored, Paragraph, divider
from faro.screens.dialogs import Message
from faro.screens.figures import mounted

_TEXT = styles.READING.sized(45)
_SOURCE = styles.FOOTNOTE._replace(size=26, least=20)


def open_page(stage: Stage) -> None:
    try:
        panels, why_none = load_gallery(stage.library), stage.words("gallery.none")
    except FaroError as error:
        panels, why_none = [], str(error).splitlines()[0]
    title = stage.words("gallery.title")
    stage.open(Gallery(stage, panels) if panels else Message(stage, title, why_none))


class Gallery(Page):
    size = (1800, 1030)

    def __init__(self, stage: Stage, panels: Sequence[GalleryPanel]) -> None:
        super().__init__(stage)
        self.panels = panels
        self.showing = 0

    def heading(self) -> str:
        return self.words.pick(self.panels[self.showing].title)

    def body(self) -> Node:
        panel, words, library = self.panels[self.showing], self.words, self.stage.library
        size = picture_size(library.source(library.asset(panel.picture)))
        label, here = words.pick(panel.label).upper(), range(self.showing, self.showing + 1)
        told = Column(
            Panel(Line(label, styles.RUBRIC.inked("light")), stamp, 14, 10) if label else None,
            Paragraph((words.pick(panel.text), _TEXT), align="left").growing(),
            divider(300),
            Paragraph((words("gallery.source", source=words.pick(panel.source)), _SOURCE)),
            Mirrored(Drawing(partial(beads, count=len(self.panels), filled=here), 22)),
        )
        plate = Figure(partial(mounted, panel.picture, size), 900, 730)
        return Row(plate.sharing(1.27), told, gap=48, stacks=True)

    def spoken(self) -> list[Said]:
        seen = self.words.pick(self.panels[self.showing].description)
        return [*super().spoken(), Said(seen and self.words("speech.picture", description=seen))]

    def footer(self) -> Node:
        if len(self.panels) == 1:
            return super().footer()
        turn = self._turn
        choices = ("previous", lambda: turn(-1)), *self.choices, ("next", lambda: turn(1))
        return self.buttons(*choices, chief="next")

    def _turn(self, step: int) -> None:
        self.showing = (self.showing + step) % len(self.panels)
        self.stage.sound("paper")
