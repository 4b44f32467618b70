"""The gallery's hand-coloured engravings, and the fist that points the way in a lesson."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art import engraved_places as places
from tools.art import engraved_things as things
from tools.art.drawing import mirrored, placed, study
from tools.art.engraving import printed
from tools.art.sheet import Painters, Sheet

PLATES: dict[str, Callable[[], str]] = {
    "origins": places.origins,
    "crew": places.crew,
    "layout": things.layout,
    "case-keeper": things.case_keeper,
    "odds": things.odds,
    "cheats": things.cheats,
    "talk": places.talk,
    "legend": places.legend,
}


def plate(name: str) -> Image.Image:
    return printed(name, PLATES[name]())


def pointer() -> Image.Image:
    """Its fingertip is 8 from the top and from the left."""
    s = Sheet("pointer", 168, 132)
    s.draw(placed(placed(mirrored(study("fist"), 192), -3, -26), 8, 8, 0.82, 24))
    return s.image()


PAINTERS: Painters = {
    "ornaments/pointer.png": pointer,
    **{f"gallery/{name}.png": partial(plate, name) for name in PLATES},
}
