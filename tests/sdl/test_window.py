"""The window on real X servers: its size, full screen, and the format of its pixels."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, nullcontext

import pygame
import pytest

from faro.sdl.window import Window
from tools import xvfb

needs_x = pytest.mark.skipif(
    bool(xvfb.MISSING) or not all(map(shutil.which, ("openbox", "xdpyinfo"))),
    reason="needs Xvfb, xdotool, xdpyinfo and openbox",
)
FULL = (0, 0, 1280, 720)
# Plays a turn, dissolves and all, and prints the window's own format and a digest of its pixels.
PLAY = """
import hashlib, pygame
from faro.content.library import Library
from faro.desktop.app import open_desktop
from faro.store.store import Store
from tools.driver import Driver
desktop = open_desktop(Library(), Store(), 1)
desktop.show_title()
game = Driver(desktop, (640, 360), dissolves=True)
game.click("play")
game.wait(1)
game.drag("chip-5", "K")
game.click("deal")
game.settle()
game.click("chip-5")
game.move("Q")
real = game.window._window.get_surface()
print(real.get_masks()[3] != 0, pygame.mask.from_surface(real, 254).count() == 640 * 360)
print(hashlib.sha256(pygame.image.tobytes(real, "RGB")).hexdigest())
game.close()
"""


@contextmanager
def game_on(managed, size):
    with (
        xvfb.display(FULL[2:]) as environment,
        xvfb.window_manager(environment) if managed else nullcontext(),
        xvfb.running([sys.executable, "-m", "faro", "--window", size], environment),
    ):
        yield environment


def place(environment):
    window = xvfb.window_of(environment)
    told = xvfb.xdotool(environment, "getwindowgeometry", "--shell", window)
    return tuple(int(line.partition("=")[2]) for line in told.split()[1:5])


@needs_x
@pytest.mark.parametrize("managed", [False, True])
def test_full_screen_there_and_back(managed):
    with game_on(managed, "800x450") as environment:
        first = place(environment)
        assert first[2:] == (800, 450)
        for key, wanted in zip(("F11", "alt+Return") * 2, (FULL, first) * 2, strict=True):
            xvfb.xdotool(environment, "mousemove", 640, 360, "key", key)
            xvfb.until(lambda wanted=wanted: place(environment) == wanted, f"a window at {wanted}")


@needs_x
@pytest.mark.parametrize(
    ("managed", "size", "fitted"),
    [
        (False, "1920x1080", (1280, 720)),
        (True, "1920x1080", (1052, 592)),
        (True, "1080x1920", (333, 592)),
    ],
)
def test_a_window_is_made_to_fit_the_desktop(managed, size, fitted):
    with game_on(managed, size) as environment:
        x, y, *found = place(environment)
        assert (tuple(found), min(x, y) >= 0) == (fitted, True)


@needs_x
def test_the_picture_is_the_same_in_a_window_with_an_alpha_channel(tmp_path):
    def play(home, **settings):
        own = environment | settings | {"FARO_HOME": str(tmp_path / home)}
        return subprocess.check_output([sys.executable, "-c", PLAY], env=own, text=True).split()

    with xvfb.display((640, 360)) as environment:
        visuals = subprocess.check_output(["xdpyinfo"], env=environment, text=True)
        visual = re.search(r"visual id: +(\w+)\n.*TrueColor\n.*depth: +32", visuals)[1]
        usual, with_alpha = play("a"), play("b", SDL_VIDEO_X11_VISUALID=visual)
    assert usual[:2] == ["False", "True"]
    assert with_alpha == ["True", "True", usual[2]]


def test_on_a_dense_screen_the_pointer_is_scaled_to_the_pixels(sit, monkeypatch):
    game = sit()
    monkeypatch.setattr(Window, "size", (320, 180))  # in points, as macOS gives it
    for kind, where in ((pygame.MOUSEBUTTONDOWN, "chip-5"), (pygame.MOUSEBUTTONUP, "K")):
        x, y = game.point(where)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x / 6, y / 6)))
        pygame.event.post(pygame.Event(kind, pos=(x / 6, y / 6), button=1))
        game.step()
    assert [stack.spot.name for stack in game.host.game.table.stacks] == ["K"]
