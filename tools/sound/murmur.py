"""People talking across a room: the tune and the vowels of speech, in no language."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.sound.loops import SECONDS, mixed, scattered
from tools.sound.signals import RATE, Signal, clock

MAN, WOMAN = 108, 195  # hertz
# The first three formants of a man's vowels.
_VOWELS = np.array(
    [
        *((730, 1090, 2440), (660, 1720, 2410), (530, 1840, 2480), (390, 1990, 2550)),
        *((570, 840, 2410), (440, 1020, 2240), (640, 1190, 2390), (490, 1350, 1690)),
    ]
)
_BANDWIDTHS = (130, 170, 240)


def murmur(random: Generator, pitches: list[int], pause: float) -> Signal:
    """One talker for each pitch, who rests about so long between phrases."""
    talkers = (scattered(_talk(random, p * random.uniform(0.85, 1.2), pause)) for p in pitches)
    return mixed(*((random.uniform(0.55, 1), talker) for talker in talkers))


def _talk(random: Generator, pitch: float, pause: float) -> Iterator[tuple[float, float, Signal]]:
    at = first = random.uniform(0, SECONDS)
    while at < first + SECONDS - 1:
        phrase = _phrase(random, pitch)
        yield at, random.uniform(0.6, 1) / float(phrase.std()), phrase
        at += len(phrase) / RATE + pause * random.uniform(0.3, 1.7)


def _phrase(random: Generator, pitch: float) -> Signal:
    count = int(random.integers(4, 13))
    stress = random.random(count) ** 2
    edges = np.concatenate([[0], np.cumsum(0.11 + 0.14 * stress + random.uniform(0, 0.05, count))])
    t, middles = clock(edges[-1]), (edges[:-1] + edges[1:]) / 2

    def glide(values: Signal) -> Signal:
        return np.interp(t, middles, values)

    # A phrase falls as it goes, and rises on each stress. A steady pitch would sing.
    roughness = np.interp(t, t[::300], random.normal(1, 0.02, len(t[::300])))
    tune = pitch * (1.12 - 0.25 * t / t[-1]) * glide(1 + 0.25 * stress) * roughness
    phase = 2 * np.pi * np.cumsum(tune) / RATE
    vowels = _VOWELS[random.integers(len(_VOWELS), size=count)] * (pitch / MAN) ** 0.25
    formants = [glide(column) for column in vowels.T]
    voice = np.zeros_like(t)
    for harmonic in range(1, int(3000 / pitch)):
        hertz, gain = harmonic * tune, np.ones_like(t) / harmonic
        for formant, width in zip(formants, _BANDWIDTHS, strict=True):
            gain *= formant**2 / np.hypot(formant**2 - hertz**2, width * hertz)
        voice += gain * np.sin(harmonic * phase)
    syllables = np.abs(np.sin(np.pi * np.interp(t, edges, np.arange(count + 1)))) ** 1.3
    phrase: Signal = voice * syllables * glide(0.45 + stress)
    return phrase
