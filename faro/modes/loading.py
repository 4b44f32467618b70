"""The one place that imports a mode or a listed page, which launch then need not wait for."""

from importlib import import_module
from typing import TYPE_CHECKING

from faro.game.record import Opening, Record
from faro.gui.controls import Action
from faro.listing import Entry
from faro.store.store import StoredNight

if TYPE_CHECKING:
    from faro.modes.mode import Mode
    from faro.modes.nights import Nights

FREE_PLAY = "free_play"


def mode_named(name: str) -> "Mode":
    mode: Mode = import_module(f"faro.modes.{name}").MODE
    return mode


def mode_of(opening: Opening) -> "Mode":
    saved_as = FREE_PLAY if opening.mode == "play" else opening.mode
    return mode_named("story" if opening.circuit else "houses" if opening.house else saved_as)


def open_entry(entry: Entry, nights: "Nights") -> None:
    if entry.folder == "modes":
        mode = mode_named(entry.name)
        _when_ready(nights, mode, lambda: mode.open(nights))
    else:
        import_module(f"faro.screens.{entry.name}").open_page(nights.stage)


def go_on(nights: "Nights", saved: StoredNight | None) -> bool:
    """Whether the night could be taken up."""
    record = nights.take_up(saved)
    if record and (resume := (mode := mode_of(record.opening)).resume):
        _when_ready(nights, mode, lambda: nights.sit(resume(nights, record)))
    return record is not None


def watch(nights: "Nights", record: Record) -> None:
    mode_of(record.opening).replay.open(nights, record)


def _when_ready(nights: "Nights", mode: "Mode", then: Action) -> None:
    from faro.modes.adding_up import after_adding_up  # which brings the table with it

    after_adding_up(nights, mode, then)
