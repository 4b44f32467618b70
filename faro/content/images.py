"""A picture's size, from its header, and whether its end is there."""

import os
import struct
from pathlib import Path
from typing import BinaryIO

from faro.errors import FaroError

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
MOST_PIXELS_A_SIDE = 8192
MOST_BYTES = 50_000_000
_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_JPEG_SCAN, _JPEG_END = 0xDA, b"\xff\xd9"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 2000
_DAMAGED = "is damaged or cut short; save or copy it again"


def image_size(file: Path) -> tuple[int, int]:
    """Width and height. An error's message is worded to follow the picture's name."""
    try:
        if file.stat().st_size > MOST_BYTES:
            raise FaroError(f"is larger than {MOST_BYTES // 1_000_000} MB; save a smaller copy")
        with file.open("rb") as stream:
            width, height = _header_size(stream)
    except OSError as error:
        raise FaroError(f"cannot be read ({error.strerror}); check its permissions") from error
    except struct.error as error:
        raise FaroError(_DAMAGED) from error
    if not width or not height:
        raise FaroError(_DAMAGED)
    if max(width, height) > MOST_PIXELS_A_SIDE:
        raise FaroError(
            f"is {width} x {height} pixels; scale it down to {MOST_PIXELS_A_SIDE} a side or less"
        )
    return width, height


def _header_size(stream: BinaryIO) -> tuple[int, int]:
    start = stream.read(len(_PNG))
    if start == _PNG:
        return _png_size(stream)
    if start.startswith(_JPEG):
        return _jpeg_size(stream)
    raise FaroError("is not a PNG or a JPEG; save it as one")


def _png_size(stream: BinaryIO) -> tuple[int, int]:
    chunk, width, height = struct.unpack(">4x4sII", stream.read(16))
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 4096))
    if chunk != b"IHDR" or b"IEND" not in stream.read():
        raise FaroError(_DAMAGED)
    return width, height


def _jpeg_size(stream: BinaryIO) -> tuple[int, int]:
    """Walks the segments, since a thumbnail inside one has a size and an end of its own."""
    stream.seek(len(_JPEG))
    width = height = 0
    for _ in range(_MOST_JPEG_SEGMENTS):
        start = stream.tell()
        lead, marker, length = struct.unpack(">BBH", stream.read(4))
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack(">xHH", stream.read(5))
            if max(width, height) > MOST_PIXELS_A_SIDE:
                return width, height  # to be refused for that, without reading on
        # A marker may be padded with any number of 0xFF bytes.
        stream.seek(start + (1 if marker == 0xFF else length + 2))
        if marker == _JPEG_SCAN:
            if _JPEG_END in stream.read():  # a camera may add more after it
                return width, height
            break
    raise FaroError(_DAMAGED)
