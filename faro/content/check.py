"""Reading all of the content, to report every problem at once."""

from collections.abc import Callable
from functools import partial

from faro.content.gallery import load_gallery
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import check_rules
from faro.content.houses import load_houses
from faro.content.kiosk import load_kiosk_setup
from faro.content.lessons import load_lessons
from faro.content.library import Library
from faro.content.media import check_media
from faro.content.problems import Problem, in_order, problems_of
from faro.content.punters import load_punters
from faro.content.strays import check_strays
from faro.content.tiled import check_maps
from faro.content.words import check_languages

# One line for each kind of content. A loader that raises `ContentError` will do.
CHECKERS: tuple[Callable[[Library], list[Problem]], ...] = (
    check_strays,
    partial(problems_of, load_game_setup),
    partial(problems_of, load_kiosk_setup),
    check_rules,
    partial(problems_of, load_punters),
    partial(problems_of, load_houses),
    partial(problems_of, load_lessons),
    partial(problems_of, load_gallery),
    check_languages,
    check_maps,
    check_media,
)


def check_content(library: Library) -> list[Problem]:
    """By file and line. A file that several others lean on is reported once."""
    return in_order(problem for check in CHECKERS for problem in check(library))
