"""The sounds of a count that climbs, and of the staged moments. The tuned ones are all in C."""

from collections.abc import Callable

from numpy.random import Generator

from faro.table.state.counting import NOTES
from tools.sound.effects import clack
from tools.sound.signals import Signal, layered, ring, thud, tick

_PENTATONIC = (0, 2, 4, 7, 9)


def _hertz(note: int) -> float:
    """Of so many semitones above middle C."""
    return float(261.63 * 2 ** (note / 12))


def _piano(start: float, seconds: float, *notes: int) -> list[tuple[float, float, Signal]]:
    """Two strings to a note, a little out of tune with each other, as in a saloon."""
    return [
        (start, 1, ring(seconds, *((pitch * n, n**-1.2, seconds / (2 + n)) for n in range(1, 8))))
        for note in notes
        for pitch in (_hertz(note), _hertz(note) * 1.003)
    ]


def _slam(r: Generator) -> Signal:
    return layered((0, 1, thud(95)), (0, 0.8, thud(170)), (0, 0.4, tick(r, 1100, 0.012)))


def _count(step: int) -> Callable[[Generator], Signal]:
    def count(r: Generator) -> Signal:
        pitch = _hertz(12 + 12 * (step // 5) + _PENTATONIC[step % 5])
        tone = ring(0.16, (pitch, 1, 0.05), (pitch * 2, 0.3, 0.03))
        return layered((0, 1, clack(r, 2000 + 110 * step)), (0, 0.45 + 0.04 * step, tone))

    count.__name__ = f"count{step + 1}"
    return count


def heart(r: Generator) -> Signal:
    beat = ring(0.2, (70, 1, 0.05), (140, 0.6, 0.035), (230, 0.3, 0.02))
    return layered((0, 1, beat), (0.19, 0.7, beat))


def flourish(r: Generator) -> Signal:
    return layered(*_piano(0, 0.4, 0), *_piano(0.06, 0.4, 4), *_piano(0.12, 1, -12, 7, 12))


def fanfare(r: Generator) -> Signal:
    upbeat = [part for at in (0, 0.11) for part in _piano(at, 0.2, -5, 2, 11)]
    return layered(*upbeat, *_piano(0.24, 1.5, -12, 0, 4, 7, 12, 16))


def triumph(r: Generator) -> Signal:
    """The box comes down, and the chords of F and G lead home to C as the count ends."""
    return layered(
        (0, 9, _slam(r)),
        *_piano(0.3, 0.9, -12, 4, 7, 12),
        *_piano(1, 0.5, -7, 5, 9, 12),
        *_piano(1.45, 0.5, -5, 7, 11, 14),
        *_piano(1.9, 1.3, -24, -12, 7, 12, 16),
    )


def sigh(r: Generator) -> Signal:
    return layered(*_piano(0, 0.4, -4, 0), *_piano(0.26, 0.9, -17, -5, -1))


def knell(r: Generator) -> Signal:
    return layered((0, 6, _slam(r)), *_piano(0.02, 1.8, -24, -12, -9, -5))


def sting(r: Generator) -> Signal:
    """A diminished seventh, as at the melodrama when the villain is found out."""
    return layered((0, 7, _slam(r)), *_piano(0, 0.3, -13, 2, 5, 8), *_piano(0.16, 1, -1, 5, 8, 14))


def spin(r: Generator) -> Signal:
    return layered(*((0.8 * (n / 14) ** 0.55, 1 - n / 20, clack(r, 2100)) for n in range(14)))


def rattle(r: Generator) -> Signal:
    knock = ring(0.08, (620, 1, 0.012), (1710, 0.6, 0.015), (3050, 0.3, 0.01))
    knocks = ((0.2 + n * 0.065, 0.3 + n * 0.08, knock) for n in range(9))
    return layered((0, 0.4, thud(150)), *knocks)


def steps(r: Generator) -> Signal:
    boot = layered((0, 1, thud(120)), (0, 0.15, tick(r, 800, 0.008)))
    return layered((0, 0.6, boot), (0.33, 1, boot))


PEAKS: dict[Callable[[Generator], Signal], float] = {
    **{_count(step): 0.16 + 0.01 * step for step in range(NOTES)},
    heart: 0.3,
    flourish: 0.24,
    fanfare: 0.3,
    triumph: 0.34,
    sigh: 0.18,
    knell: 0.32,
    sting: 0.32,
    spin: 0.2,
    rattle: 0.22,
    steps: 0.3,
}
