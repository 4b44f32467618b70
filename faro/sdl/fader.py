"""How loud the room's tone and the music are, as they follow the scenes and the settings."""

from math import exp
from typing import NamedTuple

from faro.gui.stage import Ambience
from faro.store.settings import LOUDEST, Settings

_HUSHED_TONE, _HUSHED_MUSIC = 0.25, 0.4
_EASING = 0.35  # seconds, in which a fade goes two thirds of its way
_LONGEST_FRAME = 0.1  # the frame that ends a doze must not take a fade in one jump
_UNHEARD = 1 / 256  # half of the mixer's smallest step


class Levels(NamedTuple):
    house: str = ""
    tone: float = 0
    music: float = 0
    is_hushed: bool = False


def gain(volume: int) -> float:
    return float((volume / LOUDEST) ** 1.5)


def faded(now: Levels, wanted: Ambience | None, settings: Settings, seconds: float) -> Levels:
    """One room dies away before the next begins, and the music plays on through both."""
    tone = music = 0.0
    house, is_hushed = wanted or (now.house, False)
    if wanted and settings.volume:
        tone = gain(settings.volume) * (_HUSHED_TONE if is_hushed else 1)
        music = gain(settings.music) * (_HUSHED_MUSIC if is_hushed else 1)
    if now.tone and house != now.house:
        house, tone = now.house, 0
    left = exp(-min(seconds, _LONGEST_FRAME) / _EASING)
    return Levels(house, _eased(now.tone, tone, left), _eased(now.music, music, left), is_hushed)


def _eased(level: float, goal: float, left: float) -> float:
    return goal if abs(level - goal) < _UNHEARD else goal + (level - goal) * left
