"""Choosing who sits at the table, from nobody to four."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.game.record import SEATS
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.desktop import Desktop
from faro.stage.painters.bank import portrait
from faro.stage.picture import Item, Run, Shape, Sprite, Style, Text, art, text
from faro.stage.scenes.baize import baize
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.punter_card import story_and_system
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.stage.table.view import translated

_ACROSS, _DOWN = 5, 2
_ROOM_WIDTH, _TABLE_HEIGHT, _NAME_HEIGHT = 930, 320, 40
_NAME = inks.NAME._replace(size=24)
_PRINTED_NAME = inks.STRONG._replace(size=24, least=18)
_SAYING = inks.ASIDE._replace(colour=inks.RED_INK, size=30)


class CompanySheet(Sheet):
    """A tap on a portrait only shows that punter's card. The button on the card seats them."""

    size = (1800, 1040)

    def __init__(self, stage: Stage, company: Sequence[str]) -> None:
        super().__init__(stage)
        self._company = list(company)
        self._pages = Pages(_ACROSS * _DOWN)
        self._reading = next(iter((*company, *stage.props.punters)), None)

    def heading(self) -> str:
        return self.words("company.title")

    def contents(self) -> list[Item]:
        words, table = self.words, self._table
        below = Rect(table.x, table.bottom + 10, table.w, 40)
        items = [
            *baize(table),
            text(table.moved(0, 26)._replace(h=36), words("company.seated").upper(), inks.PAINTED),
            text(below, words("company.standing").upper(), inks.RUBRIC, "left"),
            text(
                below._replace(x=below.x + 300, w=below.w - 300),
                words("company.choose"),
                inks.FOOTNOTE,
                "right",
            ),
            Shape("box", below.moved(0, below.h)._replace(h=1.5), inks.INK),
        ]
        for seat in self._seats()[len(self._company) :]:
            items += [
                Shape("oval", _face(seat).grown(-4), inks.NIGHT, opacity=0.45),
                Sprite(art("frame"), _face(seat)),
                text(_name_room(seat), words("company.empty"), inks.SLIP_ASIDE),
            ]
        for key, cell in self._cells().items():
            style = _NAME if key in self._company else _PRINTED_NAME
            items += self._punter(key, cell, style)
        return items + (self._card(self._reading) if self._reading else [])

    def buttons(self) -> list[Button]:
        buttons = self.footer(("done", self.back), *self._pages.turners(len(self._standing)))
        buttons += [
            Button(f"punter {key}", cell, "", partial(self._read, key), "bare")
            for key, cell in self._cells().items()
        ]
        if (key := self._reading) and self._has_a_seat_for(key):
            name = "excuse" if key in self._company else "seat"
            label, room = self.words(f"company.{name}"), self._card_foot.grown(-70, 0)
            buttons.append(Button(name, room, label, partial(self._move, key), "brass", size=30))
        return buttons

    @property
    def _table(self) -> Rect:
        return self.body._replace(w=_ROOM_WIDTH, h=_TABLE_HEIGHT).moved(0, 4)

    @property
    def _card_room(self) -> Rect:
        body, left = self.body.grown(0, -4), self._table.right + 36
        return Rect(left, body.y, body.right - left, body.h - 6)

    @property
    def _card_foot(self) -> Rect:
        room = self._card_room.grown(-40, -32)
        return Rect(room.x, room.bottom - 68, room.w, 68)

    @property
    def _standing(self) -> list[str]:
        return [key for key in self.stage.props.punters if key not in self._company]

    def _seats(self) -> list[Rect]:
        table = self._table
        return row(Rect(table.x + 30, table.y + 68, table.w - 60, table.h - 94), SEATS, 8)

    def _cells(self) -> dict[str, Rect]:
        table, keys = self._table, self._pages.of(self._standing)
        bar = Rect(table.x, table.bottom + 62, table.w, self.body.bottom - table.bottom - 62)
        lines = column(bar, _DOWN, 4) if len(keys) > _ACROSS else [bar.grown(0, -bar.h * 0.17)]
        places = [cell for line in lines for cell in row(line, _ACROSS, 6)]
        seated = zip(self._company, self._seats(), strict=False)
        return dict((*seated, *zip(keys, places, strict=False)))

    def _punter(self, key: str, cell: Rect, style: Style) -> list[Item]:
        punter, face = self.stage.props.punters[key], _face(cell)
        items = portrait(punter.portrait, face)
        if key == self._reading:
            ink = inks.LAMP if key in self._company else inks.RED_INK
            items.append(Shape("oval", face.grown(7), ink, 5))
        return [*items, text(_name_room(cell), translated(punter.name, self.words), style)]

    def _card(self, key: str) -> list[Item]:
        words, punter = self.words, self.stage.props.punters[key]
        room, foot = self._card_room.grown(-40, -28), self._card_foot
        face = Rect(room.x, room.y + 4, 136, 170)
        head = [Run(translated(punter.name, words), inks.HEADING._replace(size=46))]
        head += [
            Run(translated(line, words), _SAYING) for line in punter.says.get("sits_down", [])[:1]
        ]
        below = Rect(room.x, face.bottom + 14, room.w, foot.y - face.bottom - 22)
        items: list[Item] = [
            Sprite(art("notice"), self._card_room, 3, plate=True),
            *portrait(punter.portrait, face),
            Text(Rect(face.right + 24, face.y, room.w - face.w - 24, face.h), tuple(head), "left"),
            Text(below, story_and_system(words, punter), "left", 0),
        ]
        if not self._has_a_seat_for(key):
            items.append(
                text(foot, words("company.full"), inks.ASIDE._replace(colour=inks.RED_INK))
            )
        return items

    def _has_a_seat_for(self, key: str) -> bool:
        return key in self._company or len(self._company) < SEATS

    def _read(self, key: str) -> None:
        self._reading = key

    def _move(self, key: str) -> None:
        if key in self._company:
            self._company.remove(key)
        else:
            self._company.append(key)
        self._pages.keep_within(len(self._standing))
        self.stage.change(company=tuple(self._company))


def _face(cell: Rect) -> Rect:
    height = min(cell.h - _NAME_HEIGHT - 6, cell.w * 1.05)
    top = cell.bottom - _NAME_HEIGHT - 6 - height
    return Rect(cell.centre[0] - height * 0.4, top, height * 0.8, height)


def _name_room(cell: Rect) -> Rect:
    return Rect(cell.x, cell.bottom - _NAME_HEIGHT, cell.w, _NAME_HEIGHT)


def open_company(desktop: Desktop) -> None:
    desktop.open(CompanySheet(desktop, desktop.company))
