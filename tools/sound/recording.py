"""Playing a score as a person would, on FluidSynth's instruments."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile
from numpy.random import Generator

from tools.sound.arranging import arranged
from tools.sound.score import Score
from tools.sound.signals import RATE, Signal

SOUNDFONT = os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")
_PROGRAMS = {"piano": 0, "banjo": 105, "fiddle": 110}
# Each part's force, and the share of its written length for which a note is held.
_TOUCH = {"melody": (82, 0.96), "second": (58, 0.94), "bass": (54, 0.9), "chord": (43, 0.55)}
_TICKS = 960  # in a second, at MIDI's usual tempo
_STEPS = 48  # in a bar, at which the tempo is worked out
_LEAD_IN, _LAST_NOTE, _ECHO = 0.3, 1.2, 2.5  # seconds
_ROOM = {"room-size": 0.55, "damp": 0.5, "width": 0.8, "level": 0.7}

Timed = tuple[float, mido.Message]


def record(score: Score, random: Generator) -> Signal:
    messages = sorted(_performance(score, random), key=lambda timed: timed[0])
    ticks = np.diff([round(time * _TICKS) for time, _ in messages], prepend=0).tolist()
    track = [message.copy(time=tick) for (_, message), tick in zip(messages, ticks, strict=True)]
    with TemporaryDirectory() as folder:
        midi, wav = Path(folder, "tune.mid"), Path(folder, "tune.wav")
        mido.MidiFile(tracks=[mido.MidiTrack(track)]).save(midi)
        options = ["-niq", "--chorus=0", f"--sample-rate={RATE}", "--audio-file-format=float"]
        room = [f"-osynth.reverb.{name}={value}" for name, value in _ROOM.items()]
        subprocess.run(["fluidsynth", *options, *room, "-F", wav, SOUNDFONT, midi], check=True)
        signal: Signal = soundfile.read(wav, frames=round(messages[-1][0] * RATE))[0]
    # The piano is sampled so wide that notes would cancel in a kiosk's one loudspeaker.
    signal = 0.7 * signal + 0.3 * signal[:, ::-1]
    signal[-RATE:] *= np.linspace(1, 0, RATE)[:, None]
    return signal


def _performance(score: Score, random: Generator) -> Iterator[Timed]:
    for channel in range(len(_TOUCH)):
        yield (
            0,
            mido.Message("program_change", channel=channel, program=_PROGRAMS[score.instrument]),
        )
        yield 0, mido.Message("control_change", channel=channel, control=91, value=70)  # reverb
    now = _LEAD_IN
    for at, name in enumerate(score.order):
        strain, is_last = score.strains[name], at == len(score.order) - 1
        bars = np.arange(strain.bars * _STEPS + 1) / _STEPS
        seconds = now + _seconds_at(bars, score, random, slowing=0.45 if is_last else 0.1)
        strokes = list(arranged(score, strain, again=name in score.order[:at]))
        final = max(stroke.start for stroke in strokes if stroke.part == "melody")
        # A trio is soft, and so is a strain's echo of itself.
        level = 0.88 if name == "C" or score.order[:at].endswith(name) else 1
        for start, length, pitch, part in strokes:
            (force, held), channel = _TOUCH[part], list(_TOUCH).index(part)
            on, off = np.interp([float(start), float(start + length)], bars, seconds)
            off = on + (off - on) * (held if score.instrument == "piano" else 1)
            off += _LAST_NOTE * (is_last and start >= final)
            on += abs(random.normal(0, 0.007)) + 0.008 * (part != "melody")
            force += 6 * (start % 1 == 0) + round(7 * np.sin(np.pi * float(start % 4) / 4))
            velocity = round(level * force + random.normal(0, 3))
            yield on, mido.Message("note_on", channel=channel, note=pitch, velocity=velocity)
            yield off - 0.001, mido.Message("note_off", channel=channel, note=pitch)
            if score.instrument == "fiddle" and part == "melody":
                yield from _bowing(on, off)
        now = seconds[-1]
    yield now + _LAST_NOTE + _ECHO, mido.Message("control_change", control=123)


def _seconds_at(bars: Signal, score: Score, random: Generator, slowing: float) -> Signal:
    """The tempo presses into each phrase of four bars, drifts a little, and slows at the close."""
    freedom = 3 if score.rhythm == "air" else 1
    drift = np.interp(bars, bars[::_STEPS], random.normal(0, 0.012, len(bars[::_STEPS])))
    pace = 1 + freedom * (0.025 * np.cos(np.pi * bars / 2) + drift)
    pace += slowing * np.clip((bars - bars[-1]) / 2 + 1, 0, 1) ** 2
    if score.rhythm == "schottische":  # its quavers go long and short
        pace *= np.where(np.arange(len(bars)) % (_STEPS // 4) < _STEPS // 8, 1.3, 0.7)
    return (np.cumsum(pace) - pace) * score.bar_seconds / _STEPS


def _bowing(on: float, off: float) -> Iterator[Timed]:
    """A long bow swells and eases, where the bare sample would drone."""
    for share in np.linspace(0, 1, 24, endpoint=False):
        value = round(112 + min(off - on, 1.2) * (14 * np.sin(np.pi * share) - 22 * share**2))
        for channel in (0, 1):
            expression = mido.Message("control_change", channel=channel, control=11, value=value)
            yield on + share * (off - on), expression
