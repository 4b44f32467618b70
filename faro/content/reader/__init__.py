"""The one YAML reader: scalars stay text and keep their line, and each field converts its own.

    with read_yaml(library, file) as root:
        fields = root.fields("name", "purse", "picks", "says")
        name = fields["name"].text()                       # no default, so it is required
        purse = fields["purse"].money(200_00)              # the default, if it is left out
        picks = fields["picks"].choice(("cases", "hunch"), "hunch")
        says = [line.translated() for line in fields["says"].items()]
        if fields["purse"].ok and purse < 100:
            fields["purse"].refuse("that buys no chip; give at least $1")
    return Punter(name, purse, picks, says)

No conversion raises. A bad value is noted with its line and a stand-in is returned, so reading
goes on; leaving the `with` block raises one `ContentError` with every problem of the file.
See `Value` for the conversions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from faro.content.library import Library
from faro.content.problems import ContentError, Problem
from faro.content.reader.decoding import read_text
from faro.content.reader.spelling import did_you_mean, fold
from faro.content.reader.tree import Node, compose
from faro.content.reader.value import Source, Value

__all__ = ["Value", "did_you_mean", "fold", "read_yaml", "read_yaml_text"]
_SMALL_FILE = 8000  # letters


@contextmanager
def read_yaml(library: Library, file: Path) -> Iterator[Value]:
    with read_yaml_text(read_text(library, file), library.label(file), file.parent) as root:
        yield root


@contextmanager
def read_yaml_text(text: str, label: str, folder: Path | None = None) -> Iterator[Value]:
    """`label` names the text in messages, and paths in it are relative to `folder`."""
    root, noted = (_remembered if len(text) <= _SMALL_FILE else _composed)(text, label)
    problems = list(noted)
    try:
        yield Value(Source(label, folder or Path(), problems), root, "", root.line)
    except ContentError as error:
        problems.extend(error.problems)
    if problems:
        in_order = sorted(problems, key=lambda p: (p.file != label, p.file, not p.line, p.line))
        raise ContentError(dict.fromkeys(in_order))


def _composed(text: str, label: str) -> tuple[Node, list[Problem]]:
    problems: list[Problem] = []
    return compose(text, label, problems), problems


# A check reads the rules and the punters once for each file that leans on them.
_remembered = lru_cache(192)(_composed)
