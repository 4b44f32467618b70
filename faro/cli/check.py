"""`faro check`: reports every problem in a content folder."""

import argparse
from pathlib import Path

from faro.content.check import check_content
from faro.content.library import Library

CLEAN, HAS_PROBLEMS = 0, 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="the content folder (default: that of --config, or else the shipped content)",
    )


def run(args: argparse.Namespace, library: Library) -> int:
    if args.folder:
        library = Library(args.folder)
    problems = check_content(library)
    for problem in problems:
        print(problem)
    count = {0: "No problems", 1: "1 problem"}.get(len(problems), f"{len(problems)} problems")
    print(f"{count} in {args.folder or args.config or 'the shipped content'}.")
    return HAS_PROBLEMS if problems else CLEAN
