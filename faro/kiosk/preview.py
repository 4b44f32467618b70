"""The kiosk for a curator who is editing: it reloads at each save, and shows what is wrong."""

from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from faro.content.cloth import Rect
from faro.content.gallery import Panel, load_gallery
from faro.content.watching import Watch
from faro.gui import styles
from faro.gui.inputs import Key
from faro.gui.picture import Frame, Run, Text, art
from faro.kiosk.app import Kiosk
from faro.screens.gallery import Gallery
from faro.store.store import Store

NEWS_SECONDS = 4.0
_MOST_SHOWN = 4
_PROBLEM = styles.SLIP._replace(size=34, colour="alert", least=18)
_ASIDE = styles.SLIP_ASIDE._replace(size=30, least=18)


class Preview(Kiosk):
    """It is open at any hour, can be closed, and counts no visit."""

    def __init__(self, folder: Path, store: Store, **options: Any) -> None:
        self._watch = Watch(folder)  # first, so that no save is missed while the content loads
        super().__init__(folder, store, **options)
        self._panels = load_gallery(self.library)
        self._news, self._news_until = ("watch.watching", {"folder": str(folder)}), NEWS_SECONDS

    def update(self, seconds: float) -> bool:
        had_news = self.now < self._news_until
        if saved := self._watch.saved(seconds):
            self._take_up(saved)
        changed = super().update(seconds)
        return changed or bool(saved) or had_news != (self.now < self._news_until)

    def frame(self) -> Frame:
        frame = super().frame()
        if runs := self._report():
            room = Rect(20, 12, frame.screen.w - 40, 460)
            frame.items.append(Text(room, runs, "left", down=0, plate=art("slip")))
        return frame

    def is_open_now(self) -> bool:
        return True

    def close_requested(self) -> None:
        self.stop()

    @property
    def _is_starting_up(self) -> bool:
        return False  # its warnings would lie under the report

    def _count_visit(self) -> None:
        if self.visit:
            self.narrator.end(self.visit.stage, "speech.visit_over")
        self.visit = None

    def _report(self) -> tuple[Run, ...]:
        content, words = self.content, self.stage.words
        if found := [*content.problems, *content.warnings]:
            runs = [Run(str(problem), _PROBLEM) for problem in found[:_MOST_SHOWN]]
            after = [
                words(f"staff.content.file.{fallback.fate}", file=fallback.file)
                for fallback in content.fallbacks[:_MOST_SHOWN]
            ]
            if found[_MOST_SHOWN:]:
                after.append(words("staff.content.problems", count=len(found)))
            return (*runs, *[Run(" ".join(after), _ASIDE)] * bool(after))
        message, values = self._news
        return (Run(words(message, **values), _ASIDE),) if self.now < self._news_until else ()

    def _take_up(self, saved: list[str]) -> None:
        """It shows what was changed if it can tell, and otherwise goes back to where it was."""
        visit, setup, panels = self.visit, self.content.setup, self._panels
        self.visit = self._house = None
        self.reload()
        self._panels = load_gallery(self.library)
        names = ", ".join(saved[:_MOST_SHOWN]) + "…" * bool(saved[_MOST_SHOWN:])
        self._news, self._news_until = ("watch.saved", {"files": names}), self.now + NEWS_SECONDS
        offer, top = (visit.whereabouts, visit.stage.top) if visit else ("", None)
        page = top.showing if isinstance(top, Gallery) else 0
        edited = [at for at, new in enumerate(self._panels) if self._is_new(new, panels, saved)]
        if edited and "gallery" in self.setup.offer:
            offer, page = "gallery", edited[0]
        elif not visit or setup != self.content.setup:
            return
        self.attendant.admits(Key("enter"), self.now)
        self._follow_attendant()
        if self.visit:
            stage = self.visit.stage
            if visit and visit.stage.settings.language in self.setup.languages:
                stage.change(**asdict(visit.stage.settings))
                stage.low_reach = visit.stage.low_reach
            if offer in self.setup.offer:
                self.visit.offers()[offer]()
            if isinstance(stage.top, Gallery):
                stage.top.showing = min(page, len(self._panels) - 1)

    def _is_new(self, panel: Panel, before: list[Panel], saved: list[str]) -> bool:
        return panel not in before or self.library.label(self.library.asset(panel.picture)) in saved
