"""The flags of every command that opens a window."""

import argparse
import re

SMALLEST, LARGEST = (320, 200), (8192, 8192)


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    add_size_flag(parser)
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--window", type=_size, metavar="WxH", help="open a window of this size, as in 1280x720"
    )


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size; write it as in 1280x720")
    size = int(found[1]), int(found[2])
    if not all(low <= n <= high for low, n, high in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError(
            "a window is from {}x{} to {}x{}, not {}".format(*SMALLEST, *LARGEST, text)
        )
    return size
