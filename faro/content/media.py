"""Checking that a user's pictures and sounds are whole, of a known kind and not too large."""

from pathlib import Path

from faro.content.images import PICTURE_SUFFIXES, image_size
from faro.content.library import Library
from faro.content.problems import Problem
from faro.errors import FaroError

MOST_SOUND_BYTES = 20_000_000


def check_media(library: Library) -> list[Problem]:
    problems = []
    for file in library.own_files():
        suffix = file.suffix.lower()
        try:
            if suffix in PICTURE_SUFFIXES:
                image_size(file)
            elif suffix == ".wav":
                _check_sound(file)
        except FaroError as error:
            kind = "sound" if suffix == ".wav" else "picture"
            problems.append(Problem(library.label(file), None, f"this {kind} {error}"))
    return problems


def _check_sound(file: Path) -> None:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_SOUND_BYTES + 1)
    except OSError as error:
        raise FaroError(f"cannot be read ({error.strerror}); check its permissions") from error
    if len(data) > MOST_SOUND_BYTES:
        raise FaroError(f"is larger than {MOST_SOUND_BYTES // 1_000_000} MB; save a shorter one")
    if data[:4] != b"RIFF" or data[8:12] != b"WAVE":
        raise FaroError("is not a WAV file inside; export it as one")
    promised = int.from_bytes(data[4:8], "little")
    # A recorder that writes as it goes leaves the length at its largest.
    if b"data" not in data or len(data) < promised <= MOST_SOUND_BYTES:
        raise FaroError("is damaged or cut short; save or copy it again")
