"""Making a folder fit to play with, at the cost of only its bad files and what depends on them."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Literal, NamedTuple

from faro.content.check import FOR_THE_GAME, Checker
from faro.content.library import Library, same_bytes, shipped_files
from faro.content.problems import ContentError, Problem, in_order
from faro.content.words import undrawable_languages

Fate = Literal["last_good", "shipped", "left_out"]
_DISPENSABLE = ("lessons/", "gallery/", "mentor/")
_LEANED_ON = (".yaml", ".yml", ".tmx", ".tsx", ".tx")


class Fallback(NamedTuple):
    """A file that is not in use, why not, and what was done about it."""

    file: str
    problems: tuple[Problem, ...]
    fate: Fate

    def __str__(self) -> str:
        return str(Problem(self.file, None, _FATES[self.fate]))


_FATES: dict[Fate, str] = {
    "last_good": "its last good copy is in use",
    "shipped": "the shipped file is in use",
    "left_out": "it is left out",
}


def fall_back(
    library: Library, checkers: Sequence[Checker] = FOR_THE_GAME, copy: Library | None = None
) -> list[Fallback]:
    """Replaces bad files in the library until it has no problem. `copy` holds the last good ones.

    The checkers go in order, so that a file is judged only when what it leans on is sound.
    """
    fallbacks: dict[str, Fallback] = {}
    checkers = (*checkers, undrawable_languages)
    at = 0
    while at < len(checkers):
        if not (problems := in_order(checkers[at](library))):
            at += 1
            continue
        blamed, start_again = _named(library, problems), False
        if not blamed:
            blamed, start_again = _leaned_on(library, checkers[at], problems), True
        for file, why in blamed.items():
            name = library.label(file)
            fate = _step_down(library, file, copy)
            fallbacks[name] = Fallback(name, fallbacks.get(name, ("", tuple(why)))[1], fate)
        at = 0 if start_again else at
    return list(fallbacks.values())


def _step_down(library: Library, file: Path, copy: Library | None) -> Fate:
    kept = copy.find(copy.overlay, library.label(file)) if copy and copy.overlay else None
    if kept and not library.is_replaced(file) and not same_bytes(kept, file):
        library.replace(file, kept)
        return "last_good"
    library.replace(file, None)
    return "shipped" if library.shipped_twin(file) else "left_out"


def _named(library: Library, problems: list[Problem]) -> dict[Path, list[Problem]]:
    """The files that the problems name, but of the shipped ones only those that can be spared."""
    blamed: dict[Path, list[Problem]] = {}
    for problem in problems:
        file = library.find(library.overlay, problem.file) if library.overlay else None
        if not file and problem.file.startswith(_DISPENSABLE):
            file = shipped_files().get(problem.file)
        if file:
            blamed.setdefault(file, []).append(problem)
    return blamed


def _leaned_on(
    library: Library, check: Checker, problems: list[Problem]
) -> dict[Path, list[Problem]]:
    """For a shipped file that a change elsewhere has broken, as when rules refuse its stake."""
    changed = [f for f in library.content_files() if f.suffix.lower() in _LEANED_ON]
    changed = [file for file in changed if library.is_own(file)]
    if not changed:
        raise ContentError(problems)
    culprit = next(_relieving(library, check, changed, problems), None)
    return dict.fromkeys([culprit] if culprit else changed, problems)


def _relieving(
    library: Library, check: Checker, files: list[Path], problems: list[Problem]
) -> Iterator[Path]:
    for file in filter(library.shipped_twin, files):
        trial = deepcopy(library)
        trial.replace(file, None)
        if not set(problems) <= set(check(trial)):
            yield file
