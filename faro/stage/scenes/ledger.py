"""The ledger: every night played, the purse over them all, and luck beside the odds."""

from datetime import datetime
from functools import cached_property, partial
from itertools import accumulate

from faro.content.cloth import Rect
from faro.errors import FaroError
from faro.game.circuit import house_named
from faro.rules.money import Cents, signed_dollars
from faro.stage import inks
from faro.stage.buttons import Button, column
from faro.stage.circuit.bill import honours
from faro.stage.circuit.standing import night_left
from faro.stage.desktop import Desktop
from faro.stage.painters.chart import account, ink_for, purse_chart, ruled_under
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes import accounts
from faro.stage.scenes.dates import day_and_time
from faro.stage.scenes.house_rules import rules_title
from faro.stage.scenes.ledger_reader import Reader
from faro.stage.scenes.menu import Message
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.table.view import translated
from faro.store.record_file import read_record
from faro.store.summary import NightSummary, thinned

_LIST_WIDTH, _HEAD_HEIGHT = 1000, 48
_COLUMNS = {"when": (64, 186), "where": (274, 286), "how": (584, 246), "net": (850, 140)}  # x, w
_FIRST_SECONDS, _SLICE_SECONDS = 0.1, 0.01
_ENTRY = inks.STRONG._replace(size=26, least=18)
_HEAD = inks.RUBRIC._replace(size=22, colour=inks.CREAM)
_EMPTY = inks.ASIDE._replace(size=38)


class Ledger(Sheet):
    size = (1840, 1040)

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self._desktop = desktop
        self.reader = Reader(desktop.store, desktop.props.houses)
        self.reader.read(_FIRST_SECONDS)
        self._nights = self.reader.nights
        self._chosen: NightSummary | None = None
        self._pages = Pages(10)
        self._today = datetime.now().astimezone().date()

    def update(self, seconds: float) -> bool:
        if not self.reader.unread:
            return False
        self.reader.read(_SLICE_SECONDS)
        return True

    def heading(self) -> str:
        return self.words("ledger.title")

    def contents(self) -> list[Item]:
        words, body = self.words, self.body
        if not self._nights and not self.reader.unread:
            tiger = Sprite(art("tiger"), Rect.around(body.at(0.5, 0.4), 720, 408), 3)
            return [
                tiger,
                text(Rect.around(body.at(0.5, 0.82), body.w, 90), words("ledger.empty"), _EMPTY),
            ]
        head = body._replace(w=_LIST_WIDTH, h=_HEAD_HEIGHT)
        return [
            Sprite(art("button-red"), head, plate=True),
            *(
                text(
                    _cell(head, name),
                    words(f"ledger.column.{name}").upper(),
                    _HEAD,
                    "right" if name == "net" else "left",
                )
                for name in _COLUMNS
            ),
            *self._ruling(),
            *(item for night, line in self._lines() for item in self._entry(night, line)),
            *self._account(),
        ]

    def buttons(self) -> list[Button]:
        watch = partial(self._watch, self._chosen or self._nights[0]) if self._nights else None
        turners = self._pages.turners(len(self._nights))
        buttons = self.footer(("done", self.back), ("watch", watch), *turners)
        for night, line in self._lines():
            name = night.path.name
            buttons.append(Button(name, line, "", partial(self._choose, night), "bare"))
            if self.reader.can_go_on(night):
                room, label = _cell(line, "how").grown(0, -9), self.words("title.go_on")
                go_on = partial(self._go_on, night)
                buttons.append(Button(f"go on {name}", room, label, go_on, "brass", size=25))
        if self._chosen:
            page, every = self._page, partial(self._choose, self._chosen)
            room = Rect(page.right - 240, page.y, 240, _HEAD_HEIGHT)
            buttons.append(Button("all", room, self.words("ledger.all"), every, size=24))
        return buttons

    @property
    def _page(self) -> Rect:
        body = self.body
        return Rect(body.x + _LIST_WIDTH + 44, body.y, body.w - _LIST_WIDTH - 44, body.h - 6)

    @cached_property
    def _totals(self) -> tuple[tuple[Cents, ...], accounts.Lines, accounts.Lines]:
        """The chart, the figures, and the parts of the last figure, once every night is read."""
        words, nights, best = self.words, self._nights, self.reader.progress.best
        net, *parts = accounts.net_and_its_parts(words, nights)
        lines = [*accounts.all_nights(words, nights), *honours(self._desktop, best), net]
        return thinned([0, *accumulate(night.net for night in reversed(nights))]), lines, parts

    def _account(self) -> list[Item]:
        words, page, chosen = self.words, self._page, self._chosen
        head = page._replace(h=_HEAD_HEIGHT)
        parts: accounts.Lines = []
        if chosen:
            title, head = day_and_time(words, chosen.started, self._today)[0], head._replace(w=380)
            worths, lines = chosen.worths, accounts.one_night(words, chosen)
        elif self.reader.unread:
            return self._adding_up(page)
        else:
            title, (worths, lines, parts) = words("ledger.all"), self._totals
        inset = Rect(page.x + 44, page.bottom - 40 * len(parts), page.w - 154, 40 * len(parts))
        figures = page._replace(y=inset.y - 44 * len(lines), h=44 * len(lines))
        chart = Rect(page.x, head.bottom + 8, page.w, figures.y - head.bottom - 12)
        return [
            text(head, title, inks.HEADING),
            *purse_chart(chart, worths, words("ledger.by_turn" if chosen else "ledger.by_night")),
            *account(figures, lines),
            *(account(inset, parts) if parts else ()),
        ]

    def _adding_up(self, page: Rect) -> list[Item]:
        count = len(self._nights)
        nights = count + len(self.reader.unread)
        wire = Rect.around(page.at(0.5, 0.55), page.w - 80, 4)
        told = self.words("ledger.adding", count=count, nights=nights)
        return [
            text(Rect(wire.x, wire.y - 150, wire.w, 110), told, inks.ASIDE._replace(size=32)),
            Shape("box", wire, inks.FADED_INK),
            Sprite(art("bead"), Rect.around(wire.at(count / nights, 0.5), 30, 45), 2),
        ]

    def _lines(self) -> list[tuple[NightSummary, Rect]]:
        return list(zip(self._pages.of(self._nights), self._rulings(), strict=False))

    def _rulings(self) -> list[Rect]:
        body = self.body
        room = Rect(body.x, body.y + _HEAD_HEIGHT, _LIST_WIDTH, body.h - _HEAD_HEIGHT - 6)
        return column(room, self._pages.per_page, 0)

    def _ruling(self) -> list[Item]:
        lines = self._rulings()
        down = lines[0]._replace(w=1.5, h=lines[-1].bottom - lines[0].y)
        edges = [x - 12 for x, _ in _COLUMNS.values()][1:]
        return [
            *map(ruled_under, lines),
            *(
                Shape("box", down.moved(x, 0), inks.RED_INK, opacity=0.55)
                for x in (*edges, edges[-1] + 5, _LIST_WIDTH - 2)
            ),
        ]

    def _entry(self, night: NightSummary, line: Rect) -> list[Item]:
        day, time = day_and_time(self.words, night.started, self._today)
        figure = inks.HEADING._replace(size=30, colour=ink_for(night.net), least=18)
        items: list[Item] = [
            Text(
                _cell(line, "when").grown(0, -4),
                (Run(day, _ENTRY), Run(time, inks.FOOTNOTE)),
                "left",
            ),
            text(_cell(line, "where"), self._where(night), _ENTRY, "left"),
            text(_cell(line, "net"), signed_dollars(night.net), figure, "right"),
        ]
        if not self.reader.can_go_on(night):
            outcome = self.words(f"ledger.ending.{night.outcome}")
            items.append(text(_cell(line, "how"), outcome, inks.ASIDE._replace(size=26), "left"))
        if night is (self._chosen or self._nights[0]):  # the one that Watch would show
            fist = Rect.around((line.x + 28, line.centre[1]), 56, 28)
            items.append(Sprite(art("ornaments/fist"), fist))
        if night is self._chosen:
            items.insert(0, Shape("box", line, inks.LAMP, opacity=0.35))
        return items

    def _where(self, night: NightSummary) -> str:
        if night.mode != "play":
            return self.words(f"ledger.mode.{night.mode}")
        if house := house_named(self.stage.props.houses, night.house):
            return translated(house.name, self.words)
        return rules_title(self.words, night.rules_name) or self.words("title.name")

    def _choose(self, night: NightSummary) -> None:
        self._chosen = None if night is self._chosen else night

    def _go_on(self, night: NightSummary) -> None:
        store = self._desktop.store
        saved = night_left(store) if night.circuit else store.open(night.path)
        if not self._desktop.take_up(saved):
            self.stage.open(Message(self.stage, self.heading(), self.words("ledger.taken")))

    def _watch(self, night: NightSummary) -> None:
        try:
            self._desktop.watch(read_record(night.path))
        except FaroError as error:
            self.stage.open(Message(self.stage, self.words("notice.unreadable"), str(error)))


def _cell(line: Rect, name: str) -> Rect:
    x, width = _COLUMNS[name]
    return line.moved(x, 0)._replace(w=width)


def open_ledger(desktop: Desktop) -> None:
    desktop.open(Ledger(desktop))
