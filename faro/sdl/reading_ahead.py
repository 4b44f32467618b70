"""Decoding shipped pictures on a second core, while the first scales those that came before."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface

# It touches no surface but the one that it makes, and pygame lets go of Python's lock meanwhile.
_READER = ThreadPoolExecutor(1, "faro-pictures")
_coming: dict[Path, Future[Surface]] = {}


@contextmanager
def reading_ahead(files: Iterable[Path]) -> Iterator[None]:
    """In the order in which they will be wanted. The first is wanted at once, and so is left."""
    for file in [*dict.fromkeys(files)][1:]:
        if file not in _coming:
            _coming[file] = _READER.submit(pygame.image.load, file)
    try:
        yield
    finally:
        while _coming:
            _coming.popitem()[1].cancel()


def decoded(file: Path) -> Surface:
    """One that the other core has not yet begun is quicker done here."""
    coming = _coming.pop(file, None)
    return coming.result() if coming and not coming.cancel() else pygame.image.load(file)
