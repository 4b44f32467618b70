"""Refereeing a script from Python."""

from os import PathLike
from pathlib import Path

from msgspec import Struct

from faro.content.library import Library
from faro.content.reader import read_yaml_text
from faro.content.scripts import SCRIPT_KEYS, load_script, read_script
from faro.errors import FaroError
from faro.game.referee import ScriptStep, mismatches, referee

__all__ = ["ScriptResult", "ScriptStep", "run_script"]
_MOST_LETTERS = 1_000_000


class ScriptResult(Struct, frozen=True):
    steps: tuple[ScriptStep, ...]  # one for each line of `play`
    mismatches: tuple[str, ...]  # how the end differs from `expect`


def run_script(
    script: str | PathLike[str], *, config: str | PathLike[str] | None = None
) -> ScriptResult:
    """Plays a script, given as a file's path or as YAML text with a line break in it.

    `config` is a content folder, as for `--config`. A script that makes no sense raises
    `FaroError`; a refused line is a result.
    """
    library = Library(None if config is None else Path(config))
    if isinstance(script, str) and "\n" in script:
        if len(script) > _MOST_LETTERS:
            raise FaroError(f"the script is over {_MOST_LETTERS:,} letters; shorten it")
        with read_yaml_text(script, "script") as root:
            deal = read_script(library, root.fields(*SCRIPT_KEYS))
    else:
        deal = load_script(library, Path(script))
    rulings = referee(deal)
    steps = tuple(ScriptStep.at(ruling.table, ruling.refused) for ruling in rulings)
    return ScriptResult(steps, tuple(mismatches(deal, rulings)))
