"""Word of trouble with a file, which shows for a while and stops nothing."""

from faro.content.cloth import LANDSCAPE, Rect
from faro.content.words import Words
from faro.gui import styles
from faro.gui.picture import Item, Run, Text, art

_SECONDS = 10


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, str] = {}
        self._showing: list[tuple[str, str]] = []
        self._age = 0.0

    def tell(self, kind: str, detail: str) -> None:
        """Many files with one trouble make one notice."""
        self._waiting.setdefault(kind, detail)

    def update(self, seconds: float) -> bool:
        was = self._showing
        self._age = self._age + seconds if was else 0
        if self._age > _SECONDS:
            del self._waiting[was[0][0]]
            self._age = 0
        self._showing = list(self._waiting.items())[:1]
        return self._showing != was

    def paint(self, words: Words, screen: Rect = LANDSCAPE) -> list[Item]:
        return [
            Text(
                Rect.around((screen.centre[0], 66), min(1400, screen.w - 40), 120),
                (
                    Run(words(f"notice.{kind}"), styles.SLIP),
                    Run(detail, styles.SLIP_ASIDE),
                ),
                down=0,
                plate=art("slip"),
            )
            for kind, detail in self._showing
        ]
