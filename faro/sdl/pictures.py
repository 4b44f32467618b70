"""Reading a picture from its file, and cutting it to shape."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface, transform

from faro.content.images import SHARPEST, Size, picture_size, read_picture
from faro.content.library import REDUCED_ASSETS, SHIPPED_ASSETS, Library, is_shipped
from faro.errors import FaroError

_OPAQUE = (0xFF0000, 0xFF00, 0xFF, 0)
_OVAL = 0.95  # of a portrait's sides, so that its edge lies under the frame


def opaque(size: Size) -> Surface:
    """Of one format everywhere. pygame would copy the window's, which on macOS has alpha."""
    return Surface(size, 0, 32, _OPAQUE)


def is_opaque(surface: Surface) -> bool:
    return surface.get_bitsize() == 32 and surface.get_masks() == _OPAQUE


@lru_cache(512)
def reduced_copy(file: Path) -> Path | None:
    """A shipped picture's half-size copy, if it has one."""
    if not file.is_relative_to(SHIPPED_ASSETS):
        return None
    copy = REDUCED_ASSETS / file.relative_to(SHIPPED_ASSETS)
    return copy if copy.is_file() else None


def load(library: Library, file: Path, at_least: Size = SHARPEST) -> Surface:
    """A user's may come smaller than its file, so long as it covers `at_least`."""
    source = library.source(file)
    try:
        if is_shipped(source):
            image = pygame.image.load(source)
        else:
            own = read_picture(source, at_least)
            image = pygame.image.frombuffer(
                own.tobytes(), own.size, "RGBA" if own.mode == "RGBA" else "RGB"
            )
    except FaroError as error:
        raise FaroError(f"{library.label(file)}: the picture {error}") from error
    except (pygame.error, OSError) as error:
        raise FaroError(f"{library.label(file)}: cannot be read ({error})") from error
    clear = image.get_masks()[3] or image.get_bitsize() == 8
    return image.convert_alpha() if clear else image.convert(opaque((1, 1)))


def may_stretch(library: Library, file: Path) -> bool:
    """A user's picture may, if it replaces shipped art and has the shape that that was drawn in."""
    if not (shipped := library.shipped_twin(file)):
        return False
    return _is_in_proportion(picture_size(library.source(file)), picture_size(shipped))


def cropped(image: Surface, size: Size) -> Surface:
    """The middle of the picture, in the proportions of `size`."""
    if _is_in_proportion(image.size, size):
        return image
    part = pygame.Rect((0, 0), size).fit(image.get_rect())
    return image.subsurface(part.x, part.y, max(part.w, 1), max(part.h, 1))


def cut_to_oval(image: Surface) -> Surface:
    mask = Surface((2 * image.width, 2 * image.height), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    pygame.draw.ellipse(mask, "white", mask.get_rect().scale_by(_OVAL))
    image = image.convert_alpha()
    image.blit(transform.smoothscale(mask, image.size), special_flags=pygame.BLEND_RGBA_MIN)
    return image


def _is_in_proportion(one: Size, other: Size) -> bool:
    shapes = one[0] * other[1], one[1] * other[0]
    return max(shapes) <= 1.02 * min(shapes)
