"""The tunes keep the rules of plain harmony."""

from itertools import pairwise

import pytest

from tools.sound.arranging import arranged
from tools.sound.score import read_score, score_files

SCORES = {file.stem: read_score(file) for file in score_files()}
STRAINS = {f"{name} {s}": (SCORES[name], s) for name in SCORES for s in SCORES[name].strains}
RANGES = {"piano": range(36, 89), "banjo": range(48, 82), "fiddle": range(55, 84)}


def faults(strain):
    sung = [note for note in strain.notes if note.pitch]
    for note, after in pairwise(sung):
        bar, leap = int(note.start) + 1, abs(after.pitch - note.pitch)
        if note.pitch % 12 not in note.chord.tones and (leap > 2 or note.start % 1 == 0):
            yield f"bar {bar}: a discord is on the beat, or is left by a leap"
        if leap > 12 or leap in (10, 11):
            yield f"bar {bar}: a leap is hard to sing"
        if after.chord.bass == note.chord.bass:
            continue
        intervals = {(n.pitch - n.chord.bass) % 12 for n in (note, after)}
        if intervals in ({0}, {7}):
            yield f"bar {bar}: fifths or octaves with the bass"
        if len(note.chord.tones) == 4 and after.chord.tones[0] != (note.chord.tones[0] + 5) % 12:
            yield f"bar {bar}: a seventh does not resolve"
    tonic, last_but_one = strain.key.tones[0], [n for n in sung if n.start < strain.bars - 1][-1]
    close = last_but_one.chord.tones[0], sung[-1].chord, sung[-1].pitch % 12
    if close != ((tonic + 7) % 12, strain.key, tonic):
        yield "no full close"


def score_of(tmp_path, key, bars):
    head = "R:waltz\nN:piano\nM:3/4\nL:1/4\nQ:1/4=90\nP:AA\n"
    (tmp_path / "a.abc").write_text(f"{head}P:A\nK:{key}\n{bars}\n")
    return read_score(tmp_path / "a.abc")


@pytest.mark.parametrize(
    ("key", "bar", "pitches"),
    [
        ("D", "F c G,", [66, 73, 55]),
        ("Eb", "A =A A", [68, 69, 69]),
        ("Dm", "B ^c c'", [70, 73, 85]),
    ],
)
def test_a_note_has_its_keys_sign_unless_the_bar_gave_it_another(tmp_path, key, bar, pitches):
    score = score_of(tmp_path, key, bar)
    assert [note.pitch for note in score.strains["A"].notes] == pitches
    assert score.bar_seconds == 2


@pytest.mark.parametrize("bars", ["C D|E3", "C D E?", '"H"C3'])
def test_a_slip_of_the_pen_is_refused(tmp_path, bars):
    with pytest.raises(ValueError, match="this is not"):
        score_of(tmp_path, "C", bars)


def test_bad_harmony_would_be_caught(tmp_path):
    strain = score_of(tmp_path, "C", '"C"C F c|"Dm"d D c|"G7"B3|"F"A3').strains["A"]
    assert len({fault.split(": ")[-1] for fault in faults(strain)}) == 5


@pytest.mark.parametrize("name", STRAINS)
def test_each_strain_is_square_and_correct(name):
    score, letter = STRAINS[name]
    assert letter in score.order and score.strains[letter].bars in (8, 16)
    assert list(faults(score.strains[letter])) == []


@pytest.mark.parametrize("name", STRAINS)
def test_the_other_parts_are_of_the_chord_and_under_the_melody(name):
    score, letter = STRAINS[name]
    strain = score.strains[letter]
    for stroke in arranged(score, strain, again=True):
        assert stroke.pitch in RANGES[score.instrument]
        if stroke.part != "melody":
            over = strain.at(stroke.start)
            assert stroke.pitch % 12 in over.chord.tones and stroke.pitch < (over.pitch or 128)
