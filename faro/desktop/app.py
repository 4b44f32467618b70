"""The solo player's game: the stage with a store behind it."""

import sys
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.title import Title
from faro.gui.controls import Action
from faro.gui.inputs import Input, Key
from faro.gui.narrator import SPEECH, Narrator
from faro.gui.picture import Frame
from faro.gui.spoken import read_off
from faro.gui.stage import Stage
from faro.listing import Entry
from faro.modes.loading import FREE_PLAY, go_on, mode_named, open_entry
from faro.screens.notices import Notices
from faro.store.store import Store

if TYPE_CHECKING:
    from faro.modes.nights import Nights

_PREPARE_AFTER_SECONDS = 0.2


class Desktop(Stage):
    """The title shows first, and the table is made ready while the player reads it."""

    is_touch_screen = False

    def __init__(self, assets: Assets, store: Store, seed: int | None = None) -> None:
        super().__init__(assets, store.settings)
        self.store, self.notices, self._seed = store, Notices(), seed
        self.narrator = Narrator("speech.guide.desktop")
        self._age = 0.0
        self._to_prepare: list[Action] = [
            partial(mode_named, FREE_PLAY),
            lambda: assets.punters,
            assets.cloth,
        ]

    @cached_property
    def nights(self) -> "Nights":
        from faro.modes.nights import Nights  # which brings the table with it

        return Nights(self, self.store, self._seed, self.show_title)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._to_prepare and self._age > _PREPARE_AFTER_SECONDS:
            self._to_prepare.pop()()
        for notice in self.store.drain_notices():
            self.notices.tell(notice.kind, str(notice.file))
        if fault := self.narrator.take_fault():
            self.notices.tell("no_speech", self.words(fault))
            warn(f"{self.words('notice.no_speech')} {self.words(fault)}")
        if noticed := self.notices.update(seconds):
            self.say(*(said.text for said in read_off(self.notices.paint(self.words))))
        changed = super().update(seconds) or noticed
        return self.narrator.follow(self, changed)

    def handle(self, given: Input) -> None:
        if given == Key(SPEECH):
            self.change(speech=not self.settings.speech)
        else:
            self.narrator.handle(self, given, super().handle)

    def frame(self) -> Frame:
        frame = super().frame()
        frame.items.extend(self.notices.paint(self.words))
        return frame

    def change(self, **settings: Any) -> None:
        """Only what the player changed is kept, and not what a flag set for this run."""
        super().change(**settings)
        self.store.save_settings(replace(self.store.settings, **settings))

    def close_requested(self) -> None:
        self.quit()

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def show_title(self) -> None:
        go_on = self.go_on if self.store.unfinished() else None
        self.show(Title(self, self._choose, go_on))

    def new_night(self) -> None:
        mode_named(FREE_PLAY).open(self.nights)

    def go_on(self) -> None:
        if not go_on(self.nights, self.store.unfinished()):
            self.show_title()

    def _choose(self, entry: Entry) -> None:
        if entry.name == "quit":
            self.quit()
        elif entry.name == "play":
            self.new_night()
        elif entry.name == "ledger":
            from faro.desktop.ledger import Ledger  # not needed at launch

            self.open(Ledger(self.nights, self.store))
        else:
            open_entry(entry, self.nights)


def warn(line: str) -> None:
    print(f"faro: {line}", file=sys.stderr)


def open_desktop(library: Library, store: Store, seed: int | None = None) -> Desktop:
    """A user's files are checked before the window opens, so that none fails in mid-game."""
    if not library.overlay:
        return Desktop(Assets(library), store, seed)
    from faro.content.fallback import fall_back
    from faro.content.words import unknown_messages

    fallbacks = fall_back(library)
    causes = (line for fallback in fallbacks for line in (*fallback.problems, fallback))
    for line in (*causes, *unknown_messages(library)):
        warn(str(line))
    desktop = Desktop(Assets(library), store, seed)
    if fallbacks:
        desktop.notices.tell("content", str(fallbacks[0].problems[0]))
    return desktop
