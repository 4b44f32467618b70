"""Bake assets/sounds and assets/music: python -m tools.bake_sounds [NAME...]."""

import argparse
import wave
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from numpy.random import Generator

from tools.sound import climaxes, effects, rooms
from tools.sound.recording import record
from tools.sound.score import read_score, score_files
from tools.sound.signals import RATE, Signal

ASSETS = Path(__file__).resolve().parent.parent / "assets"
_TUNES_LUFS = -26
_PEAKS = effects.PEAKS | climaxes.PEAKS


def bake_effect(recipe: Callable[[Generator], Signal], random: Generator) -> None:
    name, peak = recipe.__name__, _PEAKS[recipe]
    with wave.open(str(ASSETS / f"sounds/{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        samples = np.round(effects.finished(recipe(random), peak) * 32767)
        file.writeframes(samples.astype("<i2").tobytes())
    for number, by in enumerate(effects.STRETCHES if recipe in effects.VARIED else (), 2):
        variation = effects.finished(effects.stretched(recipe(random), by), 0.92 * peak)
        _write_ogg(f"sounds/{name}-{number}", variation, quality=0.7)


def bake_room(recipe: Callable[[Generator], Signal], random: Generator) -> None:
    tone = _at_loudness(rooms.from_its_stillest(recipe(random)), rooms.LUFS[recipe])
    _write_ogg(f"sounds/rooms/{recipe.__name__}", tone, quality=0.5)


def bake_tune(file: Path, random: Generator) -> None:
    played = record(read_score(file), random)
    _write_ogg(f"music/{file.stem}", _at_loudness(played, _TUNES_LUFS), quality=0.15)


def _at_loudness(signal: Signal, lufs: float) -> Signal:
    played = signal if signal.ndim == 2 else np.column_stack([signal, signal])
    gain: float = 10 ** ((lufs - pyloudnorm.Meter(RATE).integrated_loudness(played)) / 20)
    return signal * gain


def _write_ogg(name: str, signal: Signal, quality: float) -> None:
    (path := ASSETS / f"{name}.ogg").parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, signal.ndim, compression_level=1 - quality) as file:
        # libsndfile overruns its stack if it is given a whole tune at once.
        for start in range(0, len(signal), RATE):
            file.write(signal[start : start + RATE])


def main() -> None:
    bakers: dict[str, Callable[[Generator], None]] = {
        **{recipe.__name__: partial(bake_effect, recipe) for recipe in _PEAKS},
        **{recipe.__name__: partial(bake_room, recipe) for recipe in rooms.LUFS},
        **{file.stem: partial(bake_tune, file) for file in score_files()},
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a sound, house or tune")
    names = parser.parse_args().names or list(bakers)
    for name in names:
        if name not in bakers:
            parser.error(f"nothing is called {name!r}; choose from {', '.join(bakers)}")
    for name in names:
        bakers[name](np.random.default_rng(zlib.crc32(name.encode())))
        print(name)


if __name__ == "__main__":
    main()
