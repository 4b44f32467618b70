"""The tone of each house. Nothing in one stands out, since it comes round again so soon."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.loops import (
    SECONDS,
    TIME,
    echoing,
    mixed,
    mixed_by_peak,
    muffled,
    scattered,
    swelling,
)
from tools.sound.murmur import MAN, WOMAN, murmur
from tools.sound.signals import RATE, Signal, brush, clock, hiss, layered, ring, thud, tick


def now_and_then(r: Generator, count: int, sound: Callable[[], Signal]) -> Signal:
    starts = (np.arange(count) + r.uniform(0, 0.9, count)) * SECONDS / count
    return scattered((start, r.uniform(0.35, 1), sound()) for start in starts)


def air(r: Generator) -> Signal:
    return hiss(r, SECONDS, 160, 1.6)


def clink(r: Generator, pitch: float, decay: float) -> Signal:
    pitch *= r.uniform(0.8, 1.3)
    modes = (pitch, 1, decay), (pitch * 1.52, 0.5, decay * 0.7), (pitch * 2.3, 0.25, decay / 2)
    body = ring(decay * 6, *modes)
    return layered((0, 1, body), (r.uniform(0.04, 0.13), r.uniform(0.1, 0.6), body))


def pendulum(r: Generator, beat: float, pitch: float) -> Signal:
    def escape(pitch: float) -> Signal:
        case = ring(0.12, (pitch, 1, 0.014), (pitch * 2.6, 0.5, 0.008))
        return layered((0, 1, case), (0, 0.4, tick(r, pitch * 3, 0.002)))

    beats = range(round(SECONDS / beat))
    return scattered((i * beat, r.uniform(0.85, 1), escape(pitch * 0.84 ** (i % 2))) for i in beats)


def flames(r: Generator, pitch: float) -> Signal:
    return hiss(r, SECONDS, pitch, 1.3) * swelling(r, 6, 0.25)


def crackle(r: Generator, count: int) -> Signal:
    return scattered(
        (r.uniform(0, SECONDS), r.random() ** 4, tick(r, r.uniform(900, 4200), 0.0015))
        for _ in range(count)
    )


def cricket(r: Generator, pitch: float, chirps: int) -> Signal:
    t = clock(0.1)
    chirp = np.sin(2 * np.pi * pitch * t * (1 - 0.1 * t)) * np.sin(np.pi * 30 * t) ** 4
    return scattered(
        (i * SECONDS / chirps + r.normal(0, 0.012), 1, chirp) for i in range(chirps)
    ) * swelling(r, 0.3, 0.45)


def engine(r: Generator, strokes: int, pitch: float) -> Signal:
    """Its exhaust beats in fours, the first the strongest."""
    gap = SECONDS / strokes
    return scattered(
        (i * gap, 0.6 if i % 4 else 1, brush(r, gap * 1.2, pitch, 0.15)) for i in range(strokes)
    )


def tent(r: Generator) -> Signal:
    gusts = swelling(r, 0.3, 0.4)
    wind = mixed(
        (1, hiss(r, SECONDS, 280, 1.2) * gusts), (0.3, hiss(r, SECONDS, 760, 0.3) * gusts**2)
    )
    canvas = now_and_then(r, 14, lambda: brush(r, r.uniform(0.1, 0.22), 210, 0.2)) * gusts
    crickets = mixed((1, cricket(r, 4300, 37)), (0.5, cricket(r, 4650, 43)))
    men = echoing(r, muffled(murmur(r, [MAN] * 4, 2.2), 650), 0.35, 0.6)
    return mixed_by_peak(mixed((1, wind), (0.65, men)), (4, canvas), (0.8, crickets))


def depot(r: Generator) -> Signal:
    far_engine = muffled(engine(r, 40, 420), 700) * swelling(r, 0.15, 0.4)
    bed = mixed((1, flames(r, 130)), (0.7, echoing(r, far_engine, 1.4, 0.4)))
    stove, wall_clock = muffled(crackle(r, 70), 2200), pendulum(r, 0.5, 1150)
    return mixed_by_peak(bed, (4, stove), (3.5, echoing(r, wall_clock, 0.7, 0.3)))


def hotel(r: Generator) -> Signal:
    guests = echoing(r, muffled(murmur(r, [MAN, WOMAN] * 6, 1.3), 900), 0.9, 0.75)
    china = echoing(r, now_and_then(r, 9, lambda: clink(r, 2900, 0.03)), 0.9, 0.4)
    return mixed_by_peak(mixed((1, guests), (0.3, air(r))), (3, china))


def steamer(r: Generator) -> Signal:
    def bubble() -> Signal:
        t = clock(0.08)
        rising = np.sin(2 * np.pi * r.uniform(450, 1500) * t * (1 + 3 * t))
        pop: Signal = rising * np.exp(-t / 0.012) * np.minimum(t / 0.002, 1)
        return pop

    floats = scattered((i / 2, r.uniform(0.7, 1), brush(r, 0.55, 620, 0.18)) for i in range(32))
    river = hiss(r, SECONDS, 900, 1.5) * swelling(r, 2.5, 0.2)
    water = mixed((1, floats), (0.45, river), (0.22, now_and_then(r, 260, bubble)))
    return mixed((1, muffled(water, 1900)), (0.7, engine(r, 8, 110)), (0.3, air(r)))


def club(r: Generator) -> Signal:
    members = echoing(r, muffled(murmur(r, [MAN - 12] * 6, 2), 520), 0.8, 0.7)
    bed = mixed((1, flames(r, 190)), (0.8, members), (0.06, flames(r, 3000)))
    long_clock = echoing(r, pendulum(r, 1, 620), 0.8, 0.3)
    return mixed_by_peak(bed, (5, crackle(r, 220)), (3.2, long_clock))


def saloon(r: Generator) -> Signal:
    crowd = echoing(r, muffled(murmur(r, [*[MAN] * 21, *[WOMAN] * 3], 0.8), 1500), 1, 0.7)
    glasses = echoing(r, now_and_then(r, 13, lambda: clink(r, 2300, 0.07)), 1, 0.45)
    bar = echoing(r, now_and_then(r, 11, lambda: thud(r.uniform(110, 240))), 1, 0.45)
    return mixed_by_peak(mixed((1, crowd), (0.25, air(r))), (2.6, glasses), (3, bar))


LUFS: dict[Callable[[Generator], Signal], float] = {
    tent: -39,
    depot: -41,
    hotel: -40,
    steamer: -39,
    club: -41,
    saloon: -37,
}


def from_its_stillest(loop: Signal) -> Signal:
    """The encoder does not know that the ends meet, so they meet where it can err the least."""
    blocks = np.diff(loop, append=loop[0]).reshape(-1, RATE // 50)
    middle = round((int(blocks.std(axis=1).argmin()) + 0.5) * len(TIME) / len(blocks))
    return np.roll(loop, -middle)
