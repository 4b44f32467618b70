"""Reading all of the content, to report every problem at once."""

from collections.abc import Callable
from functools import partial

from faro.content.dealers import load_manners
from faro.content.gallery import load_gallery
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import check_rules
from faro.content.houses import load_houses
from faro.content.kiosk import load_kiosk_setup
from faro.content.lessons import load_lessons, load_mentors_lessons
from faro.content.library import Library
from faro.content.media import check_media
from faro.content.problems import Problem, in_order, problems_of
from faro.content.punters import load_punters
from faro.content.story import load_tale
from faro.content.strays import check_strays
from faro.content.tiled import check_maps
from faro.content.words import check_languages

Checker = Callable[[Library], list[Problem]]
# One line for each kind of content, after all those that it leans on. A loader will do.
_ESSENTIALS: tuple[Checker, ...] = (
    check_media,
    check_languages,
    check_maps,
    check_rules,
    partial(problems_of, load_punters),
    partial(problems_of, load_game_setup),
    partial(problems_of, load_manners),
    partial(problems_of, load_houses),
)
# A bad logo costs the kiosk only its logo, and not the rest of the file that names it.
_KIOSK_FILE = partial(problems_of, partial(load_kiosk_setup, with_logo=False))
_STORY: tuple[Checker, ...] = (
    partial(problems_of, load_tale),
    partial(problems_of, load_mentors_lessons),
)
_EXTRAS = partial(problems_of, load_lessons), partial(problems_of, load_gallery)
FOR_THE_GAME: tuple[Checker, ...] = (*_ESSENTIALS, *_STORY, *_EXTRAS)
FOR_THE_KIOSK: tuple[Checker, ...] = (*_ESSENTIALS, _KIOSK_FILE, *_EXTRAS)


def check_content(library: Library) -> list[Problem]:
    """By file and line. A file that several others lean on is reported once."""
    kiosk_file: Checker = partial(problems_of, load_kiosk_setup)
    checks: list[Checker] = [check_strays, *_ESSENTIALS, kiosk_file, *_EXTRAS, *_STORY]
    return in_order(problem for check in checks for problem in check(library))
