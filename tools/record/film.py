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
        self.frames.append(still(self.game).reduce(2))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * _FRAMES_A_SECOND)):
            self.shoot()

    def press(self, *controls: str) -> None:
        for control in controls:
            self.game.click(control)
            self.wait(1.3)

    def run_on(self, host: Reading) -> None:
        """Turns that neither work the trick nor touch the player are cut."""
        self.game.click("run-on")
        while not self.game.table.dealing.is_at_rest:
            now = host.truth.now
            if now.worked or now.gain_of(host.seat.player):
                self.shoot()
            else:
                self.game.step(1 / _FRAMES_A_SECOND)
        self.wait(1.2)

    def save(self, file: Path) -> None:
        """One palette for every frame, so that only what moves is stored again."""
        shown = self.frames[0], self.frames[len(self.frames) // 2], self.frames[-1]
        samples = Image.new("RGB", (_SIZE[0], len(shown) * _SIZE[1]))
        for row, frame in enumerate(shown):
            samples.paste(frame, (0, row * _SIZE[1]))
        palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, 4)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(
            file, save_all=True, append_images=rest, duration=1000 // _FRAMES_A_SECOND, loop=0
        )


def record(home: Path, file: Path) -> None:
    _, game = Fitting(home, (2 * _SIZE[0], 2 * _SIZE[1])).desktop()
    game.stage.change(explained=("whisper.watch", "case", "split", "dead", "parlay"))
    arrive(game, "tent", "brace", purse=12_00)
    camera = Camera(game)
    camera.wait(2)
    game.click("table 1")
    host = game.host
    assert isinstance(host, Reading)
    camera.wait(0.5)
    while not host.truth.now.worked:
        camera.run_on(host)
    camera.press("sign edge", "chip-25", "lay brace")
    camera.run_on(host)
    camera.press("call_it", "name brace")
    camera.wait(6)
    camera.save(file)
    game.close()
