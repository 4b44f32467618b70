"""Reading a folder whose files are shown in the order of their names, such as the lessons."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from faro.content.library import Library
from faro.content.problems import read_each
from faro.content.reader import Value, read_yaml

Read = TypeVar("Read")


def read_series(
    library: Library,
    folder: str,
    keys: Sequence[str],
    read: Callable[[str, dict[str, Value]], Read],
) -> list[Read]:
    """`read` is given a file's name and fields. One that says `hidden: yes` is left out."""

    def unless_hidden(file: Path) -> Read | None:
        with read_yaml(library, file) as root:
            fields = root.fields(*keys, "hidden")
            return None if fields["hidden"].yes_no(False) else read(file.stem.lower(), fields)

    files = library.yaml_files(folder)
    in_order = (files[name] for name in sorted(files, key=_numbers_by_value))
    return [entry for entry in read_each(unless_hidden, in_order) if entry is not None]


def _numbers_by_value(name: str) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name)
