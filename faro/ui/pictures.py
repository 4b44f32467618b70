"""Reading a picture from its file."""

from pathlib import Path

import pygame

from faro.content.images import image_size
from faro.content.library import REDUCED_ASSETS, SHIPPED_ASSETS, Library
from faro.errors import FaroError

Size = tuple[int, int]
_UNSEEN_STRETCH = 1.05


def file_of(library: Library, art: str) -> Path:
    return Path(art) if Path(art).is_absolute() else library.asset(art)


def reduced_copy(file: Path, at_least: Size = (0, 0)) -> Path | None:
    """A shipped picture's half-size copy, if it has one that is large enough."""
    if not file.is_relative_to(SHIPPED_ASSETS):
        return None
    copy = REDUCED_ASSETS / file.relative_to(SHIPPED_ASSETS)
    if not copy.is_file():
        return None
    width, height = image_size(copy)
    return copy if max(at_least[0] / width, at_least[1] / height) <= _UNSEEN_STRETCH else None


def load(library: Library, file: Path) -> pygame.Surface:
    try:
        image_size(file)  # refuses a picture too large to decode safely
        image = pygame.image.load(file)
    except FaroError as error:
        raise FaroError(f"{library.label(file)}: the picture {error}") from error
    except (pygame.error, OSError) as error:
        raise FaroError(
            f"{library.label(file)}: cannot be read as a picture ({error}); save it as PNG or JPEG"
        ) from error
    return image.convert() if file.suffix.lower() in (".jpg", ".jpeg") else image.convert_alpha()
