"""What else a visitor may open from Explore or the closing card."""

from collections.abc import Callable
from functools import partial

from faro.stage.bank import open_bank
from faro.stage.brace import open_brace
from faro.stage.gallery import open_gallery
from faro.stage.lessons.menu import open_lessons
from faro.stage.stage import Stage

OPENINGS: dict[str, Callable[[Stage], None]] = {
    "lessons": open_lessons,
    "bank": partial(open_bank, deals=1),
    "brace": open_brace,
    "gallery": open_gallery,
}
