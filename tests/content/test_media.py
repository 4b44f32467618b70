"""What `faro check` makes of a user's sounds, and of a folder's pictures taken together."""

import struct

import pytest

from faro.content.media import check_media
from faro.content.sounds import RATE, read_sound
from tests.content.folders import library_with
from tests.content.tiled.workshop import png


def wav(samples, kind=1, bits=16, rate=RATE):
    form = struct.pack("<HHIIHH", kind, 1, rate, rate * bits // 8, bits // 8, bits)
    body = b"WAVEfmt \x10\0\0\0" + form + b"data" + struct.pack("<I", len(samples)) + samples
    return b"RIFF" + struct.pack("<I", len(body)) + body


@pytest.mark.parametrize(
    ("kind", "bits", "half"),
    [
        (1, 8, b"\xc0"),
        (1, 16, b"\0\x40"),
        (1, 24, b"\0\0\x40"),
        (3, 32, struct.pack("<f", 0.5)),
        (3, 64, struct.pack("<d", 0.5)),
    ],
)
@pytest.mark.parametrize("rate", [8000, RATE, 96_000])
def test_a_sound_keeps_its_length_and_loudness(tmp_path, kind, bits, half, rate):
    (tmp_path / "é.wav").write_bytes(wav(half * rate, kind, bits, rate))
    samples = memoryview(read_sound(tmp_path / "é.wav")).cast("h")
    assert len(samples) == pytest.approx(2 * RATE, abs=40)
    assert samples[RATE] == pytest.approx(2**14, rel=0.02)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (wav(bytes(650), kind=0x31), "of a kind that cannot be played"),
        (wav(b""), "is damaged"),
        (wav(bytes(1_000_000), bits=8, rate=8000), "is longer than 113 seconds"),
    ],
    ids=["gsm", "empty", "small but long"],
)
def test_a_sound_that_cannot_be_played_is_refused(tmp_path, data, cause):
    (problem,) = check_media(library_with(tmp_path, {"assets/sounds/press.wav": data}))
    assert cause in problem.message


def test_the_sounds_have_a_total(tmp_path):
    long = wav(bytes(880_000), bits=8, rate=8000)
    files = {f"assets/sounds/{name}.wav": long for name in ("card", "chip", "press")}
    (problem,) = check_media(library_with(tmp_path, files))
    assert problem.file == "assets/sounds/press.wav" and "past 50 MB of memory" in problem.message


def test_the_pictures_have_a_total(tmp_path, monkeypatch):
    monkeypatch.setattr("faro.content.media.MOST_FOR_PICTURES", 9_000_000)
    files = {f"gallery/{name}.png": png(1000, 1000) for name in "abc"}
    (problem,) = check_media(library_with(tmp_path, files))
    assert problem.file == "gallery/c.png" and "past 9 MB of memory" in problem.message
