"""The screen outside opening hours."""

from collections.abc import Callable, Sequence
from math import ceil

from faro.content.words import Words
from faro.gui import styles
from faro.gui.grounds import SALOON
from faro.gui.inputs import Touch
from faro.gui.layout import Column, Grid, Node, Panel, Sheet
from faro.gui.page import Page
from faro.gui.picture import Backdrop
from faro.gui.stage import Stage
from faro.gui.widgets import Paragraph, divider
from faro.kiosk.screens.figures import hung_from_a_nail

SIGN_SECONDS = 12.0
_MOST_LINES = 4
_CLOSED = styles.BANNER._replace(size=58, least=20, tracking=0)
_OPENS = styles.READING._replace(size=38, least=18)


class Closed(Page):
    """It is black, which spares it. A touch shows the sign, so that nobody thinks it broken."""

    def __init__(
        self, stage: Stage, languages: Sequence[str], when_it_opens: Callable[[Words], str]
    ) -> None:
        super().__init__(stage)
        self._languages, self._when_it_opens = languages, when_it_opens
        self._lit_for = 0.0

    def backdrop(self) -> Backdrop:
        return SALOON if self._lit_for else Backdrop(())

    def touch(self, touch: Touch) -> None:
        if touch.act == "press":
            self._lit_for = SIGN_SECONDS

    def update(self, seconds: float) -> bool:
        was_lit, self._lit_for = self._lit_for > 0, max(self._lit_for - seconds, 0)
        return was_lit and not self._lit_for

    def sheets(self) -> Sequence[Node]:
        if not self._lit_for:
            return []
        across, lines = ceil(len(self._languages) / _MOST_LINES), []
        for at, words in enumerate(map(self.stage.assets.words, self._languages)):
            told = Paragraph((words("closed.title"), _CLOSED), (self._when_it_opens(words), _OPENS))
            lines.append(Column(divider(300) if at >= across else None, told))
        sign = Panel(Grid(lines, 420), hung_from_a_nail, 56, 64)
        return [Sheet(sign, (300 + 500 * across, 0), (0.95, 0.2 if self.is_tall else 0.7))]
