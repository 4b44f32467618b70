"""Word of trouble with the saved files, which shows for a while and stops nothing."""

from collections.abc import Iterable

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.stage import inks
from faro.stage.picture import Item, Run, Text, art
from faro.store.store import Notice

_SECONDS = 10
_ROOM = Rect(260, 6, 1400, 120)


class Notices:
    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._age = 0.0

    def update(self, seconds: float, fresh: Iterable[Notice]) -> bool:
        showing = self._waiting[:1]
        self._age = self._age + seconds if showing else 0
        if self._age > _SECONDS:
            self._waiting, self._age = self._waiting[1:], 0
        for notice in fresh:  # many files with one trouble make one notice
            if all(notice.kind != waiting.kind for waiting in self._waiting):
                self._waiting.append(notice)
        return self._waiting[:1] != showing

    def paint(self, words: Words) -> list[Item]:
        return [
            Text(
                _ROOM,
                (
                    Run(words(f"notice.{notice.kind}"), inks.SLIP),
                    Run(str(notice.file), inks.SLIP_ASIDE),
                ),
                down=0,
                plate=art("slip"),
            )
            for notice in self._waiting[:1]
        ]
