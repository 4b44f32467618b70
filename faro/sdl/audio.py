"""Playing sounds on a thread of their own, which keeps looking for a device while there is none."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pygame

from faro.content.library import Library
from faro.content.sounds import CHANNELS, RATE
from faro.gui.stage import Ambience
from faro.sdl.fader import Levels, faded, gain
from faro.sdl.mixer import Mixer
from faro.store.settings import Settings

RETRY_SECONDS = 5.0
_TOO_LATE = 0.5  # seconds; a sound that has waited so long would belong to nothing on the screen
_BUFFER = 512
_LISTEN_EVERY = 1.0  # seconds, for the end of a tune or a rest


class Audio:
    """The device is opened at the first sound, which keeps it out of the launch."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "faro-audio")
        self._mixer: Mixer | None = None
        self._levels = Levels()
        self._looked_at = self._followed_at = -RETRY_SECONDS
        self._has_device = False

    def play(self, library: Library, name: str, volume: int, now: float) -> None:
        if volume:
            self._look_for_device(now)
            self._thread.submit(self._play, library, name, volume, time.monotonic())

    def follow(
        self, library: Library, wanted: Ambience | None, settings: Settings, now: float, step: float
    ) -> bool:
        """Keeps the room's tone and the music going, and says whether either is fading."""
        was, levels = self._levels, faded(self._levels, wanted, settings, step)
        self._levels = levels
        if is_fading := (levels.tone, levels.music) != (was.tone, was.music):
            self._look_for_device(now)
        is_due = levels.tone and self._has_device and now - self._followed_at >= _LISTEN_EVERY
        if is_fading or is_due:
            self._followed_at = now
            self._thread.submit(self._follow, library, now)
        return is_fading

    def lose_device(self) -> None:
        """It was unplugged, so the next sound looks for another."""
        self._thread.submit(self._shut)

    def settle(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _look_for_device(self, now: float) -> None:
        if not self._has_device and now - self._looked_at >= RETRY_SECONDS:
            self._looked_at = now
            self._thread.submit(self._open, time.monotonic())

    def _open(self, asked: float) -> None:
        if self._has_device or time.monotonic() - asked > _TOO_LATE:
            return
        with suppress(pygame.error, NotImplementedError), _library_chatter_hushed():
            if _device_answers():
                pygame.mixer.init(RATE, -16, CHANNELS, _BUFFER, allowedchanges=0)
                self._has_device = True

    def _shut(self) -> None:
        self._has_device, self._mixer = False, None
        pygame.mixer.quit()

    def _play(self, library: Library, name: str, volume: int, asked: float) -> None:
        if self._has_device and time.monotonic() - asked <= _TOO_LATE:
            self._mixer_for(library).play(name, gain(volume))

    def _follow(self, library: Library, now: float) -> None:
        if self._has_device:
            self._mixer_for(library).follow(self._levels, now)

    def _mixer_for(self, library: Library) -> Mixer:
        if not self._mixer or self._mixer.library is not library:
            self._mixer = Mixer(library)
        return self._mixer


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
