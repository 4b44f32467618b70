"""Reading a user's sound. An error's message is worded to follow the sound's name."""

from pathlib import Path

from faro.errors import FaroError

RATE, CHANNELS = 44_100, 2  # of 16-bit samples, as the mixer plays them
MOST_BYTES = 20_000_000  # on the disk, and again in memory
_LONGEST = MOST_BYTES // (2 * CHANNELS * RATE)  # seconds


def read_sound(file: Path) -> bytearray:
    """Decoded a little at a time, since a small file at a low rate can be hours long."""
    import miniaudio

    samples = bytearray()
    try:
        if file.stat().st_size > MOST_BYTES:
            raise FaroError(f"is larger than {MOST_BYTES // 10**6} MB; save a shorter one")
        data, signed_16 = file.read_bytes(), miniaudio.SampleFormat.SIGNED16
        # A recorder that writes as it goes leaves the length at its largest.
        if data[:4] == b"RIFF" and len(data) < int.from_bytes(data[4:8], "little") < MOST_BYTES:
            raise FaroError("is damaged or cut short; save or copy it again")
        for piece in miniaudio.stream_memory(data, signed_16, CHANNELS, RATE, 16_384):
            samples += piece
            if len(samples) > MOST_BYTES:
                raise FaroError(f"is longer than {_LONGEST} seconds; save a shorter one")
    except OSError as error:
        raise FaroError(f"cannot be read ({error.strerror}); check its permissions") from error
    except miniaudio.MiniaudioError:
        samples.clear()
    if not samples:
        raise FaroError("is damaged, or of a kind that cannot be played; export it as a 16-bit WAV")
    return samples
