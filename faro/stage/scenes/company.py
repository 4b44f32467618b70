"""Choosing who sits at the table, from nobody to four."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.desktop import SEATS, Desktop
from faro.stage.painters.bank import brass_plate, portrait
from faro.stage.picture import Item, Run, Shape, Text, text
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.punter_card import system_in_words
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.stage.table.view import translated

_ACROSS, _DOWN = 5, 2


class CompanySheet(Sheet):
    size = (1500, 1030)

    def __init__(self, stage: Stage, company: Sequence[str]) -> None:
        super().__init__(stage)
        self._company = list(company)
        self._keys = list(dict.fromkeys((*company, *stage.props.punters)))
        self._pages = Pages(_ACROSS * _DOWN)
        self._last: str | None = None

    def heading(self) -> str:
        return self.words("company.title")

    def contents(self) -> list[Item]:
        words, punters = self.words, self.stage.props.punters
        items: list[Item] = []
        for key, cell in self._cells().items():
            face = Rect.around((cell.centre[0], cell.y + 104), 160, 200)
            seated = key in self._company
            items += portrait(punters[key].portrait, face)
            if seated:
                plate = Rect.around((face.centre[0], face.bottom - 8), 170, 40)
                items += brass_plate(plate, words("company.seated"))
            else:
                items.append(Shape("oval", face.grown(1), inks.PAPER, opacity=0.4))
            name = Rect(cell.x, face.bottom + 14, cell.w, 40)
            items.append(
                text(name, translated(punters[key].name, words), inks.HEADING._replace(size=28))
            )
        runs = [Run(words("company.choose", count=len(self._company), most=SEATS), inks.ASIDE)]
        if self._last:
            name_of = translated(punters[self._last].name, words)
            runs.append(
                Run(f"{name_of}: {system_in_words(words, punters[self._last])}", inks.READING)
            )
        body = self.body
        return [*items, Text(Rect(body.x, body.bottom - 176, body.w, 176), tuple(runs), down=0)]

    def buttons(self) -> list[Button]:
        faces = [
            Button(key, cell, "", partial(self._toggle, key), "bare")
            for key, cell in self._cells().items()
        ]
        return [*self.footer(("done", self.back), *self._pages.turners(len(self._keys))), *faces]

    def _cells(self) -> dict[str, Rect]:
        keys = self._pages.of(self._keys)
        lines = column(self.body._replace(h=550).moved(0, 8), _DOWN, 12)
        cells: list[Rect] = []
        for at, line in enumerate(lines):
            count = len(keys[at * _ACROSS : (at + 1) * _ACROSS])
            cells += row(Rect.around(line.centre, line.w * count / _ACROSS, line.h), count, 8)
        return dict(zip(keys, cells, strict=True))

    def _toggle(self, key: str) -> None:
        """At a full table, whoever was chosen first gives up a seat."""
        self._last = key
        if key in self._company:
            self._company.remove(key)
        else:
            self._company = [*self._company, key][-SEATS:]
        self.stage.change(company=tuple(self._company))


def open_company(desktop: Desktop) -> None:
    desktop.open(CompanySheet(desktop, desktop.company))
