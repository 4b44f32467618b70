"""Playing sounds, or staying silent where there is no audio device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from faro.content.library import Library
from faro.store.settings import LOUDEST


class Audio:
    """The device is opened at the first sound, which keeps it out of the launch."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._sounds: dict[str, pygame.Sound | None] = {}
        self._has_device: bool | None = None

    def play(self, name: str, volume: int) -> None:
        if volume and (sound := self._sound(name)):
            sound.set_volume((volume / LOUDEST) ** 1.5)
            sound.play()

    def _sound(self, name: str) -> pygame.Sound | None:
        if self._has_device is None:
            self._has_device = _open_device()
        if self._has_device and name not in self._sounds:
            try:
                self._sounds[name] = pygame.Sound(self._library.asset(f"sounds/{name}.wav"))
            except (pygame.error, OSError):
                self._sounds[name] = None  # every sound has a visible twin, so play goes on
        return self._sounds.get(name)


def _open_device() -> bool:
    try:
        with _library_chatter_hushed():
            pygame.mixer.init(44100, -16, 2, 512)
    except (pygame.error, NotImplementedError):
        return False
    return True


@contextmanager
def _library_chatter_hushed() -> Iterator[None]:
    """ALSA writes a screenful of errors when there is no sound card."""
    if sys.platform != "linux":
        yield
        return
    real, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)
        os.close(nowhere)
