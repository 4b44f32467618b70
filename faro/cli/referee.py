"""`faro referee`: plays scripts through the rules, and tells what happens."""

import argparse
import glob
import json
import os
import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from msgspec import to_builtins

from faro.cli.statuses import BAD_INPUT
from faro.content.library import Library
from faro.content.scripts import load_script
from faro.errors import FaroError
from faro.game.commentary import tell
from faro.game.referee import ScriptStep, mismatches, referee
from faro.visible import on_one_line

AS_EXPECTED, MISMATCH = 0, 1
MOST_SCRIPTS = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scripts", nargs="+", type=Path, metavar="SCRIPT", help="a YAML file with one deal"
    )
    parser.add_argument(
        "--json", action="store_true", help="print one line of JSON a script, with money in cents"
    )


def run(args: argparse.Namespace, library: Library) -> int:
    paths = chain.from_iterable(map(_named_by, args.scripts))
    args.scripts = list(islice(paths, MOST_SCRIPTS + 1))
    if len(args.scripts) > MOST_SCRIPTS:
        raise FaroError(f"there are more than {MOST_SCRIPTS:,} scripts; name fewer at a time")
    return max(_judge(path, args, library) for path in args.scripts)


def _named_by(path: Path) -> Iterator[Path]:
    """Windows' shells leave `*` and `?` to the program. Brackets are only part of a name there."""
    name = str(path)
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        yield path
    elif found := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207 (Path's needs a folder)
        yield from map(Path, sorted(found))
    else:
        raise FaroError(f"no file matches {name}; check its name and folder")


def _judge(path: Path, args: argparse.Namespace, library: Library) -> int:
    try:
        script = load_script(library, path)
    except FaroError as error:
        _complain(str(error))
        return BAD_INPUT
    rulings = referee(script)
    wrong = mismatches(script, rulings)
    if args.json:
        steps = [ScriptStep.at(ruling.table, ruling.refused) for ruling in rulings]
        print(json.dumps({"steps": to_builtins(steps)}))
    else:
        if len(args.scripts) > 1:
            print(on_one_line(f"== {path} =="))
        print(*tell(script, rulings), sep="\n")
        if script.expect and not wrong:
            print("That is what the script expects.")
    for mismatch in wrong:
        _complain(on_one_line(f"{path}: {mismatch}"))
    return MISMATCH if wrong else AS_EXPECTED


def _complain(message: str) -> None:
    sys.stdout.flush()  # so that the two streams stay in order in one file
    print(message, file=sys.stderr)
