"""What is wrong with a content file, said as file, line, cause and mend."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from faro.errors import FaroError
from faro.visible import on_one_line

Source = TypeVar("Source")
Read = TypeVar("Read")

MOST_PROBLEMS = 200


class Problem(Struct, frozen=True):
    file: str
    line: int | None
    message: str  # the cause, then the mend after a semicolon

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return on_one_line(f"{where}: {self.message}")


class ContentError(FaroError):
    """Every problem that was found, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def note(problems: list[Problem], problem: Problem) -> None:
    """Adds to one file's problems, and gives up on a file that has little else."""
    if len(problems) >= MOST_PROBLEMS:
        cause = f"there are more than {MOST_PROBLEMS} problems; mend these, and check again"
        raise ContentError([*problems, Problem(problem.file, None, cause)])
    problems.append(problem)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By file and line, and each once."""
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0))


def problems_of(load: Callable[..., object], *arguments: object) -> list[Problem]:
    """What a loader has to complain of, if anything."""
    try:
        load(*arguments)
    except ContentError as error:
        return list(error.problems)
    return []


def read_each(read: Callable[[Source], Read], sources: Iterable[Source]) -> list[Read]:
    """Goes on past a bad file, so that the error lists the problems of them all."""
    results: list[Read] = []
    problems: list[Problem] = []
    for source in sources:
        try:
            results.append(read(source))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return results
