"""The short sounds of chips, cards and menus."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.signals import RATE, Signal, brush, layered, ring, thud, tick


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
PEAKS: dict[Callable[[Generator], Signal], float] = {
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
# Those heard at every turn have variations, each as much slower as this, and so lower.
VARIED = (chip, chips, rake, lift, card)
STRETCHES = (0.93, 1.05, 1.11)


def stretched(signal: Signal, by: float) -> Signal:
    count = round(len(signal) * by)
    return np.fft.irfft(np.fft.rfft(signal), count)


def finished(dry: Signal, peak: float) -> Signal:
    """Add a small room's first echoes, and fade both ends to silence."""
    signal = layered((0, 1, dry), (0.011, 0.12, dry), (0.023, 0.06, dry))
    t = np.arange(len(signal)) / RATE
    signal = signal * np.minimum(t / 0.0005, 1) * np.minimum(t[::-1] / 0.015, 1)
    return signal * peak / float(np.abs(signal).max())
