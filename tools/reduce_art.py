"""Makes half-size copies of the pictures that launch needs: python -m tools.reduce_art.

Up to 1080p the game reads these in place of the originals, in a quarter of the time.
"""

from pathlib import Path

from PIL import Image

from faro.content.library import REDUCED_ASSETS, SHIPPED_ASSETS
from tools.art.palette import quantised

_WANTED = (
    *("title.jpg", "cloth.jpg", "rail.jpg", "paper.jpg", "layout.png", "keeper.png", "rack.png"),
    *(
        "notice.png",
        "slip.png",
        "box*.png",
        "frame.png",
        "kiosk/*.jpg",
        "cards/*S.png",
        "portraits/*.png",
    ),
)


def originals() -> list[Path]:
    return sorted(file for pattern in _WANTED for file in (SHIPPED_ASSETS / "art").glob(pattern))


def main() -> None:
    for file in originals():
        reduced = REDUCED_ASSETS / file.relative_to(SHIPPED_ASSETS)
        reduced.parent.mkdir(parents=True, exist_ok=True)
        with Image.open(file) as image:
            if file.suffix == ".jpg":
                image.reduce(2).save(reduced, quality=88, optimize=True)
            else:
                quantised(image.convert("RGBA").reduce(2), 128).save(reduced)


if __name__ == "__main__":
    main()
