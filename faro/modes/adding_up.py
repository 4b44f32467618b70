"""Going through the saved nights before a mode opens, with the window alive meanwhile."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Node
from faro.gui.page import Page
from faro.gui.stage import Stage
from faro.gui.widgets import Drawing, Paragraph
from faro.modes.mode import Mode
from faro.modes.nights import Nights
from faro.screens.figures import bead_on_a_wire

FIRST_SECONDS, SLICE_SECONDS = 0.1, 0.01
_FEW = 10  # nights, which are not worth a page
_TIMES_TOLD = 4


def clerk(stage: Stage, done: int, nights: int) -> Node:
    """A narrator would say every new count, so it is given only a few."""
    count = done - done % (nights // _TIMES_TOLD + 1) if stage.is_narrated else done
    told = stage.words("ledger.adding", count=count, nights=nights)
    wire = Drawing(partial(bead_on_a_wire, done / nights), 48)
    return Column(Paragraph((told, styles.ASIDE.sized(32))), wire, gap=40)


def after_adding_up(nights: Nights, mode: Mode, then: Action) -> None:
    """The page shows only if there is more to do than can be done in a moment."""
    store = nights.store
    if store and mode.add_up and (count := len(store.records())) > _FEW:
        page = AddingUp(nights, mode.add_up(store, nights.stage.assets), count, then)
        if not page.finishes_in(FIRST_SECONDS):
            nights.stage.open(page)
            return
    then()


class AddingUp(Page):
    size, must_choose = (1100, 520), True

    def __init__(self, nights: Nights, work: Iterator[object], count: int, then: Action) -> None:
        super().__init__(nights.stage, ("title", nights.leave))
        self._work, self._done, self._count, self._then = work, 0, count, then

    def update(self, seconds: float) -> bool:
        if self.finishes_in(SLICE_SECONDS):
            self.stage.close(self)
            self._then()
        return True

    def heading(self) -> str:
        return self.words("ledger.title")

    def body(self) -> Node:
        return clerk(self.stage, min(self._done, self._count), self._count)

    def finishes_in(self, seconds: float) -> bool:
        until = perf_counter() + seconds
        for _ in self._work:
            self._done += 1
            if perf_counter() >= until:
                return False
        return True
