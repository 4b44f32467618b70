"""The noises and struck bodies from which effects and room tones are built."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hiss(random: Generator, seconds: float, pitch: float, octaves: float = 0.8) -> Signal:
    """Noise of unit deviation in a band around a pitch."""
    count = len(clock(seconds))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch) / octaves
    spectrum = np.fft.rfft(random.standard_normal(count)) * np.exp(-(distance**2))
    noise = np.fft.irfft(spectrum, count)
    return noise / float(noise.std())


def ring(seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """A struck body, as modes of pitch, level and decay time."""
    t = clock(seconds)
    total = np.zeros_like(t)
    for pitch, level, decay in modes:
        total += level * np.sin(2 * np.pi * pitch * t) * np.exp(-t / decay)
    return total * np.minimum(t / 0.0004, 1) * np.minimum((seconds - t) / (seconds / 4), 1)


def layered(*parts: tuple[float, float, Signal]) -> Signal:
    """Mix parts given as start time, level and signal."""
    total = np.zeros(max(round(start * RATE) + len(part) for start, _, part in parts))
    for start, level, part in parts:
        first = round(start * RATE)
        total[first : first + len(part)] += level * part
    return total


def tick(random: Generator, pitch: float, decay: float) -> Signal:
    t = clock(decay * 8)
    return hiss(random, decay * 8, pitch) * np.exp(-t / decay) * np.minimum(t / 0.0003, 1)


def brush(random: Generator, seconds: float, pitch: float, crest: float = 0.4) -> Signal:
    """One thing sliding over another, loudest at the fraction `crest` of its length."""
    t = clock(seconds) / seconds
    swell = np.sin(np.pi / 2 * np.minimum(t / crest, (1 - t) / (1 - crest))) ** 2
    rub: Signal = hiss(random, seconds, pitch, 1.2) * (1 + 0.2 * hiss(random, seconds, 60)) * swell
    return rub


def thud(pitch: float) -> Signal:
    return ring(0.12, (pitch, 1, 0.02), (pitch * 1.7, 0.5, 0.012), (pitch * 3.1, 0.25, 0.007))
