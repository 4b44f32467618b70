"""Makes the manual's pictures from the running game: `python -m tools.record [PART...]`."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tools.record import film, museums, players
from tools.tours import Fitting

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_STILLS = {shoot.__name__: shoot for shoot in (*players.PARTS, *museums.PARTS)}
_LONGEST_SIDE = 1024  # with the quality below, what keeps the whole manual under 4 MB
_QUALITY = 72


def main() -> None:
    names = [*_STILLS, "film"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(names)} (default: all)")
    parts = parser.parse_args().parts or names
    if unknown := set(parts) - set(names):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for part in parts:
        with TemporaryDirectory() as home:
            if part == "film":
                film.record(Path(home), IMAGES / "play.gif")
                continue
            for name, picture in _STILLS[part](Fitting(Path(home))):
                picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
                picture.save(IMAGES / f"{name}.jpg", quality=_QUALITY, optimize=True)
    print(f"The pictures are in {IMAGES}")


if __name__ == "__main__":
    main()
