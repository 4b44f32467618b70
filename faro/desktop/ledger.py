"""The ledger: every night played, the purse over them all, and luck beside the odds."""

from datetime import datetime
from functools import cached_property, partial
from itertools import accumulate

from faro.desktop.dates import day_and_time
from faro.desktop.ledger_reader import Reader
from faro.errors import FaroError
from faro.game.story.houses import house_named
from faro.gui import styles
from faro.gui.grounds import highlight, margin_line, plate, ruled
from faro.gui.layout import Column, Draw, Layers, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.paging import Pages
from faro.gui.picture import art
from faro.gui.widgets import Button, Drawing, Line, Mirrored, Paragraph, Pressable, picture
from faro.modes.adding_up import FIRST_SECONDS, SLICE_SECONDS, clerk
from faro.modes.loading import go_on, watch
from faro.modes.nights import Nights
from faro.modes.story.standing import night_left
from faro.modes.story.wording import best_place
from faro.rules.money import Cents, dollars, signed_dollars
from faro.screens import accounts
from faro.screens.chart import ink_for
from faro.screens.dialogs import Message
from faro.screens.parts import Account, account, chart, tiger
from faro.screens.terms import rules_title
from faro.store.record_file import read_record
from faro.store.store import Store
from faro.store.summary import NightSummary, thinned

_SHARES = {"when": 1.95, "where": 2.9, "how": 2.5, "net": 1.5}
_ENTRY = styles.STRONG._replace(size=26, least=18)
_NET = styles.HEADING._replace(size=30, least=18)
_HEAD = styles.RUBRIC.sized(22).inked("light")


class Ledger(Page):
    size = (1840, 1040)

    def __init__(self, nights: Nights, store: Store) -> None:
        super().__init__(nights.stage)
        self._playing, self._store = nights, store
        self.reader = Reader(store, self.stage.assets)
        self.reader.read(FIRST_SECONDS)
        self._nights = self.reader.nights
        self._chosen: NightSummary | None = None
        self._pages = Pages(10)
        self._today = datetime.now().astimezone().date()

    def update(self, seconds: float) -> bool:
        if reading := bool(self.reader.unread):
            self.reader.read(SLICE_SECONDS)
        return reading

    def heading(self) -> str:
        return self.words("ledger.title")

    def body(self) -> Node:
        words, page = self.words, self._pages.of(self._nights)
        if not self._nights and not self.reader.unread:
            return Column(
                tiger(720), Paragraph((words("ledger.empty"), styles.ASIDE.sized(38))), gap=50
            )
        *titles, net = (words(f"ledger.column.{name}").upper() for name in _SHARES)
        heads = *(Line(title, _HEAD, "left") for title in titles), Line(net, _HEAD, "right")
        head = _line(Node(), *heads, ground=None)
        blanks = [
            _line(*(Node() for _ in range(5))) for _ in range(self._pages.per_page - len(page))
        ]
        lines = (
            Layers(Drawing(ruled, 68, 54), line) for line in (*map(self._entry, page), *blanks)
        )
        listed = Column(
            Layers(Drawing(partial(plate, name="button-red", shadow=0), 48), head),
            *(line.growing() for line in lines),
            gap=0,
        )
        return Row(listed.sharing(1.53), self._account(), gap=44, stacks=True)

    def footer(self) -> Node:
        watch = partial(self._watch, self._chosen or self._nights[0]) if self._nights else None
        return self.buttons(
            *self.choices, ("watch", watch), *self._pages.turners(len(self._nights))
        )

    @cached_property
    def _totals(self) -> tuple[tuple[Cents, ...], Account, Account]:
        """The chart, the figures, and the parts of the last figure, once every night is read."""
        words, nights, best = self.words, self._nights, self.reader.progress.best
        net, *parts = accounts.net_and_its_parts(words, nights)
        place = best_place(words, self.stage.assets.houses, best)
        honours = [(words("circuit.best.line", place=place), dollars(best.purse))] * bool(
            best.house
        )
        if fewest := self.reader.progress.fewest:
            honours.append((words("story.fewest"), str(fewest)))
        lines = [*accounts.all_nights(words, nights), *honours, net]
        return thinned([0, *accumulate(night.net for night in reversed(nights))]), lines, parts

    def _account(self) -> Node:
        words, chosen, count = self.words, self._chosen, len(self._nights)
        if chosen:
            day = Line(day_and_time(words, chosen.started, self._today)[0], styles.HEADING)
            every = Button(
                "all", words("ledger.all"), partial(self._choose, chosen), height=48, size=24
            )
            purse = chart(chosen.worths, words("ledger.by_turn"))
            return Column(
                Row(day, every.wide(240)), purse, account(accounts.one_night(words, chosen))
            )
        if unread := len(self.reader.unread):
            return clerk(self.stage, count, count + unread)
        worths, lines, parts = self._totals
        title = Line(words("ledger.all"), styles.HEADING)
        purse = chart(worths, words("ledger.by_night"))
        inset = Row(Node().wide(44), account(parts), Node().wide(110), gap=0)
        return Column(title, purse, account(lines), inset, gap=0)

    def _entry(self, night: NightSummary) -> Node:
        words, name, net = self.words, night.path.name, signed_dollars(night.net)
        (day, time), where = day_and_time(words, night.started, self._today), self._where(night)
        how: Node = Line(words(f"ledger.ending.{night.outcome}"), styles.ASIDE.sized(26), "left")
        if self.reader.can_go_on(night):
            go_on = partial(self._go_on, night)
            how = Button(f"go on {name}", words("title.go_on"), go_on, "brass", 50, size=25)
        would_be_watched = night is (self._chosen or self._nights[0])
        is_chosen = night is self._chosen
        line = _line(
            Mirrored(picture(art("ornaments/fist"), 56, 28)) if would_be_watched else Node(),
            Paragraph((day, _ENTRY), (time, styles.FOOTNOTE), align="left"),
            Paragraph((where, _ENTRY), align="left"),
            how,
            Line(net, _NET.inked(ink_for(night.net)), "right"),
        )
        label, choose = f"{day} {time}, {where}, {net}", partial(self._choose, night)
        lit = Panel(line, highlight if is_chosen else None)
        return Pressable(lit, name, label, choose, role="option", chosen=is_chosen)

    def _where(self, night: NightSummary) -> str:
        if night.mode != "play":
            return self.words(f"ledger.mode.{night.mode}")
        if house := house_named(self.stage.assets.houses, night.house):
            return self.words.pick(house.name)
        return rules_title(self.words, night.rules_name) or self.words("title.name")

    def _choose(self, night: NightSummary) -> None:
        self._chosen = None if night is self._chosen else night

    def _go_on(self, night: NightSummary) -> None:
        saved = night_left(self._store) if night.circuit else self._store.open(night.path)
        if not go_on(self._playing, saved):
            self.stage.open(Message(self.stage, self.heading(), self.words("ledger.taken")))

    def _watch(self, night: NightSummary) -> None:
        try:
            watch(self._playing, read_record(night.path))
        except FaroError as error:
            self.stage.open(Message(self.stage, self.words("notice.unreadable"), str(error)))


def _line(hand: Node, *cells: Node, ground: Draw | None = margin_line) -> Node:
    shares = zip(cells, _SHARES.values(), strict=True)
    return Row(
        hand.wide(54), *(Panel(cell, ground, 11).sharing(share) for cell, share in shares), gap=0
    )
