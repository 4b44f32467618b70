"""Finding sounds and tunes, and reading a user's. An error is worded to follow the file's name."""

import re
from collections.abc import Iterator
from pathlib import Path

from faro.content.library import Library, caseless
from faro.errors import FaroError

RATE, CHANNELS = 44_100, 2  # of 16-bit samples, as the mixer plays them
MOST_BYTES = 20_000_000  # on the disk, and again in memory
MOST_FOR_A_TUNE = 50_000_000  # on the disk, from which it is streamed
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
MUSIC, ROOMS = "music", "sounds/rooms"  # among the assets
USUAL_ROOM = "saloon"
_LONGEST = MOST_BYTES // (2 * CHANNELS * RATE)  # seconds
_LAST_OGG_PAGE = re.compile(rb"OggS\0[\x04-\x07]")
_ADPCM = re.compile(rb"RIFF.{4}WAVEfmt .{4}[\x02\x11]\0", re.DOTALL)
_LONGEST_OGG_PAGE = 65_307


def sounds_in(library: Library, folder: str) -> dict[str, Path]:
    """By their stems. A user's own takes the place of its namesake, whatever their endings."""
    found = (f for root in library.asset_folders[::-1] for f in library.files_in(root, folder))
    files = [file for file in found if file.suffix.lower() in SOUND_SUFFIXES]
    return {caseless(file.stem): file for file in sorted(files, key=library.is_own)}


def takes(library: Library, name: str) -> list[Path]:
    """A sound and its variations. The shipped ones are not mixed with a user's own sound."""
    first = library.asset(f"sounds/{name}.wav")
    named = (library.asset(f"sounds/{name}-{number}.ogg") for number in (2, 3, 4))
    others = [f for f in named if f.is_file() and (library.is_own(f) or not library.is_own(first))]
    return [library.source(file) for file in (first, *others)]


def room_tone(library: Library, house: str) -> Path:
    rooms = sounds_in(library, ROOMS)
    return library.source(rooms.get(caseless(house)) or rooms[USUAL_ROOM])


def tunes(library: Library) -> list[Path]:
    return [library.source(file) for file in sounds_in(library, MUSIC).values()]


def read_sound(file: Path) -> bytearray:
    """Decoded a little at a time, since a small file at a low rate can be hours long."""
    samples = bytearray()
    for piece in _pieces(file, MOST_BYTES, "a 16-bit WAV"):
        samples += piece
        if len(samples) > MOST_BYTES:
            raise FaroError(f"is longer than {_LONGEST} seconds; save a shorter one")
    return samples


def check_tune(file: Path) -> None:
    """Only its start is decoded, or every launch would wait for the whole of it."""
    next(_pieces(file, MOST_FOR_A_TUNE, "Ogg Vorbis or MP3"))
    with file.open("rb") as stream:
        if _ADPCM.match(stream.read(22)):
            raise FaroError("is a compressed WAV, which cannot be streamed; export it as MP3")


def _pieces(file: Path, most: int, better_kind: str) -> Iterator[bytes]:
    import miniaudio

    try:
        if file.stat().st_size > most:
            raise FaroError(f"is larger than {most // 10**6} MB; save a shorter one")
        data, signed_16 = file.read_bytes(), miniaudio.SampleFormat.SIGNED16
        if _is_cut_short(data, most):
            raise FaroError("is damaged or cut short; save or copy it again")
        pieces = miniaudio.stream_memory(data, signed_16, CHANNELS, RATE, 16_384)
        yield next(pieces)
        yield from pieces
    except OSError as error:
        raise FaroError(f"cannot be read ({error.strerror}); check its permissions") from error
    except (miniaudio.MiniaudioError, StopIteration) as error:
        raise FaroError(
            f"is damaged, or of a kind that cannot be played; export it as {better_kind}"
        ) from error


def _is_cut_short(data: bytes, most: int) -> bool:
    if data[:4] == b"OggS":
        return not _LAST_OGG_PAGE.search(data[-_LONGEST_OGG_PAGE:])
    # A recorder that writes as it goes leaves the length at its largest.
    return data[:4] == b"RIFF" and len(data) < int.from_bytes(data[4:8], "little") < most
