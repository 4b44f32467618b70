"""Sending only the changed parts of a picture to the screen, which `pygame.Window` cannot do."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
import pygame.base


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    whole, sdl = window.get_surface().get_rect(), _sdl()
    rects = (ctypes.c_int * (4 * len(areas)))(*(n for area in areas for n in area.clip(whole)))
    sdl.SDL_UpdateWindowSurfaceRects(
        ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), rects, len(areas)
    )


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded. Windows alone cannot find it through pygame's own module."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
