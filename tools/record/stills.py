"""What the window shows, as a picture: whole, cut to a part, or numbered for a key."""

from collections.abc import Iterator, Sequence

import pygame
from PIL import Image, ImageDraw, ImageFont

from faro.content.cloth import Point
from faro.gui.theme import LAMPLIGHT
from tools.driver import Driver
from tools.tours import Fitting, walk

Stills = Iterator[tuple[str, Image.Image]]


def still(game: Driver) -> Image.Image:
    surface = game.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def numbered(picture: Image.Image, places: Sequence[Point]) -> Image.Image:
    pen, face = ImageDraw.Draw(picture), ImageFont.truetype(LAMPLIGHT.fonts["display"], 46)
    for number, place in enumerate(places, 1):
        pen.circle(place, 34, "white", "black", 5)
        pen.text(place, str(number), "black", face, "mm")
    return picture


def from_tour(tour: str, fitting: Fitting, names: dict[str, str]) -> Stills:
    """`names` has the picture's name for each stop that is wanted."""
    wanted = dict(names)
    for stop, game in walk(tour, fitting):
        if stop in wanted:
            yield wanted.pop(stop), still(game)
        if not wanted:
            game.close()
            return
    raise LookupError(f"the tour {tour} has no stop called {', '.join(wanted)}")
