"""The real command in a real window, moved by the X server's own pointer."""

import os
import subprocess
import sys

import pytest

from faro.content.library import Library
from faro.content.tiled import load_cloth
from faro.store.store import Store
from tools import xvfb

needs_xvfb = pytest.mark.skipif(bool(xvfb.MISSING), reason="needs Xvfb and xdotool")


@needs_xvfb
@pytest.mark.parametrize(
    ("flags", "extra"),
    [(["--window", "1280x720"], {}), (["--fullscreen"], {"SDL_MOUSE_TOUCH_EVENTS": "1"})],
    ids=["mouse in a window", "finger on the full screen"],
)
def test_a_real_drag_makes_a_bet(tmp_path, flags, extra):
    script = tmp_path / "deal.yaml"
    script.write_text("punters: {ann: 200}\npack: 7D 5H QS\nplay: []\n")
    cloth = load_cloth(Library())
    queen = next(place.zone for place in cloth.places if place.name == "Q")

    def purse():
        saved = Store().latest()
        return saved and saved.record.table.purses["ann"]

    with xvfb.display((1280, 720)) as environment:
        command = [sys.executable, "-m", "faro", "--script", script, *flags]
        with subprocess.Popen(command, env=environment | extra, stderr=subprocess.PIPE) as game:
            try:
                window = xvfb.window_of(environment)

                def at(zone):
                    return (
                        "mousemove",
                        "--window",
                        window,
                        *(round(n * 2 / 3) for n in zone.bounds.centre),
                    )

                drag = *at(cloth.controls["chip-25"]), "mousedown", 1, *at(queen), "mouseup", 1
                xvfb.xdotool(environment, *drag)
                assert xvfb.until(purse, "the bet") == 17500
                xvfb.xdotool(environment, *at(cloth.controls["deal"]), "click", 1)
                xvfb.until(lambda: purse() == 20000, "the win")
            finally:
                game.terminate()
            assert b"Traceback" not in game.stderr.read()
    assert game.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "faro"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith("faro: there is no display")
    assert result.stderr.count("\n") == 1


@needs_xvfb
def test_the_screen_keeps_up_though_only_what_changed_is_sent():
    program = """
import os, pygame
from PIL import ImageGrab
from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.app import Desktop
from faro.store.store import Store
from tools.driver import Driver

desktop = Desktop(Assets(Library()), Store(), seed=3)
desktop.new_night()
game = Driver(desktop, (640, 360))
game.drag("chip-5", "Q")
game.click("deal")
game.settle()
drawn = pygame.image.tobytes(game.window.surface, "RGB")
assert drawn == ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).tobytes()
"""
    with xvfb.display((640, 360)) as environment:
        subprocess.run([sys.executable, "-c", program], env=environment, check=True, timeout=60)
