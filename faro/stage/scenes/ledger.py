"""The ledger: every night played, the purse over them all, and luck beside the odds."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from faro.content.cloth import Rect
from faro.errors import FaroError
from faro.game.brace import Score
from faro.rules.money import dollars, signed_dollars
from faro.stage import inks
from faro.stage.buttons import Button, column
from faro.stage.circuit.bill import honours
from faro.stage.desktop import Desktop
from faro.stage.painters.chart import account, purse_chart, ruled_under
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes.house_rules import rules_title
from faro.stage.scenes.menu import Message
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.stage.table.view import translated
from faro.store.record_file import read_record
from faro.store.summary import NightSummary, thinned

_LIST_WIDTH = 740
_PLACE = inks.STRONG._replace(size=26, least=18)
_EMPTY = inks.ASIDE._replace(size=38)


class Ledger(Sheet):
    size = (1720, 1030)

    def __init__(
        self,
        stage: Stage,
        nights: Sequence[NightSummary],
        watch: Callable[[NightSummary], None],
        honours: Sequence[tuple[str, str]] = (),
    ) -> None:
        """`honours` are further lines of account, in words already."""
        super().__init__(stage)
        self._nights = nights[::-1]
        self._watch = watch
        self._honours = honours
        self._chosen: NightSummary | None = None
        self._pages = Pages(10)
        # A night as the bank is played with the bank's thousands, which would swamp the rest.
        self._as_punter = [night for night in nights if night.mode != "bank"]
        self._running_total = thinned([0, *accumulate(map(_net, self._as_punter))])

    def heading(self) -> str:
        return self.words("ledger.title")

    def contents(self) -> list[Item]:
        words, body, chosen = self.words, self.body, self._chosen
        if not self._nights:
            tiger = Sprite(art("tiger"), Rect.around(body.at(0.5, 0.4), 720, 408), 3)
            return [
                tiger,
                text(Rect.around(body.at(0.5, 0.82), body.w, 90), words("ledger.empty"), _EMPTY),
            ]
        page = Rect(body.x + _LIST_WIDTH + 70, body.y, body.w - _LIST_WIDTH - 70, body.h)
        worths = chosen.worths if chosen else self._running_total
        caption = words("ledger.by_turn" if chosen else "ledger.by_night")
        lines = self._account([chosen] if chosen else self._as_punter)
        chart = min(390, page.h - 20 - 46 * len(lines))
        return [
            *(item for night, line in self._lines() for item in self._entry(night, line)),
            *(ruled_under(line) for line in self._rulings()),
            Shape("box", Rect(page.x - 36, page.y + 6, 1.5, page.h - 12), inks.RED_INK),
            *purse_chart(page._replace(h=chart), worths, caption),
            *account(Rect(page.x, page.y + chart + 10, page.w, page.h - chart - 20), lines),
        ]

    def buttons(self) -> list[Button]:
        watch = partial(self._watch, self._chosen or self._nights[0]) if self._nights else None
        turners = self._pages.turners(len(self._nights))
        entries = [
            Button(night.path.name, line, "", partial(self._choose, night), "bare")
            for night, line in self._lines()
        ]
        return [*self.footer(("done", self.back), ("watch", watch), *turners), *entries]

    def _account(self, nights: Sequence[NightSummary]) -> list[tuple[str, str]]:
        # The odds say nothing of a box that may be crooked.
        square = [night for night in nights if night.mode != "brace"]
        expected = sum(night.expected for night in square)
        figures = {
            "deals" if self._chosen else "nights": str(
                nights[0].deals if self._chosen else len(self._nights)
            ),
            "best_win": dollars(max((night.best_win for night in nights), default=0)),
            "banks_broken": str(sum(night.ending == "bank_broken" for night in nights)),
            "net": signed_dollars(sum(map(_net, nights))),
        }
        if square:
            figures["predicted"] = signed_dollars(expected)
            figures["luck"] = signed_dollars(sum(map(_net, square)) - expected)
        lines = [(self.words(f"ledger.{name}"), figure) for name, figure in figures.items()]
        return lines if self._chosen else [*lines, *self._honours]

    def _lines(self) -> list[tuple[NightSummary, Rect]]:
        return list(zip(self._pages.of(self._nights), self._rulings(), strict=False))

    def _rulings(self) -> list[Rect]:
        return column(self.body.grown(0, -6)._replace(w=_LIST_WIDTH), self._pages.per_page, 0)

    def _entry(self, night: NightSummary, line: Rect) -> list[Item]:
        net = _net(night)
        colour = inks.RED_INK if net < 0 else inks.GREEN_INK
        when, how = line.moved(64, 0)._replace(w=290), line.moved(360, 0)._replace(w=240)
        day = night.started[:16].replace("T", ", ")
        items: list[Item] = [
            Text(when, (Run(self._where(night), _PLACE), Run(day, inks.FOOTNOTE)), "left"),
            text(how, self.words(f"ledger.ending.{night.ending or 'open'}"), inks.ASIDE, "left"),
            text(
                Rect(how.right, line.y, line.right - how.right, line.h),
                signed_dollars(net),
                inks.HEADING._replace(size=30, colour=colour),
                "right",
            ),
        ]
        if night is (self._chosen or self._nights[0]):  # the one that Watch would show
            items.append(
                Sprite(art("ornaments/fist"), Rect.around((line.x + 28, line.centre[1]), 56, 28))
            )
        return items

    def _where(self, night: NightSummary) -> str:
        if night.mode != "play":
            return self.words(f"ledger.mode.{night.mode}")
        house = next((house for house in self.stage.props.houses if house.key == night.house), None)
        if house:
            return translated(house.name, self.words)
        return rules_title(self.words, night.rules_name) or self.words("title.name")

    def _choose(self, night: NightSummary) -> None:
        self._chosen = None if night is self._chosen else night


def _net(night: NightSummary) -> int:
    return night.final_worth - night.opening_worth


def open_ledger(desktop: Desktop) -> None:
    def watch(night: NightSummary) -> None:
        try:
            desktop.watch(read_record(night.path))
        except FaroError as error:
            desktop.open(Message(desktop, desktop.words("notice.unreadable"), str(error)))

    nights, words = desktop.store.nights(), desktop.words
    lines = list(honours(desktop))
    if (score := sum((night.score for night in nights), Score())).rounds:
        right = words("brace.of", right=score.right, rounds=score.rounds)
        lines += [
            (words("ledger.right_calls"), right),
            (words("ledger.saved"), dollars(score.saved)),
        ]
    desktop.open(Ledger(desktop, nights, watch, lines))
