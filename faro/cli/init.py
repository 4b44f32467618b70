"""`faro init`: copies the editable content to a folder."""

import argparse
from pathlib import Path

from faro.content.copying import copy_content
from faro.content.library import Library


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="made if need be; nothing in it is overwritten"
    )
    parser.add_argument(
        "--starter",
        action="store_true",
        help="write only kiosk.yaml, a punter and a gallery panel, so that updates still arrive",
    )


def run(args: argparse.Namespace, library: Library) -> int:
    copied, kept = copy_content(args.folder, args.starter)
    name = f'"{args.folder}"' if " " in str(args.folder) else args.folder
    print(f"Files copied to {name}: {copied}. Already there, and left alone: {kept}.")
    print(f"After editing, look for mistakes with:  faro check {name}")
    if args.starter:
        watch = f"faro kiosk --window 1280x720 --config {name} --watch"
        print(f"See each change as you save it with:    {watch}")
    else:
        print(f"Then play with:                         faro --config {name}")
    print(f"Or run the museum exhibit with:         faro kiosk --config {name}")
    return 0
