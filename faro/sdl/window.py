"""The window: opening it on a real display, full screen, and locking it down for the kiosk."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

from faro.content.cloth import HEIGHT, WIDTH
from faro.content.images import Size
from faro.content.library import Library
from faro.errors import FaroError
from faro.sdl.audio import Audio
from faro.sdl.pictures import is_opaque, load, opaque
from faro.sdl.present import present

_SHARE_OF_DESKTOP = 0.86
_FRAME = (16, 128)  # a window is centred, so half of this is above it
_ICON = (256, 256)
_OFF_SCREEN = ("offscreen", "dummy")
_NO_DISPLAY = (
    "there is no display to open a window on; run this on a desktop, "
    "or see 'faro --help' for the commands that need none"
)


class Window:
    def __init__(self, library: Library, title: str, size: Size | None, fullscreen: bool) -> None:
        _start_display()
        self._desktop = pygame.display.get_desktop_sizes()[0]
        size = _fitted(size, self._desktop)
        self._own_surface: pygame.Surface | None = None
        # Where the window goes on leaving the full screen, unless the system remembers that.
        self._place: tuple[Size, Size | int] | None = size, pygame.WINDOWPOS_CENTERED
        self.fullscreen = fullscreen
        self._library, self.audio = library, Audio()
        self._window = self._open(title, self._desktop if fullscreen else size)

    def _open(self, title: str, size: Size) -> pygame.Window:
        """With no window manager, a full-screen window keeps the size that it is made with."""
        try:
            window = pygame.Window(
                title, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=self.fullscreen
            )
            window.get_surface()
        except pygame.error as error:
            raise FaroError(f"cannot open a window: {error}") from error
        window.minimum_size = (320, 200)
        window.set_icon(load(self._library, self._library.asset("art/icon.png"), _ICON))
        return window

    @property
    def size(self) -> Size:
        """In the pointer's units, which on a dense screen are fewer than the surface's pixels."""
        return self._window.size

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on: the window's own pixels, unless they have another format."""
        real = self._window.get_surface()
        if is_opaque(real):
            self._own_surface = None
        elif not self._own_surface or self._own_surface.size != real.size:
            self._own_surface = opaque(real.size)
        return self._own_surface or real

    def flip(self, areas: Sequence[pygame.Rect] = ()) -> None:
        """Shows those areas, or else the whole."""
        real = self._window.get_surface()
        areas = areas or [real.get_rect()]
        for area in areas if self._own_surface else ():
            real.blit(self.surface, area, area)
        present(self._window, areas)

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
        # The pointer too, or the desktop would take Alt with a click or with the wheel.
        self._window.grab_keyboard = self._window.grab_mouse = True

    @property
    def is_in_front(self) -> bool:
        return self._window.focused

    def come_to_front(self) -> None:
        """By a new window. Asked to show one that is on another desktop, SDL waits for ever."""
        old, self._window = self._window, self._open(self._window.title, self._desktop)
        old.destroy()
        self.lock_down()

    def close(self) -> None:
        self.audio.close()  # first, or its thread would be left waiting inside SDL
        self._window.destroy()
        pygame.quit()


def _fitted(wanted: Size | None, desktop: Size) -> Size:
    """In the same proportions, with room for a title bar and a task bar if there are such."""
    if wanted and pygame.display.get_driver() in _OFF_SCREEN:
        return wanted
    room = desktop[0] * _SHARE_OF_DESKTOP, desktop[1] * _SHARE_OF_DESKTOP
    if wanted:
        room = desktop if _is_unmanaged() else (desktop[0] - _FRAME[0], desktop[1] - _FRAME[1])
    width, height = wanted or (WIDTH, HEIGHT)
    share = min(1, room[0] / width, room[1] / height)
    return max(1, round(width * share)), max(1, round(height * share))


def _is_unmanaged() -> bool:
    from faro.sdl.x11 import has_window_manager

    return pygame.display.get_driver() == "x11" and not has_window_manager()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "faro"
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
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
    if driver in _OFF_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
        raise FaroError(_NO_DISPLAY)
    if driver == "x11" and sys.platform == "linux":
        # Without a GPU, SDL would present through software GL, at 11 ms a frame. Wayland needs it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
