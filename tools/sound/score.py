"""Reading a tune from the little of ABC notation that ours use: strains, notes and chords."""

import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

_LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
_SIGNS = {"^": 1, "#": 1, "=": 0, "": 0, "_": -1, "b": -1}
_KINDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_NOTE = re.compile(r""" *(?:"([^"]+)")?([_=^]?)([A-Ga-gz])([,']?)(\d*) *""")
_CHORD = re.compile(r"([A-G][#b]?)([m7]?)(?:/([A-G][#b]?))?")


class Chord(NamedTuple):
    tones: tuple[int, ...]  # semitones above C: the root, the third, the fifth and any seventh
    bass: int


class Note(NamedTuple):
    start: Fraction  # in bars, from the start of its strain
    length: Fraction
    pitch: int | None  # as MIDI counts them; None for a rest
    chord: Chord


class Strain(NamedTuple):
    key: Chord
    notes: list[Note]

    @property
    def bars(self) -> int:
        return int(sum(note.length for note in self.notes))

    def at(self, time: Fraction) -> Note:
        return next(note for note in reversed(self.notes) if note.start <= time)


class Score(NamedTuple):
    rhythm: str
    instrument: str
    bar_seconds: float
    strains: dict[str, Strain]
    order: str


def score_files() -> list[Path]:
    return sorted((Path(__file__).parent / "tunes").glob("*.abc"))


def read_score(file: Path) -> Score:
    head, *parts = re.split(r"(?m)^P:(?=\w\nK:)", file.read_text(encoding="utf-8"))
    fields = dict(re.findall(r"(?m)^(\w):(.*)", head))
    metre, (beat, a_minute) = Fraction(fields["M"]), fields["Q"].split("=")
    strains = {}
    for part in parts:
        name, key, *lines = part.splitlines()
        tonic, bars = _chord(key.removeprefix("K:")), "".join(lines).strip("|").split("|")
        strains[name] = Strain(tonic, list(_notes(bars, tonic, Fraction(fields["L"]) / metre)))
    seconds = float(metre / Fraction(beat) * 60 / int(a_minute))
    return Score(fields["R"], fields["N"], seconds, strains, fields["P"])


def _notes(bars: list[str], key: Chord, unit: Fraction) -> Iterator[Note]:
    chord, time = key, Fraction(0)
    for number, bar in enumerate(bars, 1):
        signs = _signature(key)
        for name, sign, letter, octave, units in _NOTE.findall(bar):
            chord, pitch = _chord(name) if name else chord, None
            if sign:
                signs[letter.upper()] = _SIGNS[sign]
            if letter != "z":
                pitch = 60 + _LETTERS[letter.upper()] + signs[letter.upper()]
                pitch += 12 * (letter.islower() + (octave == "'") - (octave == ","))
            yield Note(time, unit * int(units or 1), pitch, chord)
            time += unit * int(units or 1)
        if time != number or _NOTE.sub("", bar):
            raise ValueError(f"this is not one whole bar: {bar}")


def _signature(key: Chord) -> dict[str, int]:
    root, third = key.tones[:2]
    major = root if (third - root) % 12 == 4 else third
    sharps = (major * 7 + 5) % 12 - 5
    return {letter: (sharps + 6 - at) // 7 for at, letter in enumerate("FCGDAEB")}


def _chord(name: str) -> Chord:
    if not (found := _CHORD.fullmatch(name)):
        raise ValueError(f"this is not a chord: {name}")
    root, bass = (_LETTERS[n[0]] + _SIGNS[n[1:]] for n in (found[1], found[3] or found[1]))
    return Chord(tuple((root + step) % 12 for step in _KINDS[found[2]]), bass % 12)
