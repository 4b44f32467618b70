"""Synthesise the sounds under assets/sounds: python -m tools.bake_sounds [NAME...]."""

import argparse
import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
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


def clack(random: Generator, pitch: float = 2300) -> Signal:
    pitch *= random.uniform(0.92, 1.08)
    body = ring(0.07, (pitch, 1, 0.007), (pitch * 1.68, 0.6, 0.005), (pitch * 2.4, 0.3, 0.003))
    return layered((0, 1, body), (0, 0.4, tick(random, pitch * 1.3, 0.002)))


def clatter(random: Generator, count: int, gap: float) -> Signal:
    starts = [gap * (i + random.uniform(0, 0.5)) for i in range(count)]
    return layered(*((start, random.uniform(0.45, 1), clack(random)) for start in starts))


def chip(r: Generator) -> Signal:
    return layered((0, 1, clack(r)), (0, 0.5, thud(190)), (0.034, 0.3, clack(r)))


def chips(r: Generator) -> Signal:
    return layered((0, 1, clatter(r, 6, 0.045)), (0, 0.4, thud(170)))


def rake(r: Generator) -> Signal:
    return layered((0, 0.22, brush(r, 0.42, 900)), (0.06, 0.6, clatter(r, 7, 0.042)))


def lift(r: Generator) -> Signal:
    return layered((0, 0.15, brush(r, 0.06, 1800)), (0.018, 1, clack(r, 2900)))


def copper(r: Generator) -> Signal:
    coin = ring(0.25, (3150, 1, 0.04), (4870, 0.5, 0.03), (7210, 0.2, 0.015))
    return layered((0, 0.6, coin), (0, 0.7, clack(r, 1900)), (0.045, 0.25, coin))


def card(r: Generator) -> Signal:
    slide = brush(r, 0.15, 2600, 0.65)
    return layered((0, 0.35, slide), (0.125, 0.6, tick(r, 1500, 0.006)), (0.128, 0.4, thud(160)))


def bead(r: Generator) -> Signal:
    return layered((0, 0.06, brush(r, 0.07, 4200, 0.8)), (0.06, 1, clack(r, 1550)))


def shuffle(r: Generator) -> Signal:
    # The riffle quickens as the thumbs run out of cards; then the pack is squared.
    flicks = [
        (0.55 * (i / 52) ** 0.8 + r.uniform(0, 0.004), r.uniform(0.3, 0.8), tick(r, 2300, 0.003))
        for i in range(52)
    ]
    return layered(*flicks, (0.56, 0.3, brush(r, 0.26, 2000)), (0.84, 0.9, thud(210)))


def cut(r: Generator) -> Signal:
    landing = layered((0, 1, thud(180)), (0, 0.5, tick(r, 1300, 0.006)))
    return layered((0, 0.2, brush(r, 0.1, 2100)), (0.1, 0.7, landing), (0.27, 1, landing))


def bell(r: Generator) -> Signal:
    # Two close modes beat slowly, as they do in a bell that is not quite round.
    dome = ring(1.3, (1568, 1, 0.3), (1572, 0.5, 0.34), (4160, 0.3, 0.13), (7600, 0.08, 0.05))
    return layered((0, 1, dome), (0, 0.2, tick(r, 3500, 0.002)))


def refuse(r: Generator) -> Signal:
    return layered((0, 1, thud(250)), (0, 0.15, tick(r, 900, 0.004)), (0.11, 0.9, thud(200)))


def press(r: Generator) -> Signal:
    return layered((0, 1, thud(430)), (0, 0.3, tick(r, 1900, 0.002)))


def paper(r: Generator) -> Signal:
    crackle = [(r.uniform(0.03, 0.24), r.uniform(0.2, 0.6), tick(r, 3400, 0.002)) for _ in range(9)]
    return layered((0, 0.4, brush(r, 0.2, 2800)), (0.12, 0.35, brush(r, 0.2, 1500)), *crackle)


# Each sound's peak is low enough that several can play at once without clipping.
SOUNDS: dict[Callable[[Generator], Signal], float] = {
    chip: 0.34,
    chips: 0.32,
    rake: 0.26,
    lift: 0.16,
    copper: 0.26,
    card: 0.24,
    bead: 0.2,
    shuffle: 0.26,
    cut: 0.28,
    bell: 0.24,
    refuse: 0.32,
    press: 0.2,
    paper: 0.16,
}


def finished(dry: Signal, peak: float) -> Signal:
    """Add a small room's first echoes, and fade both ends to silence."""
    signal = layered((0, 1, dry), (0.011, 0.12, dry), (0.023, 0.06, dry))
    t = np.arange(len(signal)) / RATE
    signal = signal * np.minimum(t / 0.0005, 1) * np.minimum(t[::-1] / 0.015, 1)
    return signal * peak / float(np.abs(signal).max())


def main() -> None:
    recipes = {recipe.__name__: recipe for recipe in SOUNDS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a sound; default: all")
    names = parser.parse_args().names or list(recipes)
    for name in names:
        if name not in recipes:
            parser.error(f"no sound is called {name!r}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        recipe = recipes[name]
        signal = finished(recipe(np.random.default_rng(zlib.crc32(name.encode()))), SOUNDS[recipe])
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
        print(f"{name}.wav")


if __name__ == "__main__":
    main()
