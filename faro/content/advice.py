"""Warnings: what loads and runs, but will not look or work as the curator meant."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil

from faro.content.cloth import (
    HEIGHT,
    LOW_REACH_MAP,
    LOW_TABLE_MAP,
    OUT_OF_REACH,
    PORTRAIT_MAP,
    PORTRAIT_TABLE_MAP,
    VISITORS_MAP,
    Cloth,
    Rect,
    screen_of,
)
from faro.content.library import Library
from faro.content.problems import ContentError, Problem, in_order
from faro.content.reader import did_you_mean
from faro.content.reader.prose import Prose
from faro.content.tiled import load_cloth
from faro.content.unprintable import unprintable
from faro.content.words import undrawable_languages, unknown_messages

_FINGER_PIXELS, _SMALL_SCREEN = 44, (1280, 720)
_LEAST_SIDE = _FINGER_PIXELS * HEIGHT / _SMALL_SCREEN[1]
_LOW_MAPS = LOW_REACH_MAP, LOW_TABLE_MAP, PORTRAIT_MAP, PORTRAIT_TABLE_MAP


def advise(library: Library, prose: Iterable[Prose]) -> list[Problem]:
    by_file = defaultdict(list)
    for passage in sorted(prose, key=lambda passage: passage.line):
        by_file[passage.file].append(passage)
    codes = list(library.yaml_files("languages"))
    warnings = [w for name in ("table", VISITORS_MAP, *_LOW_MAPS) for w in _reach(library, name)]
    warnings += unknown_messages(library)
    for language in undrawable_languages(library):
        warnings.append(language)
        by_file.pop(language.file, None)
    warnings += unprintable(library, by_file)
    for passages in by_file.values():
        warnings += _unspoken(passages, codes)
    return in_order(warnings)


def _unspoken(passages: list[Prose], codes: list[str]) -> Iterator[Problem]:
    told = set(codes)
    for file, line, _, code in passages:
        if code and code not in told:
            told.add(code)
            mend = f"add languages/{code}.yaml, or else {did_you_mean(code, codes)}"
            yield Problem(
                file, line, f"no language has the code '{code}', so none shows it; {mend}"
            )


def _reach(library: Library, name: str) -> Iterator[Problem]:
    """The shipped maps have smaller targets than this asks, so one as large as theirs passes."""
    try:
        own, shipped = _targets(load_cloth(library, name)), _targets(load_cloth(Library(), name))
    except ContentError:  # which is reported as a problem
        return
    file = library.label(library.asset(f"{name}.tmx"))
    reach = OUT_OF_REACH * screen_of(name).h
    for target, rect in own.items():
        least = min(_LEAST_SIDE, _side(shipped[target])) if target in shipped else _LEAST_SIDE
        if _side(rect) < least:
            pixels = int(_side(rect) * _SMALL_SCREEN[1] / HEIGHT)
            cause = "{} is {} pixels across on a screen of {} x {}, and a finger needs {}".format(
                target, pixels, *_SMALL_SCREEN, _FINGER_PIXELS
            )
            yield Problem(file, None, f"{cause}; make it at least {ceil(_LEAST_SIDE)} a side")
        if name in _LOW_MAPS and rect.y < reach:
            cause = f"{target} is not wholly in the bottom {1 - OUT_OF_REACH:.0%} of the screen"
            yield Problem(file, None, f"{cause}; move its top edge below y = {reach:.0f}")


def _targets(cloth: Cloth) -> dict[str, Rect]:
    spots = {f"the spot '{place.name}'": place.zone.bounds for place in cloth.places}
    return spots | {f"the control '{name}'": zone.bounds for name, zone in cloth.controls.items()}


def _side(rect: Rect) -> float:
    return min(rect.w, rect.h)
