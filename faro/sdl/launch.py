"""Opening the window for the solo player's commands."""

from collections.abc import Callable

from msgspec.structs import replace

from faro.content.images import Size
from faro.content.library import Library
from faro.desktop.app import Desktop, open_desktop
from faro.game.record import Record
from faro.modes.loading import watch
from faro.sdl.loop import Loop
from faro.sdl.voice import SystemVoice
from faro.sdl.window import Window
from faro.store.store import Store


def play(desktop: Desktop, begin: Callable[[], None], size: Size | None, fullscreen: bool) -> None:
    """A flag for the window holds for this run, whatever the settings say."""
    if fullscreen or size:
        desktop.settings = replace(desktop.settings, fullscreen=fullscreen)
    window = Window(desktop.library, desktop.words("title.name"), size, desktop.settings.fullscreen)
    window.allow_screensaver()
    desktop.narrator.open_voice = SystemVoice
    try:
        begin()
        Loop(desktop, window).run()
    finally:
        desktop.narrator.close()
        desktop.nights.hold(None)
        window.close()
        desktop.store.settle()


def replay(
    library: Library, store: Store, record: Record, size: Size | None, fullscreen: bool
) -> None:
    desktop = open_desktop(library, store)
    play(desktop, lambda: watch(desktop.nights, record), size, fullscreen)
