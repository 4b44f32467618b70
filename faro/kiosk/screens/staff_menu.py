"""The staff menu, with the latest usage totals, the clock and the state of the content."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import partial

from faro.gui import styles
from faro.gui.controls import Action, Look
from faro.gui.grounds import SALOON, ruled
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.picture import Style
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Line, Paragraph, rule
from faro.kiosk.dates import clock_reading, days_hours
from faro.kiosk.hours import clock_is_set, ever_closes
from faro.kiosk.log import log_folder
from faro.kiosk.operations import Operations
from faro.kiosk.screens.touch_test import TouchTest
from faro.store.settings import LOUDEST
from faro.store.usage import DayUsage, daily_usage
from faro.version import VERSION

_DAYS, _PROBLEMS, _LONGEST_PROBLEM = 7, 3, 190
_BOUNCE_SECONDS, _QUIT_SECONDS = 0.4, 6.0  # the second touch on Shut down comes between these
_COLUMNS = {"date": 0.17, "visits": 0.13, "completions": 0.19, "stay": 0.17, "languages": 0.34}
_FIGURES = Style("regular", 28, "ink")
_ALARM = styles.STRONG._replace(colour="warning", least=20)
_PROBLEM = Style("regular", 28, "ink")


class StaffMenu(Page):
    size = (1760, 1020)
    wall = SALOON

    def __init__(self, stage: Stage, kiosk: Operations) -> None:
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

    def heading(self) -> str:
        return self.words("staff.title")

    def body(self) -> Node:
        kiosk, volume = self._kiosk, self._kiosk.setup.volume
        hour = "another_hour" if kiosk.kept_open_until else "extra_hour"
        quieter = self._button("quieter", partial(self._turn, -1) if volume else None, "brass")
        louder = self._button(
            "louder", partial(self._turn, 1) if volume < LOUDEST else None, "brass"
        )
        buttons = (
            self._button("touch_test", lambda: self.stage.open(TouchTest(self.stage))),
            self._button("clean", kiosk.lock_for_cleaning),
            self._button("reload", self._reload),
            self._button(
                "extra_hour",
                kiosk.open_for_an_hour if ever_closes(kiosk.setup) else None,
                says=hour,
            ),
            self._button("close", self.back, "red"),
        )
        level = Line(f"{self.words('staff.volume')} {volume} / {LOUDEST}", styles.HEADING)
        turning = level, Row(quieter, louder, gap=16)
        usual = [self._button("usual_hours", kiosk.keep_usual_hours)] * bool(kiosk.kept_open_until)
        if self.is_tall:  # the buttons come last, where they are in reach
            told = self._usage(), Panel(self._clock(), ruled, y=8), self._content().growing()
            return Column(*told, rule(), *turning, Grid([*usual, *buttons], 380), gap=20)
        left = Column(*turning, Grid(buttons, 380).growing(), gap=12)
        clock = Panel(Row(self._clock(), *(button.wide(280) for button in usual)), ruled, y=8)
        right = Column(self._usage(), clock, self._content().growing())
        return Row(left.wide(420), rule(), right, gap=30)

    def footer(self) -> Node:
        """Shut down is in the far corner, where no finger on its way out of the menu will stray."""
        says = "quit" if self._quit_asked_for is None else "quit_again"
        version = Line(self.words("staff.version", version=VERSION), styles.ASIDE, "left")
        return Row(version, self._button("quit", self._quit, "dark", says).wide(440))

    def back(self) -> None:
        self._kiosk.door.shut()

    def _button(
        self, name: str, action: Action | None, look: Look = "ivory", says: str = ""
    ) -> Node:
        return Button(name, self.words(f"staff.{says or name}"), action, look, 84, size=32)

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
        kiosk = self._kiosk
        kiosk.reload()
        self.stage.assets, self._reloaded = kiosk.programme.assets, True
        self.stage.change(language=kiosk.setup.language, volume=kiosk.setup.volume)

    def _usage(self) -> Node:
        names = self.stage.assets.languages
        headings = [self.words(f"staff.usage.{n}") for n in _COLUMNS]
        days = (
            _in_columns(_figures(*day, names), _FIGURES) for day in reversed(self._days.items())
        )
        none = None if self._days else Line(self.words("staff.no_visits"), styles.ASIDE)
        return Column(_in_columns(headings, styles.RUBRIC._replace(tracking=0)), *days, none, gap=0)

    def _this_minute(self) -> datetime:
        return self._kiosk.clock().replace(second=0, microsecond=0)

    def _clock(self) -> Node:
        hours = days_hours(self.words, self._kiosk.setup, self._now.date()), styles.STRONG
        if not clock_is_set(self._now):
            hours = self.words("staff.clock.unset"), _ALARM
        elif until := self._kiosk.kept_open_until:
            hours = self.words("staff.clock.extra", time=self.words.time(until.time())), _ALARM
        return Paragraph(
            (clock_reading(self.words, self._now), styles.HEADING), hours, align="left"
        )

    def _content(self) -> Node:
        kiosk, content, words = self._kiosk, self._kiosk.content, self.words
        said = [words("staff.reloaded")] * self._reloaded + [kiosk.programme.content_in_use(words)]
        count = words("staff.content.problems", count=len(content.problems))
        files = (words(f"staff.content.file.{f.fate}", file=f.file) for f in content.fallbacks)
        causes = (*content.problems, *content.warnings)[:_PROBLEMS]
        return Paragraph(
            (words("staff.cannot_save") if kiosk.logbook.disk_has_refused else "", _ALARM),
            (count if content.problems else "", _ALARM),
            *((str(cause)[:_LONGEST_PROBLEM], _PROBLEM) for cause in causes),
            (" ".join(files)[:_LONGEST_PROBLEM], _PROBLEM),
            (" ".join(said), styles.STRONG._replace(least=20)),
            (str(log_folder(kiosk.store.home))[-_LONGEST_PROBLEM:] * bool(causes), styles.FOOTNOTE),
            align="left",
            down=0,
        )


def _figures(day: date, totals: DayUsage, names: Mapping[str, str]) -> list[str]:
    by_use = sorted(totals.languages.items(), key=lambda pair: -pair[1])
    return [
        day.isoformat(),
        str(totals.visits),
        str(totals.completions),
        "{}:{:02}".format(*divmod(totals.mean_stay, 60)),
        ", ".join(f"{names.get(code, code)}\N{NO-BREAK SPACE}{count}" for code, count in by_use),
    ]


def _in_columns(entries: list[str], style: Style) -> Node:
    cells = zip(entries, _COLUMNS.values(), strict=True)
    return Panel(
        Row(*(Line(entry, style).sharing(share) for entry, share in cells), gap=8), ruled, y=6
    )
