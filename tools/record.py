"""Makes the README's picture and recording from the real game: python -m tools.record."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from faro.gui.motion import between, eased
from tools.driver import Driver
from tools.tours import Fitting, walk

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_SIZE, _FRAMES_A_SECOND = (960, 540), 20


class Camera:
    def __init__(self, game: Driver) -> None:
        self.game = game
        self.frames: list[Image.Image] = []

    def shoot(self) -> None:
        self.game.step(1 / _FRAMES_A_SECOND)
        self.frames.append(_image(self.game))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * _FRAMES_A_SECOND)):
            self.shoot()

    def drag(self, start: str, end: str) -> None:
        ends = self.game.point(start), self.game.point(end)
        self.game.press(ends[0])
        for step in range(1, 13):
            self.game.move(between(*ends, eased(step / 12)))
            self.shoot()
        self.wait(0.7)
        self.game.release(ends[1])
        self.wait(0.3)

    def deal(self, control: str) -> None:
        self.game.click(control)
        while not self.game.table.dealing.is_at_rest:
            self.shoot()
        self.wait(1.2)

    def save(self, file: Path) -> None:
        """One palette for every frame, so that only what moves is stored again."""
        palette = self.frames[len(self.frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, 4)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(
            file, save_all=True, append_images=rest, duration=1000 // _FRAMES_A_SECOND, loop=0
        )


def _image(game: Driver) -> Image.Image:
    surface = game.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        for stop, game in walk("table", Fitting(Path(home))):
            if stop == "crowded":
                _image(game).resize((1600, 900), Image.Resampling.LANCZOS).save(
                    IMAGES / "table.jpg", quality=86
                )
    with TemporaryDirectory() as home:
        _, game = next(walk("table", Fitting(Path(home), _SIZE)))
        camera = Camera(game)
        camera.wait(0.5)
        for start, end in (("chip-25", "Q"), ("chip-5", "3-4"), ("copper", "3-4")):
            camera.drag(start, end)
        camera.deal("deal")
        camera.deal("run-on")
        camera.save(IMAGES / "play.gif")


if __name__ == "__main__":
    main()
