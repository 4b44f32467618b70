"""Takes screenshots of the real game: `python -m tools.screenshots OUT [TOUR...]`."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.tours import Fitting, tours, walk


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("tours", nargs="*", help=f"of {', '.join(tours())} (default: all)")
    parser.add_argument("--window", action="append", help="WxH (default: 1280x720 and 1920x1080)")
    parser.add_argument("--language", default="en")
    parser.add_argument("--config", type=Path, help="a content folder, as for faro play")
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--high-contrast", action="store_true")
    args = parser.parse_intermixed_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for window in args.window or ("1280x720", "1920x1080"):
        width, height = map(int, window.split("x"))
        (folder := args.out / window).mkdir(parents=True, exist_ok=True)
        for name in args.tours or tours():
            with TemporaryDirectory() as home:
                looks = args.language, args.larger_text, args.high_contrast, args.config
                fitting = Fitting(Path(home), (width, height), *looks)
                for stop, driver in walk(name, fitting):
                    driver.screenshot(folder / f"{name}-{stop}.jpg")
                    for words in driver.overflowing():
                        print(f"{window} {name}-{stop}: too long for its room: {words}")
    print(f"Screenshots are in {args.out}")


if __name__ == "__main__":
    main()
