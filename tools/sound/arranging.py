"""Setting a strain for one player: the melody, a second part under it, and the bass and chords."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tools.sound.score import Chord, Note, Score, Strain

# What each even part of a bar has: the Bass, a chord, one tone of the chord, or nothing.
FIGURES = {
    "waltz": "Bcc",
    "mazurka": "Bcc",
    "polka": "BcBc",
    "schottische": "BcBc",
    "walk-around": "BtBt",
    "jig": "B.tB.t",
}
# The lowest note of the bass, and of the chords. A fiddle has only its double stops.
_LOWEST = {"piano": (39, 53), "banjo": (48, 55)}
_FIDDLES_LOWEST = 55
_LONG = Fraction(1, 4)


class Stroke(NamedTuple):
    start: Fraction
    length: Fraction
    pitch: int
    part: str


def arranged(score: Score, strain: Strain, *, again: bool) -> Iterator[Stroke]:
    """A strain that is played again is fuller, with thirds and sixths under its long notes."""
    for note in strain.notes:
        if note.pitch:
            yield Stroke(note.start, note.length, note.pitch, "melody")
            if again and note.length >= _LONG and score.instrument != "banjo":
                yield from _second(note, note.pitch, score.instrument)
    if score.instrument in _LOWEST:
        yield from _left_hand(strain, FIGURES[score.rhythm], *_LOWEST[score.instrument])


def _second(note: Note, pitch: int, instrument: str) -> list[Stroke]:
    # The piano's keeps clear of the left hand, and the fiddle's is for long bows only.
    lowest, shortest = (65, _LONG) if instrument == "piano" else (_FIDDLES_LOWEST, 2 * _LONG)
    under = [p for p in (pitch - 8, pitch - 9, pitch - 3, pitch - 4) if p >= lowest]
    fitting = [p for p in under if {p % 12, pitch % 12} <= set(note.chord.tones)]
    return [Stroke(*note[:2], p, "second") for p in fitting[:1] if note.length >= shortest]


def _left_hand(strain: Strain, figure: str, low: int, middle: int) -> Iterator[Stroke]:
    step, rooted = Fraction(1, len(figure)), None
    for at in range(strain.bars * len(figure)):
        time, sign = at * step, figure[at % len(figure)]
        note, is_last_bar = strain.at(time), time >= strain.bars - 1
        chord = note.chord
        if is_last_bar and not note.pitch:
            return
        if sign == "B":
            # While a chord lasts, the bass goes between its root and its fifth.
            to_fifth = chord == rooted and not is_last_bar
            rooted = None if to_fifth else chord
            tone = chord.tones[2] if to_fifth else chord.bass
            yield Stroke(time, step, _from(low, tone), "bass")
        elif sign != ".":
            under = [p for p in _voiced(chord, middle) if p < (note.pitch or 128) - 2]
            yield from (Stroke(time, step, p, "chord") for p in under[-3 if sign == "c" else -1 :])


def _voiced(chord: Chord, lowest: int) -> list[int]:
    """Within one octave, so that each voice moves to the nearest tone of the next chord."""
    return sorted(_from(lowest, tone) for tone in chord.tones[-3:])


def _from(lowest: int, tone: int) -> int:
    return lowest + (tone - lowest) % 12
