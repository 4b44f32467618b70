"""`faro check`: reports every problem in a content folder."""

import argparse
from pathlib import Path

from msgspec.structs import replace

from faro.cli.statuses import BAD_INPUT
from faro.content.advice import advise
from faro.content.check import check_content
from faro.content.inventory import inventory
from faro.content.library import Library
from faro.content.reader.prose import collecting_prose
from faro.content.reader.spelling import so_many
from faro.content.untranslated import untranslated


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
    with collecting_prose() as prose:
        problems = check_content(library)
    warnings = advise(library, prose)
    for warning in warnings:
        print(replace(warning, message=f"warning: {warning.message}"))
    for problem in problems:
        print(problem)
    if not problems:
        print(*untranslated(library, prose), *inventory(library), sep="\n")
    found = so_many(len(problems), "problem") if problems else "No problems"
    if warnings:
        found += f" and {so_many(len(warnings), 'warning')}"
    print(f"{found} in {args.folder or args.config or 'the shipped content'}.")
    return BAD_INPUT if problems else 0
