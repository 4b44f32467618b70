"""The window: opening it on a real display, full screen, and locking it down for the kiosk."""

import os
import sys
from pathlib import Path

import pygame

from faro.content.cloth import HEIGHT, WIDTH
from faro.content.library import Library
from faro.errors import FaroError
from faro.ui.pictures import Size, load

_SHARE_OF_DESKTOP = 0.86
_NO_DISPLAY = (
    "there is no display to open a window on; run this on a desktop, "
    "or see 'faro --help' for the commands that need none"
)


class Window:
    def __init__(self, library: Library, title: str, size: Size | None, fullscreen: bool) -> None:
        _start_display()
        self._desktop = pygame.display.get_desktop_sizes()[0]
        share = min(
            1,
            *(
                _SHARE_OF_DESKTOP * n / m
                for n, m in zip(self._desktop, (WIDTH, HEIGHT), strict=True)
            ),
        )
        size = size or (round(WIDTH * share), round(HEIGHT * share))
        # Where the window goes on leaving the full screen, unless the system remembers that.
        self._place: tuple[Size, Size | int] | None = size, pygame.WINDOWPOS_CENTERED
        self.fullscreen = fullscreen
        try:
            # With no window manager, a full-screen window keeps the size that it is made with.
            self._window = pygame.Window(
                title,
                self._desktop if fullscreen else size,
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=fullscreen,
            )
            self._window.get_surface()
        except pygame.error as error:
            raise FaroError(f"cannot open a window: {error}") from error
        self._window.minimum_size = (320, 200)
        self._window.set_icon(load(library, library.asset("art/icon.png")))

    @property
    def size(self) -> Size:
        """In the pointer's units, which on a dense screen are fewer than the surface's pixels."""
        return self._window.size

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    def resize(self, size: Size) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._place = None
            if _is_unmanaged():  # then nothing but we will make the window fill the screen
                self._place = self._window.size, self._window.position
                self._window.size, self._window.position = self._desktop, (0, 0)
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._place:
                self._window.size, self._window.position = self._place

    def allow_screensaver(self) -> None:
        pygame.display.set_allow_screensaver(True)

    def lock_down(self) -> None:
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"  # or SDL would minimise the window
        pygame.mouse.set_visible(False)
        self._window.grab_keyboard = True

    def close(self) -> None:
        self._window.destroy()
        pygame.quit()


def _is_unmanaged() -> bool:
    from faro.ui.x11 import has_window_manager

    return pygame.display.get_driver() == "x11" and not has_window_manager()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "faro"
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    named = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    # A console with a graphics card can do without a desktop, as a Raspberry Pi does.
    headless = not any(map(os.environ.get, named)) and not Path("/dev/dri").exists()
    if sys.platform == "linux" and headless:
        raise FaroError(_NO_DISPLAY)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise FaroError(f"{_NO_DISPLAY} ({error})") from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise FaroError(_NO_DISPLAY)
    if driver == "x11" and sys.platform == "linux":
        # Without a GPU, SDL would present through software GL, at 11 ms a frame. Wayland needs it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
