"""One library's effects, room tones and tunes, on an open device."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import pygame

from faro.content.library import Library, is_shipped
from faro.content.sounds import read_sound, room_tone, takes, tunes
from faro.errors import FaroError
from faro.sdl.fader import Levels
from faro.sdl.playlist import Rests, in_rotation

# A file was checked, but may since have gone. Every sound has a visible twin.
_MISHAPS = FaroError, pygame.error, OSError
_FOR_EFFECTS = 8


class Mixer:
    """Nothing is loaded until it is to be heard, and only one room's tone is kept."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._effects: dict[str, Iterator[pygame.Sound]] = {}
        self._house: str | None = None
        self._rests: Rests | None = None  # while the music is on
        pygame.mixer.set_num_channels(1 + _FOR_EFFECTS)
        pygame.mixer.set_reserved(1)
        self._room = pygame.Channel(0)
        self._room.stop()  # of the library before this one
        pygame.mixer.music.unload()

    def play(self, name: str, gain: float) -> None:
        with suppress(*_MISHAPS):
            if name not in self._effects:
                self._effects[name] = in_rotation([*map(_load, takes(self.library, name))])
            sound = next(self._effects[name])
            sound.set_volume(gain)
            sound.play()

    def follow(self, levels: Levels, now: float) -> None:
        with suppress(*_MISHAPS):
            self._follow_tone(levels.house if levels.tone else None, levels.tone)
        with suppress(*_MISHAPS):
            self._follow_music(levels, now)

    def _follow_tone(self, house: str | None, gain: float) -> None:
        if house != self._house:
            self._house = house
            self._room.stop()
            if house is not None:
                tone = _load(room_tone(self.library, house))
                tone.set_volume(gain)
                self._room.play(tone, loops=-1)
        elif playing := self._room.get_sound():
            playing.set_volume(gain)

    def _follow_music(self, levels: Levels, now: float) -> None:
        music = pygame.mixer.music
        if not levels.music:
            if self._rests:
                self._rests = None
                music.unload()
            return
        self._rests = self._rests or Rests()
        music.set_volume(levels.music)
        if not (music.get_busy() or levels.is_hushed) and self._rests.are_over(now):
            # With a hint that names no kind, SDL goes by the contents, as the check did.
            music.load(next(self._tunes), "any")
            music.play()

    @cached_property
    def _tunes(self) -> Iterator[Path]:
        return in_rotation(tunes(self.library))


def _load(file: Path) -> pygame.Sound:
    return pygame.Sound(file) if is_shipped(file) else pygame.Sound(buffer=read_sound(file))
