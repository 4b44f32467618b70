"""Reading a folder whose files are shown in the order of their names, such as the lessons."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from faro.content.library import Library
from faro.content.problems import ContentError, Problem
from faro.content.reader import Value, read_yaml

Read = TypeVar("Read")


def read_series(
    library: Library, folder: str, keys: Sequence[str], read: Callable[[dict[str, Value]], Read]
) -> list[Read]:
    """A file that says `hidden: yes` is left out, which is how a shipped one is put away."""
    series: list[Read] = []
    problems: list[Problem] = []
    files = library.yaml_files(folder)
    for name in sorted(files, key=_numbers_by_value):
        try:
            with read_yaml(library, files[name]) as root:
                fields = root.fields(*keys, "hidden")
                if not fields["hidden"].yes_no(False):
                    series.append(read(fields))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return series


def short_text(value: Value, most_letters: int, default: str | None = None) -> dict[str, str]:
    """Translated text that has only so much room."""
    texts = value.translated(default)
    for code, words in texts.items():
        if len(words) > most_letters:
            value.refuse(
                f"the '{code}' text of '{value.key}' has {len(words)} letters; "
                f"shorten it to {most_letters}"
            )
    return texts


def _numbers_by_value(name: str) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name)
