"""The README's moving picture: a cheat is caught, turned and named."""

from pathlib import Path

from PIL import Image

from faro.modes.reading.host import Reading
from tools.driver import Driver
from tools.record.stills import still
from tools.tours import Fitting
from tools.tours.story import arrive

_SIZE, _FRAMES_A_SECOND = (800, 450), 10


class Camera:
    def __init__(self, game: Driver) -> None:
        self.game = game
        self.frames: list[Image.Image] = []

    def shoot(self) -> None:
        self.game.step(1 / _FRAMES_A_SECOND)
        self.frames.append(still(self.game))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * _FRAMES_A_SECOND)):
            self.shoot()

    def press(self, *controls: str) -> None:
        for control in controls:
            self.game.click(control)
            self.wait(1.3)

    def run_on(self) -> None:
        self.game.click("run-on")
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


def record(home: Path, file: Path) -> None:
    _, game = Fitting(home, _SIZE).desktop()
    game.stage.change(explained=("whisper.watch", "case", "split", "dead", "parlay"))
    arrive(game, "tent", "brace", purse=12_00)
    game.click("table 1")
    host, camera = game.host, Camera(game)
    assert isinstance(host, Reading)
    camera.wait(0.5)
    while not host.truth.now.worked:
        camera.run_on()
    camera.press("sign edge", "chip-25", "lay brace")
    camera.run_on()
    camera.press("call_it", "name brace")
    camera.wait(3)
    camera.save(file)
    game.close()
