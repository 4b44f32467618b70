"""Playing sounds on a thread of their own, which keeps looking for a device while there is none."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from faro.content.library import Library, is_shipped
from faro.content.sounds import CHANNELS, RATE, read_sound
from faro.errors import FaroError
from faro.store.settings import LOUDEST

RETRY_SECONDS = 5.0
_TOO_LATE = 0.5  # seconds; a sound that has waited so long would belong to nothing on the screen
_BUFFER = 512


class Audio:
    """The device is opened at the first sound, which keeps it out of the launch."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "faro-audio")
        self._library: Library | None = None
        self._sounds: dict[str, pygame.Sound] = {}
        self._looked_at = -RETRY_SECONDS
        self._has_device = False

    def play(self, library: Library, name: str, volume: int, now: float) -> None:
        if not volume:
            return
        if not self._has_device and now - self._looked_at >= RETRY_SECONDS:
            self._looked_at = now
            self._thread.submit(self._open, time.monotonic())
        self._thread.submit(self._play, library, name, volume, time.monotonic())

    def lose_device(self) -> None:
        """It was unplugged, so the next sound looks for another."""
        self._thread.submit(self._shut)

    def settle(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _open(self, asked: float) -> None:
        if self._has_device or time.monotonic() - asked > _TOO_LATE:
            return
        with suppress(pygame.error, NotImplementedError), _library_chatter_hushed():
            if _device_answers():
                pygame.mixer.init(RATE, -16, CHANNELS, _BUFFER, allowedchanges=0)
                self._has_device = True

    def _shut(self) -> None:
        self._has_device, self._sounds = False, {}
        pygame.mixer.quit()

    def _play(self, library: Library, name: str, volume: int, asked: float) -> None:
        if not self._has_device or time.monotonic() - asked > _TOO_LATE:
            return
        if library is not self._library:
            self._library, self._sounds = library, {}
        # The file was checked, but may since have gone. Every sound has a visible twin.
        with suppress(FaroError, pygame.error, OSError):
            if name not in self._sounds:
                self._sounds[name] = _load(library.source(library.asset(f"sounds/{name}.wav")))
            self._sounds[name].set_volume((volume / LOUDEST) ** 1.5)
            self._sounds[name].play()


def _load(file: Path) -> pygame.Sound:
    return pygame.Sound(file) if is_shipped(file) else pygame.Sound(buffer=read_sound(file))


def _device_answers() -> bool:
    """pygame holds Python's lock while it looks, which would stop the frames. ctypes does not."""
    if sys.platform == "win32":
        return bool(os.environ.get("SDL_AUDIODRIVER") or ctypes.windll.winmm.waveOutGetNumDevs())
    sdl, signed_16, audio = ctypes.CDLL(pygame.mixer.__file__), 0x8010, 0x10
    if sdl.SDL_WasInit(audio):
        return True
    if opened := sdl.Mix_OpenAudio(RATE, signed_16, CHANNELS, _BUFFER) == 0:
        sdl.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(audio)
    return bool(opened)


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
