"""`faro init`: copies the editable content to a folder."""

import argparse
from pathlib import Path

from faro.content.copying import copy_content
from faro.content.library import Library


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="made if need be; nothing in it is overwritten"
    )


def run(args: argparse.Namespace, library: Library) -> int:
    copied, kept = copy_content(args.folder)
    name = f'"{args.folder}"' if " " in str(args.folder) else args.folder
    print(f"Files copied to {name}: {copied}. Already there, and left alone: {kept}.")
    print(f"After editing, look for mistakes with:  faro check {name}")
    print(f"Then play with:                         faro --config {name}")
    print(f"Or run the museum exhibit with:         faro kiosk --config {name}")
    return 0
