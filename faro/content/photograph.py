"""A picture's proportions, and the way up that a camera noted in it."""

import struct
from pathlib import Path
from typing import NamedTuple

from faro.content.images import image_size

_EXIF, _ORIENTATION, _HEAD_BYTES = b"Exif\0\0", 0x0112, 200_000
# For each Exif orientation: whether to mirror the picture, and then how far to turn it clockwise.
_RIGHTING = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 270),
    6: (False, 90),
    7: (True, 90),
    8: (False, 270),
}


class Photograph(NamedTuple):
    file: Path
    width: int  # as it is stored, before it is turned
    height: int
    mirrored: bool = False
    angle: int = 0


def read_photograph(file: Path) -> Photograph:
    """An error's message is worded to follow the picture's name."""
    width, height = image_size(file)
    with file.open("rb") as stream:
        head = stream.read(_HEAD_BYTES)
    tags = head.partition(_EXIF)[2] if head.startswith(b"\xff\xd8") else b""
    return Photograph(file, width, height, *_RIGHTING.get(_orientation(tags), (False, 0)))


def _orientation(tags: bytes) -> int:
    """Notes that are missing or damaged leave the picture as it is stored."""
    order = "<" if tags.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tags, 4)
        (count,) = struct.unpack_from(f"{order}H", tags, start)
        entries = (
            struct.unpack_from(f"{order}H6xH", tags, start + 2 + 12 * n) for n in range(count)
        )
        return next((int(value) for tag, value in entries if tag == _ORIENTATION), 1)
    except struct.error:
        return 1
