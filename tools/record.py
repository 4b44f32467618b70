"""Makes the README's picture and recording from the real game: python -m tools.record."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from faro.modes.reading.host import Reading
from tools.driver import Driver
from tools.tours import Fitting, walk
from tools.tours.story import arrive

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

    def press(self, *controls: str) -> None:
        for control in controls:
            self.game.click(control)
            self.wait(1.3)

    def deal(self, control: str) -> None:
        self.game.click(control)
        while not self.game.table.dealing.is_at_rest:
            self.shoot()
        self.wait(1.2)

    def save(self, file: Path) -> None:
        """One palette for every frame, so that only what moves is stored again."""
        samples = Image.new("RGB", (_SIZE[0], 2 * _SIZE[1]))
        samples.paste(self.frames[0])
        samples.paste(self.frames[-1], (0, _SIZE[1]))
        palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, 4)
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
        _, game = Fitting(Path(home), _SIZE).desktop()
        game.stage.change(explained=("whisper.watch", "case", "split", "dead", "parlay"))
        arrive(game, "tent", "brace", purse=12_00)
        game.click("table 1")
        host, camera = game.host, Camera(game)
        assert isinstance(host, Reading)
        camera.wait(0.5)
        while not host.truth.now.worked:
            camera.deal("run-on")
        camera.press("sign edge", "chip-25", "lay brace")
        camera.deal("run-on")
        camera.press("call_it", "name brace")
        camera.wait(1.8)
        camera.save(IMAGES / "play.gif")


if __name__ == "__main__":
    main()
