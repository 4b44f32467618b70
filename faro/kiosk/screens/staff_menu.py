"""The staff menu, with the latest usage totals, the clock and the state of the content."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING

from faro.content.cloth import Rect
from faro.kiosk.dates import clock_reading, days_hours
from faro.kiosk.hours import clock_is_set, ever_closes
from faro.kiosk.screens.touch_test import TouchTest
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.painters.chart import ruled_under
from faro.stage.picture import Backdrop, Item, Run, Shape, Style, Text, text
from faro.stage.scenes.sheet import SALOON, Sheet
from faro.stage.stage import Stage
from faro.store.settings import LOUDEST
from faro.store.usage import DayUsage, daily_usage
from faro.version import VERSION

if TYPE_CHECKING:
    from faro.kiosk.show import Kiosk

_DAYS, _PROBLEMS, _LONGEST_PROBLEM = 7, 3, 190
_BOUNCE_SECONDS, _QUIT_SECONDS = 0.4, 6.0  # the second touch on Shut down comes between these
_COLUMNS = {"date": 0.15, "visits": 0.11, "completions": 0.17, "stay": 0.17, "languages": 0.4}
_FIGURES = Style("regular", 28, inks.INK)
_ALARM = inks.STRONG._replace(colour=inks.RED_INK)
_PROBLEM = Style("regular", 25, inks.INK)


class StaffMenu(Sheet):
    size = (1760, 1020)

    def __init__(self, stage: Stage, kiosk: "Kiosk") -> None:
        super().__init__(stage)
        self._kiosk = kiosk
        self._days = daily_usage(kiosk.store, _DAYS)
        self._reloaded = False
        self._quit_asked_for: float | None = None
        self._now = self._this_minute()
        kiosk.logbook.try_disk()

    def update(self, seconds: float) -> bool:
        was, self._now = self._now, self._this_minute()
        if self._quit_asked_for is not None:
            self._quit_asked_for += seconds
            if self._quit_asked_for >= _QUIT_SECONDS:
                self._quit_asked_for = None
                return True
        return was != self._now

    def backdrop(self) -> Backdrop:
        return SALOON

    def heading(self) -> str:
        return self.words("staff.title")

    def contents(self) -> list[Item]:
        body, words = self.body, self.words
        volume = f"{words('staff.volume')} {self._kiosk.setup.volume} / {LOUDEST}"
        right = Rect(body.x + 480, body.y, body.w - 480, 400)
        clock = Rect(right.x, right.bottom, right.w, 112)
        version = Rect(body.x, body.bottom + 10, 420, 44)
        return [
            text(Rect(body.x, body.y, 420, 56), volume, inks.HEADING),
            text(version, words("staff.version", version=VERSION), inks.ASIDE),
            Shape("box", Rect(body.x + 450, body.y + 10, 1.5, body.h + 40), inks.INK),
            *self._usage(right),
            self._clock(clock),
            ruled_under(clock),
            self._content(Rect(right.x, clock.bottom + 16, right.w, body.h - 524)),
        ]

    def buttons(self) -> list[Button]:
        kiosk, body, volume = self._kiosk, self.body, self._kiosk.setup.volume
        quieter, louder = row(Rect(body.x, body.y + 64, 420, 84), 2)
        touch_test, clean, reload, hour, close = column(
            Rect(body.x, body.y + 190, 420, body.h - 200), 5, 20
        )
        # In the far corner, where no finger on its way out of the menu will stray.
        shut_down = Rect(body.right - 400, body.bottom + 12, 380, 68)
        buttons = [
            Button("quieter", quieter, "", partial(self._turn, -1), "brass", volume > 0),
            Button("louder", louder, "", partial(self._turn, 1), "brass", volume < LOUDEST),
            Button("touch_test", touch_test, "", lambda: self.stage.open(TouchTest(self.stage))),
            Button("clean", clean, "", kiosk.lock_for_cleaning),
            Button("reload", reload, "", self._reload),
            Button(
                "extra_hour", hour, "", kiosk.open_for_an_hour, enabled=ever_closes(kiosk.setup)
            ),
            Button("close", close, "", self.back, "red"),
            Button("quit", shut_down, "", self._quit, "dark"),
        ]
        messages = {} if self._quit_asked_for is None else {"quit": "quit_again"}
        if kiosk.kept_open_until:
            messages["extra_hour"] = "another_hour"
            beside_clock = Rect(body.right - 280, body.y + 452, 280, 54)
            buttons.append(Button("usual_hours", beside_clock, "", kiosk.keep_usual_hours))
        return [
            b._replace(label=self.words(f"staff.{messages.get(b.name, b.name)}"), size=32)
            for b in buttons
        ]

    def back(self) -> None:
        self._kiosk.door.shut()

    def _quit(self) -> None:
        """Nothing starts the kiosk again after this, so one slip must not do it."""
        if self._quit_asked_for is None:
            self._quit_asked_for = 0
        elif self._quit_asked_for >= _BOUNCE_SECONDS:
            self._kiosk.stop()

    def _turn(self, by: int) -> None:
        volume = self._kiosk.setup.volume + by
        self._kiosk.programme.set_volume(volume)
        self.stage.change(volume=volume)
        self.stage.sound("bell")

    def _reload(self) -> None:
        self._kiosk.reload()
        self._reloaded = True

    def _usage(self, room: Rect) -> list[Item]:
        lines = column(room, _DAYS + 1, 0)
        headings = [self.words(f"staff.usage.{name}") for name in _COLUMNS]
        items = _in_columns(lines[0], headings, inks.RUBRIC._replace(tracking=0))
        for line, (day, totals) in zip(lines[1:], reversed(self._days.items()), strict=False):
            items += _in_columns(line, _figures(day, totals, self.stage.props.languages), _FIGURES)
        if not self._days:
            items.append(text(lines[1], self.words("staff.no_visits"), inks.ASIDE))
        return [*items, *map(ruled_under, lines)]

    def _this_minute(self) -> datetime:
        return self._kiosk.clock().replace(second=0, microsecond=0)

    def _clock(self, room: Rect) -> Item:
        hours = Run(days_hours(self.words, self._kiosk.setup, self._now.date()), inks.STRONG)
        if not clock_is_set(self._now):
            hours = Run(self.words("staff.clock.unset"), _ALARM)
        elif until := self._kiosk.kept_open_until:
            hours = Run(self.words("staff.clock.extra", time=f"{until:%H:%M}"), _ALARM)
        return Text(room, (Run(clock_reading(self.words, self._now), inks.HEADING), hours), "left")

    def _content(self, room: Rect) -> Item:
        content, words = self._kiosk.content, self.words
        said = [words("staff.reloaded")] * self._reloaded
        runs = [Run(" ".join([*said, self._kiosk.programme.content_in_use(words)]), inks.STRONG)]
        if self._kiosk.logbook.disk_has_refused:
            runs.append(Run(words("staff.cannot_save"), _ALARM))
        alarms = [words(f"staff.content.file.{f.fate}", file=f.file) for f in content.fallbacks]
        if content.problems:
            alarms.insert(0, words("staff.content.problems", count=len(content.problems)))
            runs.append(Run(" ".join(alarms)[:_LONGEST_PROBLEM], _ALARM._replace(size=25)))
        causes = (*content.problems, *content.warnings)[:_PROBLEMS]
        runs += [Run(str(cause)[:_LONGEST_PROBLEM], _PROBLEM) for cause in causes]
        return Text(room, tuple(runs), "left", 0)


def _figures(day: date, totals: DayUsage, names: Mapping[str, str]) -> list[str]:
    by_use = sorted(totals.languages.items(), key=lambda pair: -pair[1])
    return [
        day.isoformat(),
        str(totals.visits),
        str(totals.completions),
        "{}:{:02}".format(*divmod(totals.mean_stay, 60)),
        ", ".join(f"{names.get(code, code)}\N{NO-BREAK SPACE}{count}" for code, count in by_use),
    ]


def _in_columns(line: Rect, entries: list[str], style: Style) -> list[Item]:
    items: list[Item] = []
    left = line.x
    for entry, share in zip(entries, _COLUMNS.values(), strict=True):
        items.append(text(Rect(left, line.y, line.w * share - 8, line.h), entry, style))
        left += line.w * share
    return items
