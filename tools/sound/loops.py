"""Signals of one loop's length. Each wraps round, so whatever is made of them has no seam."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from tools.sound.signals import RATE, Signal, clock, hiss

SECONDS = 16  # a loop is kept in memory, at 176 kB a second
TIME = clock(SECONDS)


def scattered(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Mix parts given as start time, level and signal."""
    total = np.zeros_like(TIME)
    for start, level, part in parts:
        total[(round(start * RATE) + np.arange(len(part))) % len(total)] += level * part
    return total


def swelling(random: Generator, hertz: float, depth: float) -> Signal:
    """A gain that wanders about 1."""
    pitches = np.fft.rfftfreq(len(TIME), 1 / RATE)
    spectrum = np.fft.rfft(random.standard_normal(len(TIME))) * np.exp(-((pitches / hertz) ** 2))
    wander = np.fft.irfft(spectrum * (pitches > 0))
    return np.exp(depth * wander / float(wander.std()))


def muffled(signal: Signal, pitch: float) -> Signal:
    pitches = np.fft.rfftfreq(len(signal), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(signal) / np.sqrt(1 + (pitches / pitch) ** 4), len(signal))


def echoing(random: Generator, dry: Signal, seconds: float, wet: float) -> Signal:
    """In a room whose echo takes so long to fall by 60 dB."""
    tail = hiss(random, seconds, 900, 3) * 1000 ** (-clock(seconds) / seconds)
    echo = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(tail, len(dry)))
    return mixed((1 - wet, dry), (wet, echo))


def mixed(*layers: tuple[float, Signal]) -> Signal:
    """Each level is that layer's deviation in the mix."""
    return sum((level * layer / float(layer.std()) for level, layer in layers), np.zeros_like(TIME))


def mixed_by_peak(bed: Signal, *events: tuple[float, Signal]) -> Signal:
    """Each level is that layer's peak, in deviations of the bed."""
    total = bed / float(bed.std())
    for level, layer in events:
        total += level * layer / np.abs(layer).max()
    return total
