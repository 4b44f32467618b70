"""What the exhibit is showing: the content in use, and its setup as staff have adjusted it."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from faro.content.kiosk import KioskSetup
from faro.content.library import Library
from faro.content.words import Words
from faro.kiosk.content import KioskContent, choose_content
from faro.kiosk.logbook import Logbook
from faro.kiosk.plain_words import PlainAssets
from faro.store.settings import LOUDEST

_VOLUME = "kiosk-volume"


class _StaffVolume(Struct, frozen=True):
    """It lasts until `kiosk.yaml` gives another."""

    volume: Annotated[int, Meta(ge=0, le=LOUDEST)] = 0
    instead_of: int | None = None  # the file's volume at the time


class Programme:
    content: KioskContent
    setup: KioskSetup  # the content's, with the volume that staff have set

    def __init__(self, wanted: Library | Path, logbook: Logbook) -> None:
        self._wanted, self._logbook, self._store = wanted, logbook, logbook.store
        self.reload()

    @property
    def warnings(self) -> list[str]:
        """What whoever starts the kiosk must be told."""
        content, words = self.content, self.assets.words(self.setup.language)
        lines = [] if self.setup.pin else [words("staff.no_pin")]
        if content.problems:
            lines.append(words("staff.content.problems", count=len(content.problems)))
            lines.append(self.content_in_use(words))
        return lines

    def content_in_use(self, words: Words) -> str:
        source = self.content.source
        in_part = source == "own" and self.content.fallbacks
        return words(f"staff.content.{'rest' if in_part else source}")

    def set_volume(self, volume: int) -> None:
        self._store.save(_VOLUME, _StaffVolume(volume, self.content.setup.volume))
        self.setup = replace(self.setup, volume=volume)
        self._logbook.heed_notices()

    def reload(self) -> None:
        content = choose_content(self._wanted, self._store.home)
        self.content, self.assets, self.setup = content, PlainAssets(content.library), content.setup
        kept = self._store.load(_VOLUME, _StaffVolume)
        if kept.instead_of == self.setup.volume:
            self.setup = replace(self.setup, volume=kept.volume)
        for line in (*content.problems, *content.fallbacks, *content.warnings, *self.warnings):
            self._logbook.warn(str(line))
