"""Reading a user's picture: upright, in plain colour, and no larger than is wanted.

An error's message is worded to follow the picture's name.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from faro.errors import FaroError

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
MOST_PIXELS_A_SIDE = 8192
MOST_BYTES = 50_000_000
MOST_MEMORY = 140_000_000
SHARPEST = (3840, 2160)  # a JPEG of twice this size is decoded at half its own
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_TOO_WIDE = f"scale it down to {MOST_PIXELS_A_SIDE} a side or less"


def read_picture(file: Path, at_least: Size = SHARPEST) -> "Image":
    """In RGB, or in RGBA if it has clear parts."""
    from PIL import ImageOps

    memory_for(file)
    with _opened(file) as image:
        width, height = _as_stored(image, at_least)
        image.draft("RGB", (min(width, SHARPEST[0]), min(height, SHARPEST[1])))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            image = image.point(lambda level: level / 257)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        return image.reduce(max(1, min(image.width // at_least[0], image.height // at_least[1])))


def picture_size(file: Path) -> Size:
    """Width and height, upright. The picture is decoded, so one that has a size can be drawn."""
    with _explained():
        status = file.stat()
    return _decoded_size(file, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


def memory_for(file: Path) -> int:
    """How many bytes the picture takes when it is decoded, from its header alone."""
    with _opened(file) as image:
        image.draft("RGB", SHARPEST)
        memory = 4 * image.width * image.height
    if memory > MOST_MEMORY:
        raise FaroError(
            f"takes {memory // 10**6} MB of memory, over the limit of {MOST_MEMORY // 10**6} MB; "
            "scale it down to 4000 pixels a side"
        )
    return memory


@lru_cache(1024)
def _decoded_size(file: Path, _stamp: object) -> Size:
    read_picture(file, (1, 1))
    with _opened(file) as image:
        return _as_stored(image, image.size)


def _as_stored(image: "Image", size: Size) -> Size:
    on_its_side = image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
    return (size[1], size[0]) if on_its_side else size


@contextmanager
def _opened(file: Path) -> Iterator["Image"]:
    from PIL import Image

    with _explained(), warnings.catch_warnings(action="ignore"):
        if file.stat().st_size > MOST_BYTES:
            raise FaroError(f"is larger than {MOST_BYTES // 10**6} MB; save a smaller copy")
        with Image.open(file, formats=("PNG", "JPEG")) as image:
            if max(image.size) > MOST_PIXELS_A_SIDE:
                raise FaroError(f"is {image.width} x {image.height} pixels; {_TOO_WIDE}")
            yield image


@contextmanager
def _explained() -> Iterator[None]:
    from PIL import Image, UnidentifiedImageError

    try:
        yield
    except FaroError:
        raise
    except Image.DecompressionBombError as error:
        raise FaroError(f"has too many pixels; {_TOO_WIDE}") from error
    except UnidentifiedImageError as error:
        raise FaroError("is not a PNG or a JPEG, or is damaged; save it as one") from error
    except Exception as error:  # a decoder has no one error for a damaged file
        if isinstance(error, OSError) and error.strerror:
            raise FaroError(f"cannot be read ({error.strerror}); check its permissions") from error
        raise FaroError("is damaged or cut short; save or copy it again") from error
